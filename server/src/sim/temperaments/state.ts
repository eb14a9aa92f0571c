import { ClashLog, Locker } from "@builazoo/shared/protocol/clashes";
import { z } from "zod";
import { Dice } from "../dice.ts";

// Part of a zoo's stored format. Every `Until` and `At` is one of the zoo's own ticks.

const Count = z.int().nonnegative();

/** What lasts no longer than a clash. */
const AT_PEACE = { stunned: 0, entangledBy: 0, isFrenzied: false, wounds: 0, daze: 0, shotsFired: 0, reloading: 0 };

/** The state of mind of an animal, or of a keeper in a clash. Most animals never need one. */
export const Temper = z.object({
  /** The états: how many Brisé and Sonné, the Force that holds it Empêtré, and the ends of Inconscient and Exténué. */
  broken: Count,
  stunned: Count,
  entangledBy: Count,
  unconsciousUntil: Count,
  exhaustedUntil: Count,

  isFrenzied: z.boolean(),
  /** By the fearsome species that it has met: the DR that it has gathered toward getting used to them. */
  nerve: z.record(z.string(), Count),
  afraidUntil: Count,
  displaysUntil: Count,
  /** What is taken off its Sociabilité. */
  sulk: Count,
  sulksUntil: Count,
  /** When it last gave in to its vice, or was first seen to have one. */
  indulgedAt: Count.nullable(),

  /** A keeper's blows daze, and never wound. */
  wounds: Count,
  daze: Count,
  shotsFired: Count,
  /** The DR gathered toward a reload. */
  reloading: Count,
  disarmedUntil: Count,
  truceUntil: Count,
  /** When its owner was first alerted to a danger that it is still in. */
  warnedAt: Count.nullable(),
});
export type Temper = z.infer<typeof Temper>;

const Clash = ClashLog.omit({ ending: true, loser: true }).extend({
  rounds: Count,
  hasComeToBlows: z.boolean(),
  /** The one that has noticed it, by its place in the zoo's list. */
  keeper: z.object({ number: Count, isOnScene: z.boolean(), temper: Temper }).nullable(),
});
export type Clash = z.infer<typeof Clash>;

export const Strife = z.object({
  /** Apart from the zoo's own, so that a quarrel changes nobody's luck. */
  dice: Dice,
  clashes: z.array(Clash),
  /** Oldest first. Replaced whenever one is added. */
  accounts: z.array(ClashLog).readonly(),
  ...Locker.omit({ drilled_until: true }).shape,
  drilledUntil: Count,
});
export type Strife = z.infer<typeof Strife>;

export function peace(dice: Dice): Strife {
  return { dice, clashes: [], accounts: [], wear: {}, wielded: null, drilledUntil: 0 };
}

export function evenTemper(): Temper {
  return {
    ...AT_PEACE,
    broken: 0,
    unconsciousUntil: 0,
    exhaustedUntil: 0,
    nerve: {},
    afraidUntil: 0,
    displaysUntil: 0,
    sulk: 0,
    sulksUntil: 0,
    indulgedAt: null,
    disarmedUntil: 0,
    truceUntil: 0,
    warnedAt: null,
  };
}

export function standDown(temper: Temper): void {
  Object.assign(temper, AT_PEACE);
}
