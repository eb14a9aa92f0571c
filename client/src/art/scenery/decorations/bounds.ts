import type { Bounds } from "../drawing/shapes.ts";
import type { Prop } from "../props.ts";

/** Where its picture lies, in pixels from the plot's top left corner. */
export function boundsOf({ x, y, bitmap }: Prop): Bounds {
  const [left, top] = [x - bitmap.anchorX, y - bitmap.anchorY];
  return { left, top, right: left + bitmap.width, bottom: top + bitmap.height };
}

export function overlap(one: Bounds, other: Bounds): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
