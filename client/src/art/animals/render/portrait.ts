import { type Bitmap, createBitmap } from "../../bitmap.ts";
import type { Model } from "../rig/model.ts";
import type { Moment } from "../rig/motion.ts";
import { type Figure, pose } from "../rig/pose.ts";
import { paintSmoothEyes } from "./eyes.ts";
import { cameraAt } from "./frame.ts";
import { TONE } from "./index-image.ts";
import { ink, type Pen, ringOf } from "./ink.ts";
import { colorize, type Palette } from "./palette.ts";
import { boundsOf, raycast } from "./raycast.ts";
import { shade, smoothTone } from "./shade.ts";

const PORTRAIT_SIZE = 160;
/** Drawn at twice the size and halved, which smooths the edges. */
const CANVAS_SIZE = 2 * PORTRAIT_SIZE;
const SITTING: Moment = { animation: "idle", phase: 0, viewerSide: 1, facesAway: false };
const CAMERA_TILT = 14;
const CAMERA_YAW = 44;
/** Larger than life, so that no part is thickened to stay visible while the frame is measured. */
const MEASURING_ZOOM = 4;

/** The share of the picture's side left clear on each side of the subject. */
const PADDING = 0.03;
/** A head smaller than this share of its height off the ground grows part of the way to it, so the face reads. */
const SMALLEST_HEAD_SHARE = 0.24;

const NIB: Pen["reach"] = [...ringOf(4, 20), ...ringOf(3, 12), ...ringOf(2, 8), ...ringOf(1, 4)];
const LINE_OVERLAP_IN_HEAD_UNITS = 0.3;

/** A square of camera space. */
interface View {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

export function renderPortrait(natural: Model, baby: boolean, palette: Palette): Bitmap {
  const model = withReadableHead(natural);
  const view = viewOf(pose(model, baby, SITTING, cameraAt(CAMERA_TILT, CAMERA_YAW, MEASURING_ZOOM)));
  const enlargement = CANVAS_SIZE / view.side;
  const figure = pose(model, baby, SITTING, cameraAt(CAMERA_TILT, CAMERA_YAW, MEASURING_ZOOM * enlargement));
  const solids = [...figure.head, ...figure.body];
  const anchor = { anchorX: -view.left * enlargement, anchorY: view.top * enlargement };

  const hits = raycast(solids, { width: CANVAS_SIZE, height: CANVAS_SIZE, ...anchor });
  const image = shade(hits, solids, figure.zoom, smoothTone);
  ink(image, hits, { reach: NIB, overlap: LINE_OVERLAP_IN_HEAD_UNITS * figure.headRadius, innerTone: TONE.shadow / 2 });
  paintSmoothEyes(image, hits, figure);
  return halve(colorize(image, palette));
}

function withReadableHead(model: Model): Model {
  const height = model.torsoHeight + model.headAt[1];
  return { ...model, headSize: Math.max(model.headSize, Math.sqrt(model.headSize * SMALLEST_HEAD_SHARE * height)) };
}

/** Takes in the whole animal, so that the picture needs no frame to hide a cut edge. */
function viewOf({ head, body }: Figure): View {
  const { left, right, top, bottom } = boundsOf([...head, ...body]);
  const side = Math.max(right - left, top - bottom) / (1 - 2 * PADDING);
  return { left: (left + right - side) / 2, top: (top + bottom + side) / 2, side };
}

/** Averages blocks of four pixels. Clear pixels are black, so they add nothing to a sum. */
function halve({ width, pixels }: Bitmap): Bitmap {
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
