import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Facing } from "../../../art/animals/sprites.ts";
import { drawLittleHeart } from "../../../art/animals/trimmings.ts";
import { arc, prefersStillness } from "../../../render/motion.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";

const BEATS = { aSecond: 2.4, aRound: 8, twirlsFrom: 6 };
const HOP_HEIGHT = 6;
const LEAN_RADIANS = 0.12;
const TWIRL: readonly Facing[] = ["se", "ne", "nw", "sw"];
const HEART = drawLittleHeart();
const HEARTS = { count: 3, aSecond: 0.55, rise: 30, sway: 6, depth: 64 };

export interface DanceStep {
  readonly facing: Facing;
  readonly lift: number;
  readonly rotation: number;
}

/** The two hop in turn and lean toward each other, and then both twirl. `side` is 1 for the one that faces east. */
export function danceStep(seconds: number, side: 1 | -1): DanceStep {
  const start = side === 1 ? 0 : 3;
  if (prefersStillness()) return { facing: TWIRL[start] as Facing, lift: 0, rotation: 0 };
  const beat = (seconds * BEATS.aSecond) % BEATS.aRound;
  const swing = arc(beat % 1);
  const twirled = Math.max(0, (beat - BEATS.twirlsFrom) / (BEATS.aRound - BEATS.twirlsFrom));
  const quarters = side * Math.round(twirled * TWIRL.length);
  const hops = twirled > 0 || Math.floor(beat) % 2 === start % 2;
  return {
    facing: TWIRL[(start + TWIRL.length + quarters) % TWIRL.length] as Facing,
    lift: hops ? HOP_HEIGHT * swing : 0,
    rotation: hops ? 0 : side * LEAN_RADIANS * swing,
  };
}

/** They rise one after another from a point between the two heads. */
export function putHearts(sprites: SpriteBatch, { x, y }: Point, groundY: number, seconds: number): void {
  const time = prefersStillness() ? 0.2 : seconds * HEARTS.aSecond;
  for (let heart = 0; heart < HEARTS.count; heart++) {
    const age = (time + heart / HEARTS.count) % 1;
    const sway = HEARTS.sway * Math.sin(7 * age + 2 * heart);
    const alpha = Math.min(1, 8 * age, 4 * (1 - age));
    sprites.put(HEART, x + sway, y - HEARTS.rise * age, groundY + HEARTS.depth, alpha);
  }
}
