import { hash } from "@builazoo/shared/rules/hash";
import type { Shape } from "./shapes.ts";

/** Places in a `Ramp`. */
export const Tone = { outline: 0, shadow: 1, shade: 2, base: 3, light: 4 } as const;
export type Tone = (typeof Tone)[keyof typeof Tone];

/** Chooses the tone of one pixel of a shape. The light always comes from the upper left. */
export type Shading = (shape: Shape, x: number, y: number) => Tone;

function toneOfLight(light: number): Tone {
  if (light > 0.78) return Tone.light;
  if (light > 0.36) return Tone.base;
  return light > -0.02 ? Tone.shade : Tone.shadow;
}

/** The light on the ellipsoid that fills the shape's bounds, from about −0.7 to 1. */
function lightOnDome(shape: Shape, x: number, y: number): number {
  const across = (2 * (x + 0.5 - shape.left)) / (shape.right - shape.left) - 1;
  const down = (2 * (y + 0.5 - shape.top)) / (shape.bottom - shape.top) - 1;
  const outward = Math.sqrt(Math.max(0, 1 - across * across - down * down));
  return -0.45 * across - 0.62 * down + 0.62 * outward;
}

/** From 0 at the left end of the pixel's run to 1 at its right end. */
function placeInRow(shape: Shape, x: number, y: number): number {
  let start = x;
  let end = x + 1;
  while (shape.has(start - 1, y)) start--;
  while (shape.has(end, y)) end++;
  return (x + 0.5 - start) / (end - start);
}

export function even(tone: Tone): Shading {
  return () => tone;
}

export const bevelled: Shading = (shape, x, y) => {
  if (!shape.has(x, y - 1)) return Tone.light;
  if (!shape.has(x, y + 1) || !shape.has(x + 1, y)) return Tone.shade;
  return shape.has(x - 1, y) ? Tone.base : Tone.light;
};

export const domed: Shading = (shape, x, y) => toneOfLight(lightOnDome(shape, x, y));

export const cylindrical: Shading = (shape, x, y) => {
  const place = placeInRow(shape, x, y);
  if (place < 0.28) return Tone.light;
  if (place < 0.6) return Tone.base;
  return place < 0.86 ? Tone.shade : Tone.shadow;
};

/** A lit face and a shaded face that meet at a ridge. */
export const faceted: Shading = (shape, x, y) => {
  const place = placeInRow(shape, x, y);
  if (!shape.has(x, y + 2)) return place < 0.56 ? Tone.shade : Tone.shadow;
  if (place > 0.56) return Tone.shade;
  return place > 0.36 || !shape.has(x, y - 2) ? Tone.light : Tone.base;
};

/** A dome broken into small staggered leaves, each brightest at its top. */
export const leafy: Shading = (shape, x, y) => {
  const column = Math.floor(x / 4);
  const drop = (y + 2 * (column & 1)) / 4;
  const row = Math.floor(drop);
  const leaf = 0.36 * (hash(column, row) - 0.5) - 0.4 * (drop - row - 0.4);
  return toneOfLight(lightOnDome(shape, x, y) + leaf - 0.06);
};

/** Upright strands over a dome: thatch, hay and needles. */
export const fibrous: Shading = (shape, x, y) => {
  const strand = hash(x, Math.floor(y / 4 + hash(x, 0)));
  return toneOfLight(0.75 * lightOnDome(shape, x, y) + 0.5 * strand - 0.08);
};

/** Sky reflected in diagonal streaks, under the shadow of the frame. */
export const glazed: Shading = (shape, x, y) => {
  if (!shape.has(x, y - 2)) return Tone.shade;
  const diagonal = (x - shape.left + y - shape.top) % 13;
  return diagonal === 5 || diagonal === 6 || diagonal === 9 ? Tone.light : Tone.base;
};

export function boarded(direction: "upright" | "level", boardWidth: number): Shading {
  return (shape, x, y) => {
    const place = (direction === "upright" ? x - shape.left : y - shape.top) % boardWidth;
    if (place === boardWidth - 1) return Tone.shade;
    return place === 0 ? Tone.light : Tone.base;
  };
}

/** Staggered courses of bricks or roof tiles, a few of them lighter than the rest. */
export function coursed(width: number, height: number): Shading {
  return (shape, x, y) => {
    const row = Math.floor((y - shape.top) / height);
    const along = x - shape.left + (row % 2) * Math.floor(width / 2);
    const down = (y - shape.top) % height;
    const isJoint = along % width === 0;
    if (down === height - 1) return isJoint || along % width === 1 ? Tone.shadow : Tone.shade;
    if (isJoint) return Tone.shade;
    const sunny = 0.55 * lightOnDome(shape, x, y) + 0.6 * hash(Math.floor(along / width), row) - 0.12 * down;
    return sunny > 0.6 ? Tone.light : Tone.base;
  };
}

/** The same surface, turned away from the light. */
export function dimmed(shading: Shading): Shading {
  const darker: readonly Tone[] = [Tone.outline, Tone.shadow, Tone.shadow, Tone.shade, Tone.base];
  return (shape, x, y) => darker[shading(shape, x, y)] ?? Tone.shadow;
}
