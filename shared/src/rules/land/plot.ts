import { DECORATIONS } from "../../catalog/decorations.ts";
import { derived } from "../derived.ts";
import { type Area, tilesIn } from "./area.ts";
import type { Placed, Plot, Tile } from "./plot-schemas.ts";

export type * from "./plot-schemas.ts";

/** What covers a tile. Stored data holds these numbers, so they never change. */
export const Cover = { open: 0, path: 1, road: 2, fence: 3, building: 4, yard: 5, nest: 6 } as const;
export type Cover = (typeof Cover)[keyof typeof Cover];

export function isOnPlot(plot: Plot, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < plot.width && y < plot.height;
}

export function tileIndex(plot: Plot, x: number, y: number): number {
  return y * plot.width + x;
}

export function coverAt(plot: Plot, x: number, y: number): Cover | undefined {
  return isOnPlot(plot, x, y) ? plot.covers[tileIndex(plot, x, y)] : undefined;
}

export function biomeAt(plot: Plot, x: number, y: number): number {
  const biome = isOnPlot(plot, x, y) ? plot.biomes[tileIndex(plot, x, y)] : undefined;
  if (biome === undefined) throw new RangeError(`The plot has no tile at ${x}, ${y}`);
  return biome;
}

/** The game measures every distance on a plot as a king moves (Chebyshev). */
export function tilesApart(from: Tile, to: Tile): number {
  return kingsMoves(from.x - to.x, from.y - to.y);
}

/** For the tick's inner loops: `tilesApart` is given so many kinds of object that the engine cannot speed it up. */
export function kingsMoves(across: number, down: number): number {
  return Math.max(Math.abs(across), Math.abs(down));
}

export function hasDevice(plot: Plot, tile: Tile): boolean {
  return [...plot.feeders, ...plot.thermostats].some((device) => tilesApart(device, tile) === 0);
}

/** Open ground with nothing on it. */
export function isBare(plot: Plot, tile: Tile): boolean {
  return coverAt(plot, tile.x, tile.y) === Cover.open && !hasDevice(plot, tile) && !decorationAt(plot, tile);
}

export function areaOf({ x, y, kind }: Placed): Area {
  return { x, y, width: DECORATIONS[kind].width, height: DECORATIONS[kind].height };
}

const decoratedTilesOf = derived(
  (decorations: Plot["decorations"]): ReadonlyMap<string, Placed> =>
    new Map(decorations.flatMap((placed) => tilesIn(areaOf(placed)).map(({ x, y }) => [`${x},${y}`, placed]))),
);

/** The one that covers the tile. */
export function decorationAt({ decorations }: Plot, { x, y }: Tile): Placed | undefined {
  return decorations.length > 0 ? decoratedTilesOf(decorations).get(`${x},${y}`) : undefined;
}

/** Without those that cover any of the tiles. */
export function withoutDecorations(plot: Plot, tiles: readonly Tile[]): Plot {
  const gone = new Set(tiles.map((tile) => decorationAt(plot, tile)));
  return { ...plot, decorations: plot.decorations.filter((placed) => !gone.has(placed)) };
}

/** A copy of one of the plot's row-by-row layers, with a value on these tiles. */
export function withTiles<Value>(plot: Plot, layer: readonly Value[], tiles: readonly Tile[], value: Value): Value[] {
  const changed = [...layer];
  for (const { x, y } of tiles) changed[tileIndex(plot, x, y)] = value;
  return changed;
}

/** A tile that changes its cover loses its style. */
export function withCover(plot: Plot, tiles: readonly Tile[], cover: Cover): Plot {
  const changed = tiles.filter(({ x, y }) => coverAt(plot, x, y) !== cover);
  return {
    ...plot,
    covers: withTiles(plot, plot.covers, changed, cover),
    styles: withTiles(plot, plot.styles, changed, 0),
  };
}

export function withoutDevices(plot: Plot, isGone: (device: Tile) => boolean): Plot {
  const stays = (device: Tile): boolean => !isGone(device);
  return { ...plot, feeders: plot.feeders.filter(stays), thermostats: plot.thermostats.filter(stays) };
}
