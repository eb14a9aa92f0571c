import { createHash } from "node:crypto";
import { type Dice, diceFrom } from "../../server/src/sim/dice.ts";
import type { Safeguard } from "./sabotage.ts";

export interface Size {
  readonly players: number;
  readonly bots: number;
  /** The storm lasts until it has had this many of both. */
  readonly trades: number;
  readonly faults: number;
  /** The mean time from one fault to the next. */
  readonly gapMs: number;
  /** One fault of each kind, all overlapping, in place of rounds without end. */
  readonly isShort: boolean;
}

export const FULL: Size = { players: 12, bots: 4, trades: 10_000, faults: 100, gapMs: 4200, isShort: false };
export const SHORT: Size = { players: 6, bots: 3, trades: 100, faults: 11, gapMs: 300, isShort: true };

export interface Plan extends Size {
  readonly seed: string;
  readonly without?: Safeguard | undefined;
}

export function diceFor({ seed }: Pick<Plan, "seed">, purpose: string): Dice {
  return diceFrom(createHash("sha256").update(`${seed}/${purpose}`).digest("hex"));
}
