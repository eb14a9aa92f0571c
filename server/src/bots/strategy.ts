import type { Facility } from "@builazoo/shared/catalog/facilities";
import type { Species, SpeciesId } from "@builazoo/shared/catalog/species";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { EggKind } from "@builazoo/shared/rules/animals/loot";
import type { Sale } from "@builazoo/shared/rules/market/prices";
import type { ShownOffer } from "../market/offers/browse.ts";
import type { ShownWanted } from "../market/wanted/browse.ts";
import type { Dice } from "../sim/dice.ts";
import type { Zoo } from "../sim/zoo.ts";
import type { Tuning } from "./tuning.ts";

/** What sets one kind of bot apart. All of them share the habits, which ask it what it cares for. */
export interface Strategy {
  /** Above 0 for an animal that it would keep besides its lines, the higher the better. It keeps `treasures` of them. */
  prize(animal: Animal, situation: Situation): number;
  readonly treasures: number;
  /** How many of its lines it breeds for rarity. Of the others it keeps the plain animals, and sells the rare. */
  readonly selectedLines: number;
  /** Undefined for an offer that it has no use for. */
  appraise(offer: ShownOffer, situation: Situation): Appraisal | undefined;
  readonly offers: number;
  /** In order, a level each. */
  readonly upgrades: readonly Facility[];
  readonly eggs: { readonly kind: EggKind; readonly chance: number };
}

export interface Appraisal {
  /** The most that it would pay, as a share of the animal's value. */
  readonly share: number;
  readonly reason: string;
}

/** What a bot knows when it decides: its own zoo and past, and what the market tells every player. */
export interface Situation {
  readonly zoo: Zoo;
  readonly strategy: Strategy;
  readonly lines: readonly Species[];
  readonly tuning: Tuning;
  readonly dice: Dice;
  readonly offers: readonly ShownOffer[];
  /** Those for the species that it has. */
  readonly wanted: readonly ShownWanted[];
  readonly sales: readonly Sale[];
  readonly census: ReadonlyMap<SpeciesId, number>;
  /** The seller of each of its purchases of the past week. */
  readonly recentSellers: readonly string[];
}

export interface Decision {
  readonly intention: Intention;
  readonly reason: string;
}

/** One concern of a bot. A turn acts on it until it has nothing to say, or has acted `times` times. */
export interface Habit {
  readonly times: number;
  decide(situation: Situation): Decision | undefined;
}

export function canSpare({ zoo, tuning }: Situation, price: number): boolean {
  return zoo.coins - price >= tuning.reserve;
}
