import { type Animal, FIBONACCI, isAdult, type Stage, stageOf } from "./animal.ts";

const BASE_VALUE = 10;
const AGE_FACTORS: Record<Exclude<Stage, "egg">, number> = { baby: 1, young: 1.5, mature: 1, old: 0.8 };
const ATTRACTIVENESS_PER_RARITY = 5;

export function marketValue(animal: Animal): number {
  const base = BASE_VALUE * FIBONACCI[animal.rarity];
  const stage = stageOf(animal);
  return stage === "egg" ? base : Math.round(base * healthFactor(animal.health) * AGE_FACTORS[stage]);
}

function healthFactor(health: number): number {
  if (Math.round(health) === 100) return 1.2;
  return health < 50 ? 0.5 : 1;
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

/** The two public scores of a zoo that has these animals on its grounds. */
export function scoresOf(animals: readonly Animal[]): Scores {
  const adults = animals.filter(isAdult);
  const reproduction = adults.reduce((sum, adult) => sum + reproductionScore(adult), 0);
  return {
    attractiveness: animals.reduce((sum, animal) => sum + attractivenessOf(animal), 0),
    reproduction: adults.length === 0 ? 0 : Math.round(reproduction / adults.length),
  };
}
