import { hash } from "@builazoo/shared/rules/hash";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Bitmap } from "../../bitmap.ts";
import type { Ramp } from "../../ramp.ts";
import { WHITE } from "../drawing/palette.ts";
import { assemble, flat, type Part, patch } from "../drawing/parts.ts";
import { type Shading, Tone } from "../drawing/shading.ts";
import { box, oval, union, without } from "../drawing/shapes.ts";
import { WILD_STYLES } from "./styles.ts";
import type { Valley } from "./valley.ts";

/** Something that stays in one place and plays its frames over and over. */
export interface Loop extends Point {
  readonly frames: readonly Bitmap[];
  /** Frames a second. */
  readonly rate: number;
}

const FALL = { frames: 6, rate: 10, streak: 36 };
const RIPPLE_WIDTHS = [2, 5, 8, 8, 5, 2];
const RIPPLE_TRIES = 70;

/** The waterfall, and the glints on the lake. */
export function movingWater(valley: Valley): Loop[] {
  const { fall, lake, week } = valley;
  const foot = valley.footAt(fall.x) + 7;
  const height = foot - valley.brinkAt(fall.x) + 3;
  const { water } = WILD_STYLES[valley.biome];
  const frames = Array.from({ length: FALL.frames }, (_, frame) =>
    assemble(waterfall(water, fall.halfWidth, height, frame / FALL.frames)),
  );
  const glint = RIPPLE_WIDTHS.map((width) => assemble([flat(box(-width / 2, 0, width, 1), WHITE, 190)]));
  const glints = Array.from({ length: RIPPLE_TRIES }, (_, number): Loop => {
    const x = Math.round(lake.x + lake.across * (2 * hash(number, week, 3) - 1));
    const y = Math.round(lake.y + lake.down * (2 * hash(number, week, 4) - 1));
    return { x, y, frames: glint, rate: 2 + 2 * hash(number, week, 5) };
  });
  return [{ x: fall.x, y: foot, frames, rate: FALL.rate }, ...glints.filter(({ x, y }) => valley.depthAt(x, y) > 10)];
}

/** Anchored where it meets its pool. `beat` goes from 0 to 1. */
function waterfall(water: Ramp, halfWidth: number, height: number, beat: number): Part[] {
  const sheet = box(-halfWidth, -height, 2 * halfWidth, height, 3);
  const streakAt = (x: number, y: number): number => (100 + y / FALL.streak - beat + hash(x >> 1, 0)) % 1;
  const streaked: Shading = (shape, x, y) => {
    if (!shape.has(x - 1, y) || !shape.has(x + 2, y)) return Tone.shade;
    return streakAt(x, y) < 0.5 || y < 5 - height ? Tone.light : Tone.base;
  };
  const falling = patch(sheet, water, streaked);
  const isWhite = (x: number, y: number): boolean => streakAt(x, y) < 0.12 + (0.3 * (y + height)) / height;
  const spray = Array.from({ length: Math.round(halfWidth / 2.5) + 1 }, (_, puff) => {
    const swell = Math.sin(2 * Math.PI * (beat + hash(puff, 1)));
    return oval(5.4 * puff - halfWidth - 1, -1 - swell, 5 + swell, 4 + 1.5 * swell);
  });
  const ring = (halfWidth + 8) * (1 + 0.5 * beat);
  return [
    flat(without(oval(0, 5, ring, ring * 0.36), oval(0, 3.6, ring - 1, ring * 0.36)), WHITE, 200 * (1 - beat)),
    { ...falling, colorAt: (x, y) => (isWhite(x, y) ? WHITE : falling.colorAt(x, y)) },
    flat(oval(0, 3, halfWidth + 9, 6), water[Tone.light]),
    flat(union(...spray), WHITE),
  ];
}
