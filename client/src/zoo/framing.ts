import type { Point } from "@builazoo/shared/rules/geography";
import type { Terrain } from "@builazoo/shared/rules/terrain";
import type { Size } from "pixi.js";
import { TILE } from "../art/scenery/ground.ts";
import type { Framing } from "../stage/camera.ts";

/** As in `panel.css`: under this width, a panel is a sheet at the bottom rather than a column at the side. */
const NARROW = 720;
const SIDE_PANEL_WIDTH = 372;
/** The share of a narrow screen's height at which the middle of what the sheet leaves free lies. */
const ABOVE_SHEET = 0.26;
const CLOSE_ZOOM = { narrow: 1.75, wide: 2.5 };
/** Left for the bars at the top and the bottom. */
const BARS_HEIGHT = 260;

/** Puts a point in the middle of what an open panel leaves in view. */
export function focusOn({ x, y }: Point, zoomNow: number, screen: Size): Framing {
  const isNarrow = screen.width < NARROW;
  const zoom = Math.max(zoomNow, CLOSE_ZOOM[isNarrow ? "narrow" : "wide"]);
  if (isNarrow) return { x, y: y - TILE / 2 + ((0.5 - ABOVE_SHEET) * screen.height) / zoom, zoom };
  return { x: x + SIDE_PANEL_WIDTH / 2 / zoom, y, zoom };
}

/** Holds every pen and the reception's yard. */
export function wholePlotOf({ pens, yard }: Terrain, screen: Size): Framing {
  const tiles = [...yard, ...pens.flatMap((pen) => pen.tiles)];
  const span = (axis: "x" | "y"): { middle: number; length: number } => {
    const along = tiles.map((tile) => tile[axis]);
    const [from, to] = [Math.min(...along) - 1, Math.max(...along) + 2];
    return { middle: ((from + to) / 2) * TILE, length: (to - from) * TILE };
  };
  const [across, down] = [span("x"), span("y")];
  const zoom = Math.min(screen.width / across.length, (screen.height - BARS_HEIGHT) / down.length);
  return { x: across.middle, y: down.middle, zoom };
}
