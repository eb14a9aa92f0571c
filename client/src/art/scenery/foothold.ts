import { tilesIn } from "@builazoo/shared/rules/land/area";
import { areaOf, Cover, coverAt, type Placed, type Plot } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { TILE } from "./ground.ts";

/** On open ground, a decoration's anchor is so many pixels above its footprint's bottom edge. */
export const FOOT_INSET = 8;
/** On a path it is so many below the top edge, and visitors pass in front of it, or through it. */
const PATH_INSET = 6;

/** Where a decoration's anchor goes, in pixels from the plot's top left corner. */
export function footOf(plot: Plot, placed: Placed): Point {
  const area = areaOf(placed);
  const isOnPath = tilesIn(area).some(({ x, y }) => coverAt(plot, x, y) === Cover.path);
  return {
    x: (area.x + area.width / 2) * TILE,
    y: isOnPath ? area.y * TILE + PATH_INSET : (area.y + area.height) * TILE - FOOT_INSET,
  };
}
