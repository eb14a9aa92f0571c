import { type Bitmap, createBitmap } from "../../bitmap.ts";
import type { Model } from "../rig/model.ts";
import type { Moment } from "../rig/motion.ts";
import { pose } from "../rig/pose.ts";
import { paintSmoothEyes } from "./eyes.ts";
import { cameraAt } from "./frame.ts";
import { viewOf } from "./framing.ts";
import { TONE } from "./index-image.ts";
import { ink, type Pen, ringOf } from "./ink.ts";
import { colorize, type Palette } from "./palette.ts";
import { raycast } from "./raycast.ts";
import { castShadows, shade, smoothTone } from "./shade.ts";

const PORTRAIT_SIZE = 192;
/** Drawn at twice the size and halved, which smooths the edges. */
const CANVAS_SIZE = 2 * PORTRAIT_SIZE;
const SITTING: Moment = { animation: "idle", phase: 0, viewerSide: 1, facesAway: false };
const CAMERA_TILT = 10;
const CAMERA_YAW = 42;
/** Larger than life, so that no part is thickened to stay visible while the frame is measured. */
const MEASURING_ZOOM = 4;

const NIB: Pen["reach"] = [...ringOf(5, 20), ...ringOf(3.5, 12), ...ringOf(2, 8), ...ringOf(1, 4)];
const LINE_OVERLAP_IN_HEAD_UNITS = 0.3;
const SHADOW_DROP_IN_HEAD_UNITS = 0.16;

export function renderPortrait(model: Model, baby: boolean, palette: Palette): Bitmap {
  const yaw = model.portrait?.yaw ?? CAMERA_YAW - (model.bodyTurn ?? 0) / 2;
  const view = viewOf(pose(model, baby, SITTING, cameraAt(CAMERA_TILT, yaw, MEASURING_ZOOM)), model.portrait);
  const enlargement = CANVAS_SIZE / view.side;
  const figure = pose(model, baby, SITTING, cameraAt(CAMERA_TILT, yaw, MEASURING_ZOOM * enlargement));
  const solids = [...figure.head, ...figure.body];
  const anchor = { anchorX: -view.left * enlargement, anchorY: view.top * enlargement };

  const hits = raycast(solids, { width: CANVAS_SIZE, height: CANVAS_SIZE, ...anchor });
  const image = shade(hits, solids, figure.zoom, smoothTone);
  castShadows(image, hits, SHADOW_DROP_IN_HEAD_UNITS * figure.headRadius, figure.headRadius / 2);
  ink(image, hits, { reach: NIB, overlap: LINE_OVERLAP_IN_HEAD_UNITS * figure.headRadius, innerTone: TONE.shadow / 2 });
  paintSmoothEyes(image, hits, figure);
  return colorize(image, palette);
}

/** Averages blocks of four pixels. Clear pixels are black, so they add nothing to a sum. */
export function halve({ width, pixels }: Bitmap): Bitmap {
  const half = createBitmap(PORTRAIT_SIZE, PORTRAIT_SIZE);
  const blockSum = (offset: number): number =>
    (pixels[offset] ?? 0) +
    (pixels[offset + 4] ?? 0) +
    (pixels[offset + 4 * width] ?? 0) +
    (pixels[offset + 4 * width + 4] ?? 0);

  for (let pixel = 0; pixel < PORTRAIT_SIZE * PORTRAIT_SIZE; pixel++) {
    const block = 8 * (Math.floor(pixel / PORTRAIT_SIZE) * width + (pixel % PORTRAIT_SIZE));
    const opacity = blockSum(block + 3);
    if (opacity === 0) continue;
    for (let channel = 0; channel < 3; channel++) {
      half.pixels[4 * pixel + channel] = (255 * blockSum(block + channel)) / opacity;
    }
    half.pixels[4 * pixel + 3] = opacity / 4;
  }
  return half;
}
