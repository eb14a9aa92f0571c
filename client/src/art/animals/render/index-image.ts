import { MATERIALS, type Material } from "../rig/model.ts";
import type { Viewport } from "./raycast.ts";

/** A drawing before it has colours. One serves all 15 coats. */
export interface IndexImage extends Viewport {
  /** Each pixel's `materialCode`, or `EMPTY`. */
  readonly materials: Uint8Array;
  readonly tones: Uint8Array;
}

export const EMPTY = 0;

/** Sprites use only the five tones of a ramp; portraits also use the steps between them. */
export const STEPS_PER_TONE = 16;
export const TONE = {
  outline: 0,
  shadow: STEPS_PER_TONE,
  shade: 2 * STEPS_PER_TONE,
  base: 3 * STEPS_PER_TONE,
  light: 4 * STEPS_PER_TONE,
} as const;

export function materialCode(material: Material): number {
  return MATERIALS.indexOf(material) + 1;
}

export function createIndexImage({ width, height, anchorX, anchorY }: Viewport): IndexImage {
  const area = width * height;
  return { width, height, anchorX, anchorY, materials: new Uint8Array(area), tones: new Uint8Array(area) };
}

/** Cuts away the empty border, and keeps the anchor on the same spot of the drawing. */
export function trim(image: IndexImage): IndexImage {
  let [left, top, right, bottom] = [image.width, image.height, 0, 0];
  for (let pixel = 0; pixel < image.materials.length; pixel++) {
    if (image.materials[pixel] === EMPTY) continue;
    const [column, row] = [pixel % image.width, Math.floor(pixel / image.width)];
    left = Math.min(left, column);
    right = Math.max(right, column + 1);
    top = Math.min(top, row);
    bottom = row + 1;
  }
  const width = right - left;
  const anchor = { anchorX: image.anchorX - left, anchorY: image.anchorY - top };
  const trimmed = createIndexImage({ width, height: bottom - top, ...anchor });
  for (let row = top; row < bottom; row++) {
    const start = row * image.width + left;
    trimmed.materials.set(image.materials.subarray(start, start + width), (row - top) * width);
    trimmed.tones.set(image.tones.subarray(start, start + width), (row - top) * width);
  }
  return trimmed;
}
