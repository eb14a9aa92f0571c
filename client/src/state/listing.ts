import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Desk } from "@builazoo/shared/protocol/desk";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { hoursLeft } from "@builazoo/shared/rules/animals/danger";
import type { Fate } from "@builazoo/shared/rules/animals/surplus";
import { language } from "../i18n/language.ts";
import { speciesName } from "../i18n/words.ts";
import { conditionOf } from "./condition.ts";
import type { AnimalView, Estate } from "./views.ts";

// How the list of animals is filtered and sorted.

/** What the list knows besides the animals. */
export interface Background {
  readonly estate: Estate;
  readonly desk: Desk;
  readonly fates: ReadonlyMap<string, Fate>;
  /** What the best contract that the animal fits would pay, or 0. */
  readonly payFor: (animal: AnimalView) => number;
}

type Test = (animal: AnimalView, background: Background) => boolean;
type Comparison = (a: AnimalView, b: AnimalView, background: Background) => number;

export const GROUPS = {
  all: () => true,
  troubled: (animal, { estate }) => conditionOf(animal, estate).troubles.length > 0,
  ready: (animal) => readyAt(animal) === 0,
  wanted: (animal, { payFor }) => payFor(animal) > 0,
  favourites: ({ id }, { desk }) => desk.favourites.includes(id),
  paired: ({ partner_id }) => partner_id !== "",
  single: ({ partner_id }) => partner_id === "",
  surplus: ({ id }, { fates }) => fates.get(id) === "surplus",
  young: ({ stage }) => stage === "egg" || stage === "baby",
  adults: ({ stage }) => stage === "young" || stage === "mature",
  elders: ({ stage }) => stage === "old",
  outside: ({ place }) => place !== "pen",
} satisfies Record<string, Test>;
export type Group = keyof typeof GROUPS;

/** An animal must pass all of it. */
export interface Filter {
  /** A tag is marked, since a player may well call one "all". */
  readonly group: Group | `#${string}`;
  readonly species?: SpeciesId | undefined;
  readonly colorId?: number | undefined;
  readonly leastRarity?: Rarity | undefined;
}

export const ORDERS = {
  arrival: () => 0,
  need: (a, b, { estate }) => compareNeeds(a, b, estate),
  name: (a, b) => a.name.localeCompare(b.name, language.value),
  species: (a, b) => speciesName(a.type).localeCompare(speciesName(b.type), language.value),
  color: (a, b) => a.color_id - b.color_id,
  rarity: (a, b) => b.rarity - a.rarity,
  ready: (a, b) => readyAt(a) - readyAt(b),
  wanted: (a, b, { payFor }) => payFor(b) - payFor(a),
  value: (a, b) => b.value - a.value,
  age: (a, b) => b.age_days - a.age_days,
} satisfies Record<string, Comparison>;
export type Order = keyof typeof ORDERS;

export function listed(
  background: Background,
  { group, species, colorId, leastRarity = 1 }: Filter,
  order: Order,
): AnimalView[] {
  const isInGroup: Test = isGroup(group)
    ? GROUPS[group]
    : ({ id }) => tagsOf(id, background.desk).includes(group.slice(1));
  const compare: Comparison = ORDERS[order];
  return background.estate.animals
    .filter(({ type, color_id }) => type === (species ?? type) && color_id === (colorId ?? color_id))
    .filter((animal) => animal.rarity >= leastRarity && isInGroup(animal, background))
    .sort((a, b) => compare(a, b, background));
}

export function neediestIn(estate: Estate): AnimalView | undefined {
  const troubled = estate.animals.filter((animal) => urgencyOf(animal, estate) > 0);
  return troubled.sort((a, b) => compareNeeds(a, b, estate))[0];
}

export function isGroup(group: Filter["group"]): group is Group {
  return group in GROUPS;
}

export function tagsOf(animalId: string, { tags }: Desk): string[] {
  return tags.flatMap(({ animal_id, tag }) => (animal_id === animalId ? tag : []));
}

/** Those on animals that are on the grounds, in the order of the alphabet. */
export function tagsInUse({ tags }: Desk, { zoo }: Estate): string[] {
  const used = new Set(tags.flatMap(({ animal_id, tag }) => (zoo.animals[animal_id] ? tag : [])));
  return [...used].sort((a, b) => a.localeCompare(b, language.value));
}

/** The world tick from which it could breed, or 0 for now. A bar is no matter, since pairing lifts it. */
function readyAt({ stage, adult_at, rested_at }: AnimalView): number {
  if (stage === "old") return Number.MAX_SAFE_INTEGER;
  return stage === "egg" ? Number.MAX_SAFE_INTEGER - 1 : Math.max(adult_at, rested_at);
}

function compareNeeds(a: AnimalView, b: AnimalView, estate: Estate): number {
  return urgencyOf(b, estate) - urgencyOf(a, estate) || a.health - b.health;
}

/** 0 for an animal that needs nothing. Above that, the less time it has left, the higher. */
function urgencyOf(animal: AnimalView, estate: Estate): number {
  const { troubles, effects } = conditionOf(animal, estate);
  if (troubles.length === 0) return 0;
  return effects ? 1 + 1 / (1 + hoursLeft(animal.health, effects)) : 1;
}
