import type { Bitmap, Rgb } from "../../bitmap.ts";
import { rgbOf } from "../../ramp.ts";
import { GLOW } from "./palette.ts";
import { assemble, flat, type Part } from "./parts.ts";
import { oval } from "./shapes.ts";

const AMBER: Rgb = rgbOf("#ffc55c");
const LAMPLIGHT: Rgb = rgbOf("#ffa030");
const UNLIT: Rgb = [0, 0, 0];
const POOL_RINGS = [1, 0.84, 0.68, 0.52, 0.36] as const;
const RING_ALPHA = 24;

/** What a thing gives off after dark. Both pictures have the thing's own anchor. */
export interface Light {
  /** Its windows and lanterns, to be laid over the darkness. */
  readonly shine: Bitmap;
  /** To be added to the ground around it, unless another lamp lights that already. */
  readonly pool?: Bitmap;
}

export interface LitPicture {
  readonly bitmap: Bitmap;
  readonly light: Light;
}

/** Marks glass that has a lamp behind it. */
export function pane(part: Part): Part {
  const { top, bottom } = part.shape;
  return { ...part, nightColorAt: (_x, y) => (y < top + 0.4 * (bottom - top) ? AMBER : GLOW) };
}

/** Marks what keeps its own colours after dark. */
export function luminous(part: Part): Part {
  return { ...part, nightColorAt: part.colorAt };
}

/** A drawing with its light, which reaches `poolRadius` pixels to either side. */
export function assembleLit(parts: readonly Part[], poolRadius: number): LitPicture {
  return { bitmap: assemble(parts), light: { shine: assembleShine(parts), pool: assemblePool(poolRadius) } };
}

/** Only those pixels of a drawing that shine after dark, and that no later part hides. */
function assembleShine(parts: readonly Part[]): Bitmap {
  const blackedOut = parts
    .filter(({ alpha }) => alpha === 255)
    .map((part) => ({
      ...part,
      colorAt: part.nightColorAt ?? (() => UNLIT),
      ...(part.outline && { outline: { outer: UNLIT, inner: UNLIT } }),
    }));
  const shine = assemble(blackedOut);
  const { pixels } = shine;
  for (let offset = 0; offset < pixels.length; offset += 4) {
    if (!(pixels[offset] || pixels[offset + 1] || pixels[offset + 2])) pixels[offset + 3] = 0;
  }
  return shine;
}

/** It fades in rings, since a smooth gradient would look foreign among the pixels. */
function assemblePool(radius: number): Bitmap {
  return assemble(
    POOL_RINGS.map((share) => flat(oval(0, 0, radius * share, 0.62 * radius * share), LAMPLIGHT, RING_ALPHA)),
  );
}
