import type { Point } from "./geography.ts";

/** From a point to the nearest point of the straight line between two others, which must differ. */
export function distanceToSegment({ x, y }: Point, from: Point, to: Point): number {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const projection = ((x - from.x) * east + (y - from.y) * south) / (east * east + south * south);
  const along = Math.min(1, Math.max(0, projection));
  return Math.sqrt((from.x + along * east - x) ** 2 + (from.y + along * south - y) ** 2);
}
