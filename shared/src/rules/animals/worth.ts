import { VALUE } from "../../economy.ts";
import { TICKS_PER_DAY } from "../time.ts";
import { type Animal, type DeathCause, FIBONACCI, isAdult, type Place, type Rarity, stageOf } from "./animal.ts";

export const ATTRACTIVENESS_PER_RARITY = 5;
export const BEST_REPRODUCTION_SCORE = 40;

/** What a death takes from a zoo's attractiveness at first. It fades evenly. */
const DEATH_PENALTIES: Readonly<Record<DeathCause, number>> = {
  hunger: 20,
  attack: 20,
  cold: 15,
  heat: 15,
  habitat: 15,
  solitude: 15,
  illness: 10,
  old_age: 5,
};
export const MOURNING_TICKS = 3 * TICKS_PER_DAY;

export function deathPenalty(cause: DeathCause, ticksSince: number): number {
  return Math.max(0, Math.ceil((DEATH_PENALTIES[cause] * (MOURNING_TICKS - ticksSince)) / MOURNING_TICKS));
}

export function baseValue(rarity: Rarity): number {
  return VALUE.base * FIBONACCI[rarity];
}

export function marketValue(animal: Animal): number {
  const base = baseValue(animal.rarity);
  const stage = stageOf(animal);
  return stage === "egg" ? base : Math.round(base * healthFactor(animal.health) * VALUE.ageFactors[stage]);
}

function healthFactor(health: number): number {
  if (Math.round(health) === 100) return VALUE.fullHealthFactor;
  return health < VALUE.weak.underHealth ? VALUE.weak.factor : 1;
}

export function attractivenessOf(animal: Animal): number {
  return animal.incubation > 0 ? 0 : ATTRACTIVENESS_PER_RARITY * animal.rarity;
}

export function reproductionScore({ health, hunger, stress }: Animal): number {
  return (health > 80 ? 10 : 0) + (hunger < 20 ? 10 : 0) + (stress < 10 ? 20 : 0);
}

export interface Scores {
  readonly attractiveness: number;
  readonly reproduction: number;
}

/** The two public scores of a zoo that has these animals on its grounds. Those parked in the yard attract nobody. */
export function scoresOf(animals: readonly (Animal & { readonly place: Place })[], penalty: number): Scores {
  let [attractiveness, reproduction, adults] = [0, 0, 0];
  for (const animal of animals) {
    if (animal.place === "pen" || animal.place === "nursery") attractiveness += attractivenessOf(animal);
    if (!isAdult(animal)) continue;
    reproduction += reproductionScore(animal);
    adults++;
  }
  return {
    attractiveness: Math.max(0, attractiveness - penalty),
    reproduction: adults === 0 ? 0 : Math.round(reproduction / adults),
  };
}
