import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../../bitmap.ts";
import type { Ramp } from "../../ramp.ts";
import { bevelled, type Shading, Tone } from "./shading.ts";
import { type Bounds, boundsAround, oval, type Shape } from "./shapes.ts";

/** One painted shape. A drawing is a list of them, from back to front. */
export interface Part {
  readonly shape: Shape;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly alpha: number;
  readonly colorAt: (x: number, y: number) => Rgb;
  /** The colour of the line around it, against the background and against earlier parts. */
  readonly outline?: { readonly outer: Rgb; readonly inner: Rgb };
  /** How many pixels of its top are under snow in winter. */
  readonly snowDepth?: number;
  /** Its colours after dark, if it gives off light. */
  readonly nightColorAt?: (x: number, y: number) => Rgb;
}

const OPAQUE = 255;
const SHADOW_COLOR: Rgb = [38, 30, 72];
const SHADOW_ALPHA = 58;

/** One colour and no outline. */
export function flat(shape: Shape, color: Rgb, alpha = OPAQUE): Part {
  return { shape, offsetX: 0, offsetY: 0, alpha, colorAt: () => color };
}

/** Shaded, with no outline: a marking on the part beneath. */
export function patch(shape: Shape, ramp: Ramp, shading: Shading = bevelled): Part {
  return { ...flat(shape, ramp[Tone.base]), colorAt: (x, y) => ramp[shading(shape, x, y)] };
}

/** Shaded and outlined all round. */
export function solid(shape: Shape, ramp: Ramp, shading: Shading = bevelled): Part {
  return { ...patch(shape, ramp, shading), outline: { outer: ramp[Tone.outline], inner: ramp[Tone.outline] } };
}

/** Like `solid`, but with a softer line where it overlaps earlier parts, so that they read as one mass. */
export function merged(shape: Shape, ramp: Ramp, shading: Shading = bevelled): Part {
  return { ...patch(shape, ramp, shading), outline: { outer: ramp[Tone.outline], inner: ramp[Tone.shadow] } };
}

export function shadow(shape: Shape): Part {
  return flat(shape, SHADOW_COLOR, SHADOW_ALPHA);
}

/** The shadow of something round that stands on the origin, thrown a little to the right. */
export function groundShadow(radius: number): Part {
  return shadow(oval(Math.round(radius / 5), 0, radius, Math.max(2, radius * 0.36)));
}

export function moved(x: number, y: number, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, offsetX: part.offsetX + x, offsetY: part.offsetY + y }));
}

/** Paints the parts into a bitmap just large enough for them, anchored on their origin. */
export function assemble(parts: readonly Part[]): Bitmap {
  const bitmap = bitmapSpanning(boundsAround(parts.map(extentOf)));
  for (const part of parts) paint(bitmap, part);
  return bitmap;
}

function extentOf({ shape, offsetX, offsetY, outline }: Part): Bounds {
  const margin = outline ? 1 : 0;
  return {
    left: shape.left + offsetX - margin,
    top: shape.top + offsetY - margin,
    right: shape.right + offsetX + margin,
    bottom: shape.bottom + offsetY + margin,
  };
}

function bitmapSpanning({ left, top, right, bottom }: Bounds): Bitmap {
  return createBitmap(right - left, bottom - top, 0 - left, 0 - top);
}

function paint(target: Bitmap, part: Part): void {
  const { shape, outline } = part;
  const extent = extentOf(part);
  const layer = bitmapSpanning(extent);
  for (let row = 0; row < layer.height; row++) {
    for (let column = 0; column < layer.width; column++) {
      const x = column + extent.left - part.offsetX;
      const y = row + extent.top - part.offsetY;
      if (shape.has(x, y)) {
        setPixel(layer, column, row, part.colorAt(x, y), part.alpha);
      } else if (outline && touches(shape, x, y)) {
        const overlaps = isOpaque(target, column + extent.left, row + extent.top);
        setPixel(layer, column, row, overlaps ? outline.inner : outline.outer);
      }
    }
  }
  stamp(target, layer, target.anchorX, target.anchorY);
}

function touches(shape: Shape, x: number, y: number): boolean {
  return shape.has(x - 1, y) || shape.has(x + 1, y) || shape.has(x, y - 1) || shape.has(x, y + 1);
}

function isOpaque(bitmap: Bitmap, x: number, y: number): boolean {
  return bitmap.pixels[((y + bitmap.anchorY) * bitmap.width + x + bitmap.anchorX) * 4 + 3] === OPAQUE;
}

/** A picture that is drawn when first asked for, and is the same `Bitmap` ever after. */
export type Sprite = () => Bitmap;

export function sprite(design: () => readonly Part[]): Sprite {
  let bitmap: Bitmap | undefined;
  return () => {
    bitmap ??= assemble(design());
    return bitmap;
  };
}
