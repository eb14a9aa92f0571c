import { cameraAt, renderFrame } from "../../../animals/render/frame.ts";
import { colorize, type Palette } from "../../../animals/render/palette.ts";
import { type Animation, MATERIALS, type Material, type Model } from "../../../animals/rig/model.ts";
import { pose } from "../../../animals/rig/pose.ts";
import type { Ramp } from "../../../ramp.ts";
import { STONE } from "../../drawing/palette.ts";
import { type Part, solid } from "../../drawing/parts.ts";
import { box } from "../../drawing/shapes.ts";

const CAMERA_TILT = 14;

export interface Carving {
  readonly zoom: number;
  /** Degrees from facing right toward the viewer. */
  readonly yaw: number;
  readonly animation?: Animation;
}

/** All of one stuff, but for the materials that are picked out in another. */
export function madeOf(stuff: Ramp, inlays: Partial<Record<Material, Ramp>>): Palette {
  return MATERIALS.map((material) => inlays[material] ?? stuff);
}

/** An animal's own model as one part, standing on the origin. */
export function sculpture(model: Model, palette: Palette, { zoom, yaw, animation = "idle" }: Carving): Part {
  const moment = { animation, phase: 0, viewerSide: yaw < 90 ? 1 : -1, facesAway: false } as const;
  const figure = pose(model, false, moment, cameraAt(CAMERA_TILT, yaw, zoom));
  const { width, height, anchorX, anchorY, pixels } = colorize(renderFrame(figure), palette);
  const frame = box(-anchorX, -anchorY, width, height);
  const channel = (x: number, y: number, index: number): number =>
    pixels[4 * ((y + anchorY) * width + x + anchorX) + index] ?? 0;
  const isInked = (x: number, y: number): boolean => frame.has(x, y) && channel(x, y, 3) > 0;
  // The render's outline gives way to the part's, so that snow settles inside it.
  const has = (x: number, y: number): boolean =>
    isInked(x, y) && isInked(x - 1, y) && isInked(x + 1, y) && isInked(x, y - 1) && isInked(x, y + 1);
  return {
    ...solid({ ...frame, has }, palette[0] ?? STONE),
    colorAt: (x, y) => [channel(x, y, 0), channel(x, y, 1), channel(x, y, 2)],
  };
}
