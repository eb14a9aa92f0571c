import type { Facility } from "@builazoo/shared/catalog/facilities";
import type { Species } from "@builazoo/shared/catalog/species";
import { BOT_PURSE } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Dice } from "../sim/dice.ts";
import type { Zoo } from "../sim/zoo.ts";
import type { ThemeName } from "./landscaping/themes.ts";
import type { Market, SeenOffer } from "./market-view.ts";
import type { Tuning } from "./tuning.ts";

/** What sets one kind of bot apart. All of them share the habits, which ask it what it cares for. */
export interface Strategy {
  /** Above 0 for an animal that it would keep besides its lines, the higher the better. It keeps `treasures` of them. */
  prize(animal: Animal, situation: Situation): number;
  readonly treasures: number;
  /** How many of its lines it breeds for rarity. Of the others it keeps the plain animals, and sells the rare. */
  readonly selectedLines: number;
  /** The chance at each turn that it looks through the offers for an animal that it could do without. */
  readonly curiosity: number;
  /** Undefined for an offer that this kind of bot has no use of its own for. */
  appraise(offer: SeenOffer, situation: Situation): Appraisal | undefined;
  /** The facilities that it raises, favourite first. */
  readonly upgrades: readonly Facility[];
  /** The looks that it may give its zoo. Each bot keeps to one. */
  readonly themes: readonly ThemeName[];
}

export interface Appraisal {
  /** The most that it would pay, as a share of the going price. */
  readonly share: number;
  readonly reason: string;
}

/** What a bot knows when it decides: its own zoo, and what the market tells every player. */
export interface Situation extends Market {
  readonly zoo: Zoo;
  readonly strategy: Strategy;
  /** The species that it keeps a pair of for good, after those that it breeds for rarity. */
  readonly lines: readonly Species[];
  readonly tuning: Tuning;
  readonly dice: Dice;
}

export interface Decision {
  readonly intention: Intention;
  readonly reason: string;
  /** What it does instead if that is refused. */
  readonly otherwise?: Decision;
}

/** A decision, or several that go together: each is sent only if the one before it was accepted. */
export type Decisions = Decision | readonly Decision[];

/** One concern of a bot. A turn acts on it until it has nothing to say, or has acted `times` times. */
export interface Habit {
  readonly times: number;
  decide(situation: Situation): Decisions | undefined;
}

/** For what it needs: all but the reserve for food and wages. */
export function canSpare({ zoo, tuning }: Situation, price: number): boolean {
  return zoo.coins - price >= tuning.reserve + BOT_PURSE.margin;
}

/** For what can wait. */
export function canInvest(situation: Situation, price: number): boolean {
  return canSpare(situation, price + BOT_PURSE.workingCapital);
}
