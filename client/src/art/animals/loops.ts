import { mix } from "../../numbers.ts";
import type { Bitmap, Rgb } from "../bitmap.ts";
import { type Animation, drawAnimal, type Facing, FRAME_COUNTS, type Look } from "./sprites.ts";

/** Mixed in, since multiplying by blue would only darken a red animal. */
const FLUSHES = { cold: [70, 150, 255], heat: [255, 64, 48] } satisfies Record<string, Rgb>;
const FLUSH_STRENGTH = 0.6;
/** A pixel darker than this takes a darker flush, so that outlines and markings stay. */
const FULL_FLUSH_FROM = 150;

export type Flush = keyof typeof FLUSHES;

/** Every frame of an animation, blue with cold or red with heat if the animal suffers from either. */
export function drawAnimalLoop(look: Look, animation: Animation, facing: Facing, flush?: Flush): Bitmap[] {
  return Array.from({ length: FRAME_COUNTS[animation] }, (_, index) => {
    const frame = drawAnimal(look, animation, facing, index);
    return flush ? flushed(frame, FLUSHES[flush]) : frame;
  });
}

function flushed(frame: Bitmap, color: Rgb): Bitmap {
  const pixels = frame.pixels.slice();
  for (let start = 0; start < pixels.length; start += 4) {
    const pixel = pixels.subarray(start, start + 3);
    const light = Math.min(1, Math.max(...pixel) / FULL_FLUSH_FROM);
    pixel.set(color.map((tint, channel) => mix(pixel[channel] ?? 0, tint * light, FLUSH_STRENGTH)));
  }
  return { ...frame, pixels };
}
