import type { Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Size } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import { clamp } from "../../../numbers.ts";
import type { Framing, Pose } from "../../../render/camera.ts";

/** As in `panel.css`: under this width, a panel is a sheet at the bottom rather than a column at the side. */
const NARROW = 720;
const SIDE_PANEL_WIDTH = 372;
/** The share of a narrow screen's height at which the middle of what the sheet leaves free lies. */
const ABOVE_SHEET = 0.195;
const CLOSE_ZOOM = { narrow: 1.5, wide: 2.5 };
/** Of the screen, what the bars and the prompt cover. */
const BARS = { top: 64, bottom: 240 };
/** In tiles, the least that a zoo's first view holds: the nests, the first pen, the reception's yard and the truck. */
const FIRST_VIEW = { left: 3.8, width: 14.5, height: 17.5, middle: { x: 14, y: 15 } };

export function firstView(screen: Size): Framing {
  const { left, width, height, middle } = FIRST_VIEW;
  const fit = Math.min(screen.width / width, screen.height / height) / TILE;
  // Pixel art is at its best at a round zoom.
  const zoom = fit > 1 ? Math.round(fit * 4) / 4 : Math.max(fit, 0.75);
  return { x: Math.min(middle.x * TILE, left * TILE + screen.width / 2 / zoom), y: middle.y * TILE, zoom };
}

/** Puts a point in the middle of what an open panel leaves in view. */
export function focusOn({ x, y }: Point, zoomNow: number, screen: Size): Framing {
  const isNarrow = screen.width < NARROW;
  const zoom = Math.max(zoomNow, CLOSE_ZOOM[isNarrow ? "narrow" : "wide"]);
  if (isNarrow) return { x, y: y - TILE / 2 + ((0.5 - ABOVE_SHEET) * screen.height) / zoom, zoom };
  return { x: x + SIDE_PANEL_WIDTH / 2 / zoom, y, zoom };
}

/** The least move that leaves a point clear of the screen's edges, and of the bar of works at its foot. */
export function keepingInView(point: Point, { x, y, zoom, width, height }: Pose): Framing {
  const [across, above, below] = [(0.35 * width) / zoom, (0.3 * height) / zoom, (0.05 * height) / zoom];
  return { x: clamp(x, point.x - across, point.x + across), y: clamp(y, point.y - below, point.y + above), zoom };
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
  const zoom = Math.min(screen.width / across.length, (screen.height - BARS.top - BARS.bottom) / down.length);
  return { x: across.middle, y: down.middle + (BARS.bottom - BARS.top) / 2 / zoom, zoom };
}
