import { z } from "zod";
import {
  DECORATION_KINDS,
  DECORATIONS,
  type DecorationKind,
  FENCE_STYLES,
  isForSale,
  PATH_STYLES,
} from "../../catalog/decorations.ts";
import { DECORATION_TERMS, FENCE_TERMS, PATH_TERMS } from "../../economy.ts";
import type { IntentionOf } from "../../protocol/commands.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { tilesIn } from "./area.ts";
import { isProtected } from "./layout.ts";
import {
  areaOf,
  Cover,
  coverAt,
  decorationAt,
  isBare,
  isOnPlot,
  type Placed,
  type Plot,
  type Tile,
  tileIndex,
  tilesApart,
  withoutDecorations,
  withTiles,
} from "./plot.ts";
import type { Builder, Plan } from "./works.ts";

export type Decorating = IntentionOf<
  "place_decoration" | "move_decoration" | "remove_decoration" | "style_fences" | "style_paths"
>;

/** On one plot at once. */
export const MOST_DECORATIONS = 400;

/** How many of each kind a zoo owns, placed or put away. One that is put away is placed again for nothing. */
export const Owned = z.partialRecord(z.enum(DECORATION_KINDS), z.int().nonnegative());
export type Owned = Readonly<z.infer<typeof Owned>>;

export function countPutAway(plot: Plot, owned: Owned, kind: DecorationKind): number {
  return (owned[kind] ?? 0) - plot.decorations.filter((placed) => placed.kind === kind).length;
}

export function withOwned(owned: Owned, kind: DecorationKind, change: number): Owned {
  return { ...owned, [kind]: (owned[kind] ?? 0) + change };
}

/** It stands wholly on open ground, in a pen or not, or else wholly on a path if it is street furniture. */
export function fitsOn(plot: Plot, placed: Placed): boolean {
  const tiles = tilesIn(areaOf(placed));
  const isFreePath = (tile: Tile): boolean =>
    coverAt(plot, tile.x, tile.y) === Cover.path && !isProtected(tile) && !decorationAt(plot, tile);
  if (DECORATIONS[placed.kind].fitsAPath && tiles.every(isFreePath)) return true;
  return tiles.every((tile) => isBare(plot, tile));
}

export function planDecorating(plot: Plot, works: Decorating, builder: Builder): Plan | Refusal {
  switch (works.type) {
    case "place_decoration":
      return planPlacing(plot, { x: works.x, y: works.y, kind: works.kind }, builder);
    case "move_decoration":
      return planMoving(plot, works, { x: works.to_x, y: works.to_y });
    case "remove_decoration":
      return planRemoving(plot, works);
    case "style_fences":
      return planStyling(
        plot,
        works,
        Cover.fence,
        FENCE_STYLES.indexOf(works.style),
        FENCE_TERMS[works.style],
        builder,
      );
    case "style_paths":
      return planStyling(plot, works, Cover.path, PATH_STYLES.indexOf(works.style), PATH_TERMS[works.style], builder);
  }
}

function planPlacing(plot: Plot, placed: Placed, { rank, owned }: Builder): Plan | Refusal {
  const { kind } = placed;
  if (plot.decorations.length >= MOST_DECORATIONS) return refuse("too_many_decorations");
  if (countPutAway(plot, owned, kind) > 0) return setDown(plot, placed);
  if (!isForSale(kind)) return refuse("no_trophy");
  const [price, rankNeeded] = DECORATION_TERMS[kind];
  if (rank < rankNeeded) return refuse("rank_too_low", `That decoration opens at rank ${rankNeeded}.`);
  const plan = setDown(plot, placed);
  return plan.ok ? { ...plan, price, bought: kind } : plan;
}

function planMoving(plot: Plot, from: Tile, to: Tile): Plan | Refusal {
  const placed = decorationAt(plot, from);
  if (!placed) return refuse("no_decoration");
  if (tilesApart(placed, to) === 0) return refuse("cannot_build");
  return setDown(withoutDecorations(plot, [from]), { ...placed, ...to });
}

function planRemoving(plot: Plot, tile: Tile): Plan | Refusal {
  const placed = decorationAt(plot, tile);
  if (!placed) return refuse("no_decoration");
  return { ok: true, plot: withoutDecorations(plot, [tile]), tiles: tilesIn(areaOf(placed)), price: 0 };
}

function setDown(plot: Plot, placed: Placed): Plan | Refusal {
  const tiles = tilesIn(areaOf(placed));
  if (!tiles.every(({ x, y }) => isOnPlot(plot, x, y))) return refuse("off_plot");
  if (!fitsOn(plot, placed)) return refuse("no_room_there");
  return { ok: true, plot: { ...plot, decorations: [...plot.decorations, placed] }, tiles, price: 0 };
}

function planStyling(
  plot: Plot,
  area: IntentionOf<"style_fences" | "style_paths">,
  cover: Cover,
  style: number,
  [pricePerTile, rankNeeded]: readonly [number, number],
  { rank }: Builder,
): Plan | Refusal {
  if (rank < rankNeeded) return refuse("rank_too_low", `That style opens at rank ${rankNeeded}.`);
  const tiles = tilesIn(area).filter(
    ({ x, y }) => coverAt(plot, x, y) === cover && plot.styles[tileIndex(plot, x, y)] !== style,
  );
  if (tiles.length === 0) return refuse("cannot_build");
  const styles = withTiles(plot, plot.styles, tiles, style);
  return { ok: true, plot: { ...plot, styles }, tiles, price: pricePerTile * tiles.length };
}
