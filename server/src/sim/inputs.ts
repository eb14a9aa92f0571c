import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { blankDiary, noteInDiary, reportOnAbsence } from "./diary.ts";
import { eventAbout } from "./events.ts";
import type { Trip, Zoo } from "./zoo.ts";

// All that reaches a zoo from outside, besides commands and time.

/** The owner gives a sign of life. One who was away finds a report. */
export function markPresent(zoo: Zoo, untilWorldTick: number): void {
  if (zoo.worldTick >= zoo.presentUntil) zoo.report = reportOnAbsence(zoo);
  zoo.diary = blankDiary(zoo);
  zoo.presentUntil = Math.max(zoo.presentUntil, untilWorldTick);
}

/** The market has settled a purchase: the truck sets off. */
export function sendTruck(zoo: Zoo, trip: Trip): ZooEvent {
  zoo.trips.push(trip);
  zoo.deeds.purchases++;
  return eventAbout(trip.animal, { type: "offer_bought", due_tick: trip.dueAt });
}

/** The market has sold one of the zoo's offers, and has already credited its purse in the ledger. */
export function collectSale(zoo: Zoo, offerId: string, proceeds: number): ZooEvent {
  const sold = zoo.offers.find((offer) => offer.id === offerId);
  if (!sold) throw new Error(`Zoo ${zoo.id} was paid for offer ${offerId}, which it does not have`);
  zoo.offers = zoo.offers.filter((offer) => offer !== sold);
  zoo.coins += proceeds;
  zoo.deeds.sales++;
  const sale = eventAbout(sold.animal, { type: "offer_sold", proceeds });
  noteInDiary(zoo, [sale]);
  return sale;
}
