import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Camera } from "./camera.ts";

export const ZOOM_STEP = 1.5;
/** Screen pixels for each press of an arrow. */
const PAN_STEP = 64;

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** Arrows pan, and + and − zoom, unless a field or a panel that scrolls has a use for them. */
export function steer(camera: Camera, press: KeyboardEvent): void {
  const isTaken = press.target instanceof Element && press.target.closest("input, select, .sheet");
  if (isTaken || press.defaultPrevented || press.ctrlKey || press.metaKey || press.altKey) return;
  const [arrow, zoom] = [ARROWS[press.key], ZOOMS[press.key]];
  if (arrow) camera.panBy({ x: arrow.x * PAN_STEP, y: arrow.y * PAN_STEP });
  if (zoom) camera.zoomBy(zoom);
  if (arrow ?? zoom) press.preventDefault();
}
