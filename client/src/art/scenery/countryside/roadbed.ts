import type { Point } from "@builazoo/shared/rules/map/geography";
import { courseBetween, roadsNear } from "@builazoo/shared/rules/map/roads";
import { distanceToSegment } from "@builazoo/shared/rules/map/segment";
import { CHUNK_PIXELS, MAP_PIXEL, OVERHANG } from "./chunk.ts";

/** Map units from a pixel of the chunk, or of its overhang, to the middle of the nearest road. */
export type ToRoad = (column: number, row: number) => number;

/** Nothing is drawn differently for a road more than this many pixels away. */
const NOTICED_WITHIN = 14;
const PADDING = OVERHANG + NOTICED_WITHIN;
const SIDE = CHUNK_PIXELS + 2 * PADDING;

/** `corner` is the chunk's top left one, in map units. */
export function surveyRoads(corner: Point, frontier: number): ToRoad {
  const distances = new Float32Array(SIDE * SIDE).fill(NOTICED_WITHIN);
  const half = (CHUNK_PIXELS / 2) * MAP_PIXEL;
  for (const road of roadsNear({ x: corner.x + half, y: corner.y + half }, SIDE * MAP_PIXEL * Math.SQRT1_2, frontier)) {
    const course = courseBetween(...road).map(({ x, y }) => ({
      x: (x - corner.x) / MAP_PIXEL + PADDING,
      y: (y - corner.y) / MAP_PIXEL + PADDING,
    }));
    course.forEach((to, index) => {
      const from = course[index - 1];
      if (from) markStretch(distances, from, to);
    });
  }
  return (column, row) => MAP_PIXEL * (distances[(row + PADDING) * SIDE + column + PADDING] ?? NOTICED_WITHIN);
}

function markStretch(distances: Float32Array, from: Point, to: Point): void {
  const first = (axis: keyof Point): number => Math.max(0, Math.floor(Math.min(from[axis], to[axis])) - NOTICED_WITHIN);
  const last = (axis: keyof Point): number => Math.min(SIDE - 1, Math.max(from[axis], to[axis]) + NOTICED_WITHIN);
  const [left, right, bottom] = [first("x"), last("x"), last("y")];
  for (let y = first("y"); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      distances[y * SIDE + x] = Math.min(distances[y * SIDE + x] ?? 0, distanceToSegment({ x, y }, from, to));
    }
  }
}
