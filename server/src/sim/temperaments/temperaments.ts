import { natureOf } from "@builazoo/shared/catalog/natures";
import { DRILL_DAYS } from "@builazoo/shared/catalog/research";
import { type Locker, MOODS, type Mood } from "@builazoo/shared/protocol/clashes";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { continueClash } from "./clash.ts";
import { type D100, d100Of } from "./d100.ts";
import { lookAround, TICKS_BETWEEN_LOOKS } from "./encounters.ts";
import { cravingOf } from "./fighter.ts";

// The one place where the rest of the game meets this folder, but for the stored shapes in state.ts.

export { foeIdOf } from "./encounters.ts";
export { rollQuirks } from "./quirks.ts";

export function stirTempers(zoo: Zoo, moment: Moment, d100?: D100): void {
  const { strife, tick } = zoo;
  const isTimeToLook = tick % TICKS_BETWEEN_LOOKS === 0;
  if (!isTimeToLook && strife.clashes.length === 0) return;
  const scene = { zoo, moment, tick, d100: d100 ?? d100Of(strife.dice) };
  for (const clash of strife.clashes) continueClash(scene, clash);
  if (isTimeToLook) lookAround(scene);
}

/** The share of its Sociabilité that it has left. Its chances with a visitor or a partner are multiplied by it. */
export function charmOf(animal: Resident, tick: number): number {
  const { temper } = animal;
  if (temper === null || tick >= temper.sulksUntil) return 1;
  return Math.max(0, 1 - temper.sulk / natureOf(animal).characteristics.sociability);
}

export function moodOf({ temper, place }: Resident, tick: number): Mood | undefined {
  if (temper === null || place !== "pen") return undefined;
  const shows: Record<Mood, boolean> = {
    unconscious: tick < temper.unconsciousUntil,
    entangled: temper.entangledBy > 0,
    stunned: temper.stunned > 0,
    broken: temper.broken > 0,
    frenzied: temper.isFrenzied,
    displaying: tick < temper.displaysUntil,
    afraid: tick < temper.afraidUntil,
    exhausted: tick < temper.exhaustedUntil,
    sulking: tick < temper.sulksUntil,
    craving: cravingOf(temper, tick) > 0,
  };
  return MOODS.find((mood) => shows[mood]);
}

export function finishDrill({ strife, tick }: Zoo): void {
  strife.drilledUntil = tick + DRILL_DAYS * TICKS_PER_DAY;
}

export function lockerOf({ strife: { wear, wielded, drilledUntil }, tick, worldTick }: Zoo): Locker {
  return {
    wear,
    wielded: wielded !== null && wielded in wear ? wielded : null,
    drilled_until: tick < drilledUntil ? worldTick + drilledUntil - tick : 0,
  };
}
