import { flat, merged, patch, solid } from "../scenery/drawing/parts.ts";
import { flipped } from "../scenery/drawing/shapes.ts";

/** The kit's ways of painting a shape. People are designed facing east, and the brush turns them. */
export interface Brush {
  readonly flat: typeof flat;
  readonly patch: typeof patch;
  readonly solid: typeof solid;
  readonly merged: typeof merged;
}

export const EASTWARD: Brush = { flat, patch, solid, merged };

/** Flips each shape before it is shaded, so the light still comes from the upper left. */
export const WESTWARD: Brush = {
  flat: (shape, color, alpha) => flat(flipped(shape), color, alpha),
  patch: (shape, ramp, shading) => patch(flipped(shape), ramp, shading),
  solid: (shape, ramp, shading) => solid(flipped(shape), ramp, shading),
  merged: (shape, ramp, shading) => merged(flipped(shape), ramp, shading),
};
