import { z } from "zod";
import { BIOMES } from "../../catalog/biomes.ts";
import { SPECIES_IDS } from "../../catalog/species.ts";
import { TICKS_PER_HOUR } from "../time.ts";

export const RARITIES = [1, 2, 3, 4, 5] as const;
export type Rarity = (typeof RARITIES)[number];

export const FIBONACCI: Readonly<Record<Rarity, number>> = { 1: 1, 2: 2, 3: 3, 4: 5, 5: 8 };

const Gauge = z.number().min(0).max(100);
const Ticks = z.int().nonnegative();

export const ColorId = z
  .int()
  .min(0)
  .max(BIOMES.length - 1);

/** A parent or a grandparent. `line` is the way up to it: "ab" is parent a's parent b. */
export const Forebear = z.object({
  line: z.enum(["a", "b", "aa", "ab", "ba", "bb"]),
  id: z.uuid(),
  name: z.string(),
  rarity: z.literal(RARITIES),
  colorId: ColorId,
});
export type Forebear = z.infer<typeof Forebear>;

/**
 * All that travels with an animal from one zoo to another. Saves, offers and letters hold it whole, so a new field needs
 * a default. Players see only what is projected: server/test/rooms/animal-fields.test.ts names each place that lacks it.
 */
export const Animal = z.object({
  id: z.uuid(),
  type: z.enum(SPECIES_IDS),
  rarity: z.literal(RARITIES),
  colorId: ColorId,
  name: z.string(),
  /** A copy, so that it outlives its subjects. The `animals` table links the whole lineage. */
  pedigree: z.array(Forebear),
  /** The zoo in which it was born of parents. Null for one from a lab, or one that was stored without. */
  breederId: z.uuid().nullable().default(null),
  mutationFactor: z.number(),
  /** Ticks left in the egg. */
  incubation: Ticks,
  /** Ticks lived since hatching. */
  age: Ticks,
  adultAge: Ticks,
  lifespan: Ticks,
  /** The age from which it can breed again. */
  restedAt: Ticks,
  health: Gauge,
  hunger: Gauge,
  stress: Gauge,
  isIll: z.boolean(),
  /** Its own temperaments, beside its species': "Vice (friandises)". Offers and letters stored without have none. */
  quirks: z.string().default(""),
  /** The points of armour that its hide has lost for good. */
  scars: z.int().nonnegative().default(0),
});
export type Animal = z.infer<typeof Animal>;

export const PLACES = ["pen", "reception", "nursery", "shelter"] as const;
export type Place = (typeof PLACES)[number];

export const ACTIVITIES = ["idle", "walk", "eat", "sleep"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const STAGES = ["egg", "baby", "young", "mature", "old"] as const;
export type Stage = (typeof STAGES)[number];

/** What can take an animal's health. */
export const HARMS = ["hunger", "cold", "heat", "habitat", "solitude", "illness"] as const;
export type Harm = (typeof HARMS)[number];

export const DEATH_CAUSES = [...HARMS, "old_age", "attack"] as const;
export type DeathCause = (typeof DEATH_CAUSES)[number];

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

/** An elder's end is announced this long before it comes. */
export const FAREWELL_TICKS = 12 * TICKS_PER_HOUR;

export function isDying({ age, lifespan }: Animal): boolean {
  return age >= lifespan - FAREWELL_TICKS;
}

export function parentIdOf({ pedigree }: Animal, line: "a" | "b"): string | null {
  return pedigree.find((forebear) => forebear.line === line)?.id ?? null;
}
