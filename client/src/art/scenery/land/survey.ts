import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { BUILDINGS } from "@builazoo/shared/catalog/buildings";
import { biomeAt, Cover, coverAt, type Plot, type Tile, tileIndex } from "@builazoo/shared/rules/land/plot";
import { fencedAreas } from "@builazoo/shared/rules/land/terrain";
import type { TerrainKey } from "./terrains.ts";

/** What the scenery needs to know about a plot, and the plot does not store. */
export interface Survey {
  /** The open tiles of each fenced pen, in reading order. */
  readonly pens: readonly (readonly Tile[])[];
  /** Answers for the margin too. A fence's own tile is lawn. */
  readonly terrainAt: (x: number, y: number) => TerrainKey;
}

export function survey(plot: Plot): Survey {
  const pens = fencedAreas(plot).map((area) => area.toSorted((a, b) => a.y - b.y || a.x - b.x));
  const penned = new Set(pens.flat().map(({ x, y }) => tileIndex(plot, x, y)));
  const doorsteps = plot.buildings.map(
    ({ kind, x, y }): Tile => ({ x: x + Math.floor(BUILDINGS[kind].width / 2), y: y + BUILDINGS[kind].height }),
  );

  const openTerrainAt = (x: number, y: number): TerrainKey => {
    const { key } = biomeOf(biomeAt(plot, x, y));
    if (key !== "meadow" || penned.has(tileIndex(plot, x, y))) return key;
    return doorsteps.some((doorstep) => doorstep.x === x && doorstep.y === y) ? "path" : "lawn";
  };

  const terrainAt = (x: number, y: number): TerrainKey => {
    const nearestColumn = Math.min(plot.width - 1, Math.max(0, x));
    if (coverAt(plot, nearestColumn, y) === Cover.road) return "road";
    switch (coverAt(plot, x, y)) {
      case Cover.open:
        return openTerrainAt(x, y);
      case Cover.path:
        return "path";
      case Cover.yard:
      case Cover.nest:
        return "straw";
      default:
        return "lawn";
    }
  };
  return { pens, terrainAt };
}

/** Every tile of the plot and of `margin` tiles around it, in reading order. */
export function tilesOf(plot: Plot, margin = 0): Tile[] {
  const tiles: Tile[] = [];
  for (let y = -margin; y < plot.height + margin; y++) {
    for (let x = -margin; x < plot.width + margin; x++) tiles.push({ x, y });
  }
  return tiles;
}
