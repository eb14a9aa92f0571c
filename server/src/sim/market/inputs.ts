import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { type GivenName, withoutNames } from "../animals/names.ts";
import { eventAbout } from "../events.ts";
import { ownedBy, type Trip, type Zoo } from "../zoo.ts";
import { dropListing, dropWanted, takeBack } from "./listings.ts";

// All that reaches a zoo from outside, besides commands and time.

/** The market has settled a purchase: the truck sets off. */
export function sendTruck(zoo: Zoo, trip: Trip): ZooEvent {
  zoo.trips.push(trip);
  zoo.deeds.purchases++;
  return eventAbout(trip.animal, { type: "offer_bought", offer_id: trip.offerId, due_tick: trip.dueAt });
}

/** The market has had another zoo fill one of this zoo's wanted orders, and paid it out of escrow. */
export function fetchWanted(zoo: Zoo, wantedId: string, trip: Trip): ZooEvent {
  dropWanted(zoo, wantedId);
  sendTruck(zoo, trip);
  return eventAbout(trip.animal, { type: "wanted_filled", offer_id: trip.offerId, due_tick: trip.dueAt });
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

/** An admin has renamed the zoo. Visitors read its pens' names too, so those go with it. */
export function takeImposedName(zoo: Zoo, name: string): ZooEvent {
  zoo.plot = { ...zoo.plot, plates: zoo.plot.plates.map((plate) => ({ ...plate, name: null })) };
  zoo.namesLockedUntil = zoo.worldTick + TICKS_PER_REAL_WEEK;
  return { type: "zoo_renamed", name };
}

/** The market has closed an offer that nobody bought. */
export function collectUnsold(zoo: Zoo, offerId: string): ZooEvent {
  return eventAbout(takeBack(zoo, offerId), { type: "offer_expired" });
}

/** The market has sold one of the zoo's offers, and has already credited its purse in the ledger. */
export function collectSale(zoo: Zoo, offerId: string, proceeds: number): ZooEvent {
  return takeProceeds(zoo, offerId, dropListing(zoo, offerId).animal, proceeds);
}

/** For an animal that has left the zoo already. */
export function takeProceeds(zoo: Zoo, offerId: string, sold: Animal, proceeds: number): ZooEvent {
  zoo.coins += proceeds;
  zoo.deeds.sales++;
  return eventAbout(sold, { type: "offer_sold", offer_id: offerId, proceeds });
}

/** The player who gave these names has deleted their zoo. The owner hears of each of their animals that had one. */
export function withdrawNames(zoo: Zoo, names: readonly GivenName[]): ZooEvent[] {
  const before = ownedBy(zoo);
  const { animals, offers, deposits, trips, deliveries, report, newNotices, strife, desk } = zoo;
  const named = { animals, offers, deposits, trips, deliveries, report, newNotices, strife, desk };
  Object.assign(zoo, withoutNames(named, names));
  return ownedBy(zoo)
    .filter(({ name }, place) => name !== before[place]?.name)
    .map((animal) => eventAbout(animal, { type: "animal_name_withdrawn" }));
}
