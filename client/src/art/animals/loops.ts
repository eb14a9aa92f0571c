import { mix } from "../../numbers.ts";
import type { Bitmap, Rgb } from "../bitmap.ts";
import { type Animation, drawAnimal, type Facing, FRAME_COUNTS, type Look } from "./sprites.ts";

/** Mixed in, since multiplying by blue would only darken a red animal. */
const FLUSHES = { cold: [90, 160, 255], heat: [255, 64, 48] } satisfies Record<string, Rgb>;
const FLUSH_STRENGTH = 0.42;

export type Flush = keyof typeof FLUSHES;

/** Every frame of an animation, blue with cold or red with heat if the animal suffers from either. */
export function drawAnimalLoop(look: Look, animation: Animation, facing: Facing, flush?: Flush): Bitmap[] {
  return Array.from({ length: FRAME_COUNTS[animation] }, (_, index) => {
    const frame = drawAnimal(look, animation, facing, index);
    return flush ? flushed(frame, FLUSHES[flush]) : frame;
  });
}

function flushed(frame: Bitmap, color: Rgb): Bitmap {
  const pixels = frame.pixels.map((value, index) => mix(value, color[index % 4] ?? value, FLUSH_STRENGTH));
  return { ...frame, pixels };
}
