import { biomeOf } from "../../catalog/biomes.ts";
import type { DecorationKind } from "../../catalog/decorations.ts";
import type { ProjectId } from "../../catalog/research.ts";
import { WORKS_PRICES } from "../../economy.ts";
import type { IntentionOf } from "../../protocol/commands.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { TICKS_PER_HOUR } from "../time.ts";
import { contains, outlineOf, tilesIn } from "./area.ts";
import { type Decorating, type Owned, planDecorating } from "./decorating.ts";
import { footprintOf, isProtected } from "./layout.ts";
import {
  biomeAt,
  Cover,
  coverAt,
  decorationAt,
  hasDevice,
  isBare,
  isOnPlot,
  type Plot,
  type Tile,
  tilesApart,
  withCover,
  withoutDecorations,
  withoutDevices,
  withTiles,
} from "./plot.ts";

// What the player builds by hand. The client shows the same plan that the server then carries out.

type Building = IntentionOf<
  "paint_biome" | "build_fence" | "build_path" | "clear_area" | "place_feeder" | "place_thermostat" | "move_building"
>;

export type Works = Building | Decorating;

/** What a zoo may build. */
export interface Builder {
  readonly researched: readonly string[];
  readonly rank: number;
  readonly owned: Owned;
}

/** So many of the latest works can be undone, each for so long. After that a refund would be a free loan. */
export const UNDO = { strokes: 10, ticks: 5 * TICKS_PER_HOUR };

interface Change {
  readonly plot: Plot;
  /** Those that change. Tiles that are in the way are passed over, and not paid for. */
  readonly tiles: readonly Tile[];
  readonly price: number;
}

/** `bought` is a decoration that the zoo did not own before. */
export type Plan = Change & { readonly ok: true; readonly bought?: DecorationKind };

export function isDecorating(works: Works): works is Decorating {
  return works.type.endsWith("_decoration") || works.type.startsWith("style_");
}

export function planWorks(plot: Plot, works: Works, builder: Builder): Plan | Refusal {
  const { width, height } = "width" in works ? works : { width: 1, height: 1 };
  if (!isOnPlot(plot, works.x, works.y) || !isOnPlot(plot, works.x + width - 1, works.y + height - 1)) {
    return refuse("off_plot");
  }
  if (isDecorating(works)) return planDecorating(plot, works, builder);
  const project = projectFor(works);
  if (project && !builder.researched.includes(project)) return refuse("not_researched");
  const change = changeOf(plot, works);
  return change.tiles.length > 0 ? { ok: true, ...change } : refuse("cannot_build");
}

function projectFor(works: Building): ProjectId | undefined {
  if (works.type === "paint_biome") return biomeOf(works.biome).key;
  return works.type === "place_thermostat" ? works.kind : undefined;
}

function changeOf(plot: Plot, works: Building): Change {
  switch (works.type) {
    case "paint_biome":
      return paintBiome(plot, works);
    case "build_fence": {
      // A gap would leave the pen open, so the decorations in its way are put away.
      const cleared = withoutDecorations(plot, outlineOf(works));
      const tiles = outlineOf(works).filter((tile) => isBare(cleared, tile) || isRemovable(plot, tile, Cover.path));
      return byTheTile(withCover(cleared, tiles, Cover.fence), tiles);
    }
    case "build_path": {
      const tiles = tilesIn(works).filter((tile) => isBare(plot, tile));
      return byTheTile(withCover(plot, tiles, Cover.path), tiles);
    }
    case "clear_area":
      return clearArea(plot, works);
    case "place_feeder":
      return placeFeeder(plot, works);
    case "place_thermostat":
      return placeThermostat(plot, works);
    case "move_building":
      return moveBuilding(plot, works);
  }
}

function paintBiome(plot: Plot, works: IntentionOf<"paint_biome">): Change {
  const tiles = tilesIn(works).filter(
    ({ x, y }) => coverAt(plot, x, y) === Cover.open && biomeAt(plot, x, y) !== works.biome,
  );
  return byTheTile({ ...plot, biomes: withTiles(plot, plot.biomes, tiles, works.biome) }, tiles);
}

function clearArea(plot: Plot, area: IntentionOf<"clear_area">): Change {
  const tiles = tilesIn(area).filter(
    (tile) =>
      hasDevice(plot, tile) ||
      decorationAt(plot, tile) ||
      isRemovable(plot, tile, Cover.fence) ||
      isRemovable(plot, tile, Cover.path),
  );
  const cleared = withoutDevices(withCover(plot, tiles, Cover.open), (device) => contains(area, device));
  return { plot: withoutDecorations(cleared, tiles), tiles, price: 0 };
}

function placeFeeder(plot: Plot, { x, y }: Tile): Change {
  const tiles = isBare(plot, { x, y }) ? [{ x, y }] : [];
  return { plot: { ...plot, feeders: [...plot.feeders, ...tiles] }, tiles, price: WORKS_PRICES.feeder };
}

/** On one of the same kind, it only turns the dial, for nothing. */
function placeThermostat(plot: Plot, { x, y, kind, level }: IntentionOf<"place_thermostat">): Change {
  const present = plot.thermostats.find((other) => other.kind === kind && tilesApart(other, { x, y }) === 0);
  const isPossible = present ? present.level !== level : isBare(plot, { x, y });
  return {
    plot: { ...plot, thermostats: [...plot.thermostats.filter((other) => other !== present), { x, y, kind, level }] },
    tiles: isPossible ? [{ x, y }] : [],
    price: present ? 0 : WORKS_PRICES.thermostat,
  };
}

function moveBuilding(plot: Plot, { kind, x, y }: IntentionOf<"move_building">): Change {
  const old = plot.buildings.filter((building) => building.kind === kind);
  const vacated = withCover(plot, old.map(footprintOf).flatMap(tilesIn), Cover.open);
  const footprint = tilesIn(footprintOf({ kind, x, y }));
  const isElsewhere = old.every((building) => tilesApart(building, { x, y }) > 0);
  const tiles = isElsewhere && footprint.every((tile) => isBare(vacated, tile)) ? footprint : [];
  const buildings = plot.buildings.map((building) => (building.kind === kind ? { kind, x, y } : building));
  return {
    plot: { ...withCover(vacated, tiles, Cover.building), buildings },
    tiles,
    price: WORKS_PRICES.movingABuilding,
  };
}

function isRemovable(plot: Plot, tile: Tile, cover: Cover): boolean {
  return coverAt(plot, tile.x, tile.y) === cover && !isProtected(tile);
}

function byTheTile(plot: Plot, tiles: readonly Tile[]): Change {
  return { plot, tiles, price: Math.ceil(tiles.length / WORKS_PRICES.tilesPerCoin) };
}
