import type { Odds } from "@builazoo/shared/rules/odds";
import { z } from "zod";

/** The four words of an sfc32 generator. They are plain data, so they are saved with the zoo. */
export const Dice = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);
export type Dice = z.infer<typeof Dice>;

const WARM_UP_ROLLS = 16;

/** Takes the first 32 hex digits of a digest or a UUID. */
export function diceFrom(hex: string): Dice {
  const digits = hex.replaceAll("-", "");
  const word = (index: number): number => Number.parseInt(digits.slice(index * 8, index * 8 + 8), 16) | 0;
  const dice: Dice = [word(0), word(1), word(2), word(3)];
  for (let count = 0; count < WARM_UP_ROLLS; count++) nextWord(dice);
  return dice;
}

function nextWord(dice: Dice): number {
  const word = (dice[0] + dice[1] + dice[3]) | 0;
  dice[0] = dice[1] ^ (dice[1] >>> 9);
  dice[1] = (dice[2] + (dice[2] << 3)) | 0;
  dice[2] = (((dice[2] << 21) | (dice[2] >>> 11)) + word) | 0;
  dice[3] = (dice[3] + 1) | 0;
  return word >>> 0;
}

/** From 0 up to, but not including, 1. */
export function roll(dice: Dice): number {
  return nextWord(dice) / 2 ** 32;
}

/** Both ends included. */
export function rollBetween(dice: Dice, least: number, most: number): number {
  return least + Math.floor(roll(dice) * (most - least + 1));
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[rollBetween(dice, 0, items.length - 1)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

export function draw<Outcome>(dice: Dice, odds: Odds<Outcome>): Outcome {
  let left = roll(dice);
  // The last takes whatever rounding has left over.
  const drawn = odds.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  const { outcome } = drawn ?? odds[odds.length - 1] ?? {};
  if (outcome === undefined) throw new RangeError("There is nothing to draw from");
  return outcome;
}

/** A version 4 UUID. */
export function rollId(dice: Dice): string {
  const hex = dice.map(() => nextWord(dice).toString(16).padStart(8, "0")).join("");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20)}`;
}
