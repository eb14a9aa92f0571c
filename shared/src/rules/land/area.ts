import type { Tile } from "./plot.ts";

/** A rectangle of tiles, by its top left one. */
export interface Area extends Tile {
  readonly width: number;
  readonly height: number;
}

export function contains(area: Area, { x, y }: Tile): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** Smaller by a tile all round, or larger for a negative inset. */
export function inset({ x, y, width, height }: Area, tiles = 1): Area {
  return { x: x + tiles, y: y + tiles, width: width - 2 * tiles, height: height - 2 * tiles };
}

export function areaBetween(a: Tile, b: Tile): Area {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** In reading order. */
export function tilesIn({ x, y, width, height }: Area): Tile[] {
  const tiles: Tile[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) tiles.push({ x: column, y: row });
  }
  return tiles;
}

export function outlineOf(area: Area): Tile[] {
  return tilesIn(area).filter((tile) => !contains(inset(area), tile));
}
