import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { type Dice, roll } from "../../../server/src/sim/dice.ts";
import type { Arena } from "../arena.ts";
import { Guest } from "./guest.ts";

/** An animal that a player hopes to breed. */
export interface Aim {
  readonly species: SpeciesId;
  readonly color_id: number | null;
  readonly least_rarity: Rarity;
}

/** What a scripted player is like, and what it keeps in mind from one sitting to the next. */
export interface Player {
  readonly guest: Guest;
  readonly dice: Dice;
  readonly joinedAt: number;
  /** False for a hermit. */
  readonly deals: boolean;
  /** The coins that it would give for a point of renown. */
  readonly renownWorth: number;
  /** Its first price, as a share of the going price. */
  readonly askShare: number;
  /** The 5-star that it is breeding toward. */
  ambition?: Aim;
  /** The world tick at which it had bred its first. */
  firstAmbitionMetAt?: number;
  /** Animals that its habits leave alone, since a cheat has a use for them. */
  readonly setAside: Set<string>;
  /** The animals that it has asked their owners for, by the contract that each was for. */
  readonly askedFor: Map<string, string>;
}

export async function newPlayer(arena: Arena, name: string, deals = true): Promise<Player> {
  const dice = arena.diceFor(name);
  return {
    guest: await Guest.join(arena, name),
    dice,
    joinedAt: arena.tick,
    deals,
    renownWorth: 5 + 15 * roll(dice),
    askShare: 0.9 + 0.15 * roll(dice),
    setAside: new Set(),
    askedFor: new Map(),
  };
}
