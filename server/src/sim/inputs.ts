import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Animal } from "@builazoo/shared/rules/animal";
import { blankDiary, reportOnAbsence } from "./diary.ts";
import { eventAbout } from "./events.ts";
import { dropListing, dropWanted, takeBack } from "./listings.ts";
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

/** The market has had another zoo fill one of this zoo's wanted orders, and paid it out of escrow. */
export function fetchWanted(zoo: Zoo, wantedId: string, trip: Trip): ZooEvent {
  dropWanted(zoo, wantedId);
  sendTruck(zoo, trip);
  return eventAbout(trip.animal, { type: "wanted_filled", due_tick: trip.dueAt });
}

/** The market has closed a wanted order that nobody filled, and has already refunded it in the ledger. */
export function collectRefund(zoo: Zoo, wantedId: string): ZooEvent {
  const { species, price } = dropWanted(zoo, wantedId);
  zoo.coins += price;
  return { type: "wanted_expired", species, refund: price };
}

/** The host has granted coins, which the ledger has already put in the purse. */
export function collectGrant(zoo: Zoo, coins: number): ZooEvent {
  zoo.coins += coins;
  return { type: "coins_granted", coins };
}

/** The market has closed an offer that nobody bought. */
export function collectUnsold(zoo: Zoo, offerId: string): ZooEvent {
  return eventAbout(takeBack(zoo, offerId), { type: "offer_expired" });
}

/** The market has sold one of the zoo's offers, and has already credited its purse in the ledger. */
export function collectSale(zoo: Zoo, offerId: string, proceeds: number): ZooEvent {
  return takeProceeds(zoo, dropListing(zoo, offerId).animal, proceeds);
}

/** For an animal that has left the zoo already. */
export function takeProceeds(zoo: Zoo, sold: Animal, proceeds: number): ZooEvent {
  zoo.coins += proceeds;
  zoo.deeds.sales++;
  return eventAbout(sold, { type: "offer_sold", proceeds });
}
