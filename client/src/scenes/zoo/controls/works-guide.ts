import { type Area, areaBetween, inset } from "@builazoo/shared/rules/land/area";
import { THERMOSTAT_RANGE } from "@builazoo/shared/rules/land/climate";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { Graphics } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import type { Worksite } from "../../../state/worksite.ts";
import { mark } from "./pen-guide.ts";

const WHITE = 0xffffff;
/** White on dark, to show on snow as on grass. */
const OUTLINE = [
  { color: 0x342436, width: 4 },
  { color: WHITE, width: 2 },
];

/** The plot's grid, and on it the tiles that the marked-out works would change. */
export function drawWorksGuide(guide: Graphics, { width, height }: Plot, site: Worksite): void {
  for (let x = 0; x <= width; x++) guide.moveTo(x * TILE, 0).lineTo(x * TILE, height * TILE);
  for (let y = 0; y <= height; y++) guide.moveTo(0, y * TILE).lineTo(width * TILE, y * TILE);
  guide.stroke({ color: WHITE, alpha: 0.3, width: 1 });

  const [corners, cursor] = [site.corners.value, site.cursor.value];
  const [first, second = first] = corners;
  const awaitsOtherCorner = site.takesAnArea.value && corners.length === 1;
  if (cursor) outline(guide, areaBetween(awaitsOtherCorner && first ? first : cursor, cursor));

  const plan = site.plan.value;
  if (!first || !second || !plan) return;
  if (plan.ok) for (const tile of plan.tiles) mark(guide, tile, site.tool.value === "clear" ? "harmful" : "planned");
  else mark(guide, second, "harmful");

  const area = areaBetween(first, second);
  if (site.takesAnArea.value) outline(guide, area);
  if (site.works.value?.type === "place_thermostat") outline(guide, inset(area, -THERMOSTAT_RANGE));
}

export function outline(guide: Graphics, { x, y, width, height }: Area): void {
  for (const style of OUTLINE) guide.rect(x * TILE, y * TILE, width * TILE, height * TILE).stroke(style);
}
