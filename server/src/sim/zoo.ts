import { ACTIVITIES, Animal, PLACES } from "@builazoo/shared/rules/animal";
import { Plot, Tile } from "@builazoo/shared/rules/plot";
import { z } from "zod";
import { Dice } from "./dice.ts";

// These shapes are the stored format of a zoo: a change to them needs a step in zoos/snapshot.ts.

const Count = z.int().nonnegative();

/** Health lost in one of the zoo's hours, by cause. */
const Harm = z.object({ hour: Count, hunger: z.number(), cold: z.number(), heat: z.number(), habitat: z.number() });
export type Harm = z.infer<typeof Harm>;

/** An animal on the zoo's grounds. */
export const Resident = Animal.extend({
  place: z.enum(PLACES),
  ...Tile.shape,
  activity: z.enum(ACTIVITIES),
  /** Ticks until it next decides what to do. */
  busyFor: Count,
  /** Of a stroll: an index into `DIRECTIONS`, and the tiles still to go. */
  heading: Count,
  stepsLeft: Count,
  starvingFor: Count,
  /** Those of the last 24 hours in which it lost health, oldest first. */
  harms: z.array(Harm),
  /** The zoo's tick from which it may be offered for sale. */
  listableAt: Count,
});
export type Resident = z.infer<typeof Resident>;

/** The zoo's own record of an offer. The animal itself is in escrow, and the offer's row decides its fate. */
const Listing = z.object({ id: z.uuid(), price: Count, listedAt: Count, animal: Animal });
export type Listing = z.infer<typeof Listing>;

const Trip = z.object({ offerId: z.uuid(), seller: Tile, departedAt: Count, dueAt: Count, animal: Animal });
export type Trip = z.infer<typeof Trip>;

/** Coins earned (+) and spent (−) since the last posting to the ledger, by reason. */
const Takings = z.object({ visitors: z.int(), food: z.int(), care: z.int(), lab: z.int(), building: z.int() });
export type Takings = z.infer<typeof Takings>;

/** A whole zoo, as plain data. */
export const Zoo = z.object({
  id: z.uuid(),
  /** The biome of its region on the map. */
  region: Count,
  /** How far the zoo has been brought on the world's clock, which sets seasons and deliveries. */
  worldTick: Count,
  /** Ticks that the zoo has lived, which set ages and cooldowns. It stands still while the zoo rests. */
  tick: Count,
  /** The world tick after which its owner counts as away. */
  presentUntil: Count,
  dice: Dice,
  /** Ids are public, so they come from dice of their own and tell nothing of future loot. */
  idDice: Dice,
  coins: Count,
  takings: Takings,
  /** The part of a visitor that has built up at the gate. */
  gateQueue: z.number(),
  rations: Count,
  plot: Plot,
  animals: z.array(Resident),
  /** Oldest first. */
  offers: z.array(Listing),
  trips: z.array(Trip),
});
export type Zoo = Omit<z.infer<typeof Zoo>, "plot"> & { plot: Plot };

/** A copy to try a command on. It shares the plot, which is never changed in place. */
export function draftOf({ plot, ...rest }: Zoo): Zoo {
  return { ...structuredClone(rest), plot };
}

/** On the grounds, on offer and on the truck. */
export function ownedBy(zoo: Zoo): Animal[] {
  return [...zoo.animals, ...zoo.offers.map(({ animal }) => animal), ...zoo.trips.map(({ animal }) => animal)];
}
