import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { TILE } from "../../art/scenery/ground.ts";

/** Where the feet of something that stands on a tile are: a little in front of its middle. */
export function footingOn({ x, y }: Tile): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.75) * TILE };
}

export function tileAt({ x, y }: Point): Tile {
  return { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
}
