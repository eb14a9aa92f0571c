import { hash } from "@builazoo/shared/rules/hash";
import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { WHITE } from "../../drawing/palette.ts";
import { flat, type Part, patch } from "../../drawing/parts.ts";
import { glazed, type Shading, Tone } from "../../drawing/shading.ts";
import { blob, type Shape, stroke } from "../../drawing/shapes.ts";

export const WATER: Ramp = rampOf("#54b8ec");
export const SPRAY: Ramp = rampOf("#b8ecfc");
const ICE: Ramp = rampOf("#b4dcf4");

/** Ripples, under the shadow of the far bank. */
const rippled: Shading = (shape, x, y) => {
  if (!shape.has(x, y - 1)) return Tone.shadow;
  if (!shape.has(x, y - 3)) return Tone.shade;
  return y % 2 === 0 && hash(Math.floor((x + 3 * y) / 4), y) > 0.76 ? Tone.light : Tone.base;
};

/** Still water, which freezes in winter. */
export function pool(shape: Shape, season: Season, water: Ramp = WATER): Part {
  return season === "winter" ? patch(shape, ICE, glazed) : patch(shape, water, rippled);
}

const streaming: Shading = (_shape, x, y) => {
  const streak = hash(x, Math.floor(y / 6 + hash(x, 2)));
  if (streak < 0.22) return Tone.shade;
  return streak > 0.6 ? Tone.light : Tone.base;
};

export function falling(shape: Shape): Part {
  return patch(shape, SPRAY, streaming);
}

/** Water thrown from x, y, which rises by `rise` and lands at `toX`, `toY`. */
export function jet(x: number, y: number, toX: number, toY: number, rise: number): Part[] {
  const arc = Array.from({ length: 11 }, (_, step) => {
    const along = step / 10;
    return [x + (toX - x) * along, y + (toY - y) * along ** 2 - 4 * rise * along * (1 - along)];
  }).flat();
  return [flat(stroke(arc, 2.8), WATER[Tone.base]), falling(stroke(arc, 1.6)), foam(toX, toY, 3)];
}

export function foam(x: number, y: number, radius: number): Part {
  return flat(blob(x, y, radius, Math.max(1.4, radius / 3.4), 3), WHITE);
}
