import { createHash } from "node:crypto";
import { type Dice, diceFrom } from "../../server/src/sim/dice.ts";
import type { Safeguard } from "./rig/sabotage.ts";

/** A bought animal can be sold again after 4 seconds. */
export const TIME_SCALE = 720;
/** For each zoo. A commit costs more in a larger zoo, and a smaller one would have nothing to sell. */
export const STOCK = { eggs: 16, studs: 2, contracts: 12 };

export const SET_UPS = ["postgres", "embedded", "upgrade"] as const;
export type SetUp = (typeof SET_UPS)[number];

export interface Size {
  readonly players: number;
  readonly bots: number;
  /** The storm lasts until it has had this many of both. */
  readonly deals: number;
  readonly faults: number;
  /** The mean time from one fault to the next. */
  readonly gapMs: number;
  /** One fault of each kind, all overlapping, in place of rounds without end. */
  readonly isShort: boolean;
}

export const FULL: Readonly<Record<SetUp, Size>> = {
  postgres: { players: 8, bots: 2, deals: 10_000, faults: 100, gapMs: 3800, isShort: false },
  embedded: { players: 8, bots: 2, deals: 2500, faults: 30, gapMs: 10_000, isShort: false },
  upgrade: { players: 8, bots: 2, deals: 3000, faults: 30, gapMs: 3800, isShort: false },
};
export const SHORT: Size = { players: 6, bots: 3, deals: 100, faults: 0, gapMs: 230, isShort: true };

export interface Plan extends Size {
  readonly seed: string;
  readonly setUp: SetUp;
  /** The built checkout of the release that an upgrade starts from. */
  readonly release?: string | undefined;
  readonly without?: Safeguard | undefined;
}

export function diceFor({ seed }: Pick<Plan, "seed">, purpose: string): Dice {
  return diceFrom(createHash("sha256").update(`${seed}/${purpose}`).digest("hex"));
}
