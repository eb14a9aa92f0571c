import { type Bitmap, createBitmap, stamp } from "../bitmap.ts";
import { type Animation, drawAnimal, type Facing, FRAME_COUNTS, type Look } from "./sprites.ts";

/** Frames side by side, in cells of one width. The anchor is that of each cell. */
export interface Loop {
  readonly strip: Bitmap;
  readonly frameCount: number;
}

/** Keeps a frame from bleeding into the next when it is drawn at an uneven zoom. */
const GUTTER = 1;

export function drawLoop(look: Look, animation: Animation, facing: Facing): Loop {
  const frameCount = FRAME_COUNTS[animation];
  const frames = Array.from({ length: frameCount }, (_, frame) => drawAnimal(look, animation, facing, frame));
  const furthest = (reach: (frame: Bitmap) => number): number => Math.max(...frames.map(reach)) + GUTTER;
  const [left, top] = [furthest(({ anchorX }) => anchorX), furthest(({ anchorY }) => anchorY)];
  const cellWidth = left + furthest(({ width, anchorX }) => width - anchorX);
  const cellHeight = top + furthest(({ height, anchorY }) => height - anchorY);

  const strip = createBitmap(cellWidth * frameCount, cellHeight, left, top);
  for (const [index, frame] of frames.entries()) stamp(strip, frame, index * cellWidth + left, top);
  return { strip, frameCount };
}
