import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { eventAbout } from "./events.ts";
import type { Trip, Zoo } from "./zoo.ts";

// All that reaches a zoo from outside, besides commands and time.

export function markPresent(zoo: Zoo, untilWorldTick: number): void {
  zoo.presentUntil = Math.max(zoo.presentUntil, untilWorldTick);
}

/** The market has settled a purchase: the truck sets off. */
export function sendTruck(zoo: Zoo, trip: Trip): ZooEvent {
  zoo.trips.push(trip);
  return eventAbout(trip.animal, { type: "offer_bought", due_tick: trip.dueAt });
}

/** The market has sold one of the zoo's offers, and has already credited its purse in the ledger. */
export function collectSale(zoo: Zoo, offerId: string, proceeds: number): ZooEvent {
  const sold = zoo.offers.find((offer) => offer.id === offerId);
  if (!sold) throw new Error(`Zoo ${zoo.id} was paid for offer ${offerId}, which it does not have`);
  zoo.offers = zoo.offers.filter((offer) => offer !== sold);
  zoo.coins += proceeds;
  return eventAbout(sold.animal, { type: "offer_sold", proceeds });
}
