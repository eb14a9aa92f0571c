import { z } from "zod";
import { BIOMES } from "../catalog/biomes.ts";
import { SPECIES_IDS } from "../catalog/species.ts";

export const RARITIES = [1, 2, 3, 4, 5] as const;
export type Rarity = (typeof RARITIES)[number];

export const FIBONACCI: Readonly<Record<Rarity, number>> = { 1: 1, 2: 2, 3: 3, 4: 5, 5: 8 };
export const LOOT_WEIGHTS: Readonly<Record<Rarity, number>> = { 1: 8, 2: 5, 3: 3, 4: 2, 5: 1 };

const Gauge = z.number().min(0).max(100);
const Ticks = z.int().nonnegative();

/** All that travels with an animal from one zoo to another. */
export const Animal = z.object({
  id: z.uuid(),
  type: z.enum(SPECIES_IDS),
  rarity: z.literal(RARITIES),
  colorId: z
    .int()
    .min(0)
    .max(BIOMES.length - 1),
  name: z.string(),
  parentAId: z.uuid().nullable(),
  parentBId: z.uuid().nullable(),
  mutationFactor: z.number(),
  /** Ticks left in the egg. */
  incubation: Ticks,
  /** Ticks lived since hatching. */
  age: Ticks,
  adultAge: Ticks,
  lifespan: Ticks,
  health: Gauge,
  hunger: Gauge,
  stress: Gauge,
});
export type Animal = z.infer<typeof Animal>;

export const PLACES = ["pen", "reception", "nursery", "shelter"] as const;
export type Place = (typeof PLACES)[number];

export const ACTIVITIES = ["idle", "walk", "eat", "sleep"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type Stage = "egg" | "baby" | "young" | "mature" | "old";
export type DeathCause = "hunger" | "cold" | "heat" | "habitat" | "old_age";

/** The share of its lifespan at which an adult enters each later stage. */
const MATURE_FROM = 0.25;
const OLD_FROM = 0.8;

export function stageOf(animal: Animal): Stage {
  if (animal.incubation > 0) return "egg";
  if (animal.age < animal.adultAge) return "baby";
  if (animal.age < animal.lifespan * MATURE_FROM) return "young";
  return animal.age < animal.lifespan * OLD_FROM ? "mature" : "old";
}

export function isAdult(animal: Animal): boolean {
  return animal.incubation === 0 && animal.age >= animal.adultAge;
}
