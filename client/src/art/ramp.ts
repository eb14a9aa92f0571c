import { modeOklab, modeRgb, useMode as registerMode } from "culori/fn";
import type { Rgb } from "./bitmap.ts";

const toOklab = registerMode(modeOklab);
const toRgb = registerMode(modeRgb);

export interface Oklab {
  readonly l: number;
  readonly a: number;
  readonly b: number;
}

/** The tones of one material, darkest first. */
export type Ramp = readonly [outline: Rgb, shadow: Rgb, shade: Rgb, base: Rgb, light: Rgb];

export function oklabOf(hex: string): Oklab {
  const color = toOklab(hex);
  if (!color) throw new RangeError(`${hex} is not a colour`);
  return color;
}

export function rgbOf(color: string | Oklab): Rgb {
  const { l, a, b } = typeof color === "string" ? oklabOf(color) : color;
  const rgb = toRgb({ mode: "oklab", l, a, b });
  return [toByte(rgb.r), toByte(rgb.g), toByte(rgb.b)];
}

/** Shadows lean to violet and lights to yellow, which keeps small sprites from looking grey. */
export function rampOf(color: string | Oklab): Ramp {
  const { l, a, b } = typeof color === "string" ? oklabOf(color) : color;
  const shaded = (depth: number): Rgb =>
    rgbOf({ l: l * (1 - 0.28 * depth), a: a + 0.022 * depth, b: b * (1 - 0.18 * depth) - 0.023 * depth });
  return [
    rgbOf({ l: 0.17 + 0.19 * l, a: 0.5 * a + 0.02, b: 0.4 * b - 0.016 }),
    shaded(1),
    shaded(0.45),
    rgbOf({ l, a, b }),
    rgbOf({ l: Math.min(0.99, l + 0.07), a: 0.86 * a - 0.004, b: 0.9 * b + 0.016 }),
  ];
}

function toByte(channel: number): number {
  return Math.round(255 * Math.min(1, Math.max(0, channel)));
}
