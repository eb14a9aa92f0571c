import { FENCE_STYLES } from "@builazoo/shared/catalog/decorations";
import { areaOf, type Placed, type Plot, type Tile, tileIndex } from "@builazoo/shared/rules/land/plot";
import type { Season } from "@builazoo/shared/rules/time";
import { type Bitmap, stamp } from "../../bitmap.ts";
import { footOf } from "../foothold.ts";
import { TILE } from "../ground.ts";
import type { FenceSection } from "../objects/fence.ts";
import type { Prop } from "../props.ts";
import { boundsOf, overlap } from "./bounds.ts";
import { drawDecoration, isFlat } from "./decorations.ts";
import { drawStyledFence } from "./fences.ts";
import { pave } from "./paths.ts";

export { relight } from "./lighting.ts";

/** What stands up to so many pixels behind a footprint would seem to grow out of the decoration. */
const CLEARANCE = 12;

/** Lays the styled paths and the flat decorations on a ground that is anchored at the plot's corner. */
export function decorateGround(ground: Bitmap, plot: Plot, season: Season): void {
  pave(ground, plot);
  for (const placed of plot.decorations.filter(({ kind }) => isFlat(kind)).sort((a, b) => a.y - b.y)) {
    const { bitmap, x, y } = propOf(plot, placed, season);
    stamp(ground, bitmap, ground.anchorX + x, ground.anchorY + y);
  }
}

export function drawFenceOn(plot: Plot, { x, y }: Tile, section: FenceSection, season: Season): Bitmap {
  return drawStyledFence(FENCE_STYLES[plot.styles[tileIndex(plot, x, y)] ?? 0] ?? "plain", section, season);
}

/** The upright decorations, with as much of the landscaping as leaves every decoration in full view. */
export function decorate(landscaping: readonly Prop[], plot: Plot, season: Season): Prop[] {
  const clearings = plot.decorations.map((placed) => ({
    view: boundsOf(propOf(plot, placed, season)),
    back: areaOf(placed).y * TILE - CLEARANCE,
  }));
  const isInTheWay = (prop: Prop): boolean => {
    const bounds = boundsOf(prop);
    return clearings.some(({ view, back }) => prop.y > back && overlap(bounds, view));
  };
  return [
    ...landscaping.filter((prop) => !isInTheWay(prop)),
    ...plot.decorations.filter(({ kind }) => !isFlat(kind)).map((placed) => propOf(plot, placed, season)),
  ];
}

function propOf(plot: Plot, placed: Placed, season: Season): Prop {
  return { ...footOf(plot, placed), ...drawDecoration(placed.kind, season) };
}
