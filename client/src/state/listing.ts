import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { hoursLeft } from "@builazoo/shared/rules/animals/danger";
import { language } from "../i18n/language.ts";
import { speciesName } from "../i18n/words.ts";
import { conditionOf } from "./condition.ts";
import type { AnimalView, Estate } from "./views.ts";

// How the list of animals is filtered and sorted.

type Test = (animal: AnimalView, estate: Estate) => boolean;
type Comparison = (a: AnimalView, b: AnimalView, estate: Estate) => number;

export const GROUPS = {
  all: () => true,
  troubled: (animal, estate) => conditionOf(animal, estate).troubles.length > 0,
  young: ({ stage }) => stage === "egg" || stage === "baby",
  adults: ({ stage }) => stage === "young" || stage === "mature",
  elders: ({ stage }) => stage === "old",
  outside: ({ place }) => place !== "pen",
  rare: ({ rarity }) => rarity >= 3,
} satisfies Record<string, Test>;
export type Group = keyof typeof GROUPS;
export type Filter = Group | SpeciesId;

export const ORDERS = {
  arrival: () => 0,
  need: (a, b, estate) => urgencyOf(b, estate) - urgencyOf(a, estate) || a.health - b.health,
  name: (a, b) => a.name.localeCompare(b.name, language.value),
  species: (a, b) => speciesName(a.type).localeCompare(speciesName(b.type), language.value),
  rarity: (a, b) => b.rarity - a.rarity,
  value: (a, b) => b.value - a.value,
  age: (a, b) => b.age_days - a.age_days,
} satisfies Record<string, Comparison>;
export type Order = keyof typeof ORDERS;

export function listed(estate: Estate, filter: Filter, order: Order): AnimalView[] {
  const isWanted: Test = isSpecies(filter) ? ({ type }) => type === filter : GROUPS[filter];
  const compare: Comparison = ORDERS[order];
  return estate.animals.filter((animal) => isWanted(animal, estate)).sort((a, b) => compare(a, b, estate));
}

export function isSpecies(filter: Filter): filter is SpeciesId {
  return !(filter in GROUPS);
}

/** 0 for an animal that needs nothing. Above that, the less time it has left, the higher. */
function urgencyOf(animal: AnimalView, estate: Estate): number {
  const { troubles, effects } = conditionOf(animal, estate);
  if (troubles.length === 0) return 0;
  return effects ? 1 + 1 / (1 + hoursLeft(animal.health, effects)) : 1;
}
