import type { Figure } from "../rig/pose.ts";
import { nested, ORIGIN, type Space, WORLD } from "../rig/space.ts";
import { stampPixelEyes } from "./eyes.ts";
import { type IndexImage, TONE, trim } from "./index-image.ts";
import { despeckle, ink, type Pen, ringOf } from "./ink.ts";
import { boundsOf, raycast } from "./raycast.ts";
import { bandedTone, shade } from "./shade.ts";

const PIXEL_PEN: Pen = { reach: ringOf(1, 4), overlap: 2.2, innerTone: TONE.shadow };
/** Room for the outline. */
const MARGIN = 2;

/** Looks down by `tilt` degrees on an animal that has turned `yaw` degrees from the right toward the viewer. */
export function cameraAt(tilt: number, yaw: number, zoom: number): Space {
  return nested(nested(WORLD, ORIGIN, { roll: tilt }, zoom), ORIGIN, { yaw });
}

/** Pixel art of a figure, on a canvas that is cut to fit it. */
export function renderFrame(figure: Figure): IndexImage {
  const solids = [...figure.head, ...figure.body];
  const { left, right, top, bottom } = boundsOf(solids);
  const anchorX = Math.ceil(-left) + MARGIN;
  const anchorY = Math.ceil(top) + MARGIN;
  const width = anchorX + Math.ceil(right) + MARGIN;
  const height = anchorY + Math.ceil(-bottom) + MARGIN;

  const hits = raycast(solids, { width, height, anchorX, anchorY });
  const image = shade(hits, solids, figure.zoom, bandedTone);
  despeckle(image);
  ink(image, hits, PIXEL_PEN);
  stampPixelEyes(image, hits, figure);
  return trim(image);
}
