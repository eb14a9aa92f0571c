import { BIOMES } from "../../catalog/biomes.ts";
import { hash } from "../hash.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const CITY_SPOTS = { first: 2, every: 14 };

const SPOT_SPACING = 135;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const REGION_SIZE = 460;

/** Spots wind outward like a sunflower's seeds, so the map stays evenly filled however many zoos there are. */
export function spotPosition(spot: number): Point {
  const radius = SPOT_SPACING * Math.sqrt(spot + 0.5);
  const angle = spot * GOLDEN_ANGLE;
  return { x: Math.round(radius * Math.cos(angle)), y: Math.round(radius * Math.sin(angle)) };
}

/** The spot that lies this far from the middle of the map, with its fraction. */
export function spotAtRadius(radius: number): number {
  return (Math.max(0, radius) / SPOT_SPACING) ** 2 - 0.5;
}

/** A zoo's site is any spot that no city has. */
export function sitePosition(site: number): Point {
  const citiesBefore = Math.floor((site - CITY_SPOTS.first) / (CITY_SPOTS.every - 1)) + 1;
  return spotPosition(site + citiesBefore);
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The biome of the region at a point of the map. Each cell of a grid holds one region's heart; the nearest wins. */
export function regionAt(mapSeed: number, x: number, y: number): number {
  const homeColumn = Math.floor(x / REGION_SIZE);
  const homeRow = Math.floor(y / REGION_SIZE);
  let nearest = Number.POSITIVE_INFINITY;
  let biome = 0;
  for (let row = homeRow - 1; row <= homeRow + 1; row++) {
    for (let column = homeColumn - 1; column <= homeColumn + 1; column++) {
      const dx = (column + 0.15 + 0.7 * hash(column, row, mapSeed)) * REGION_SIZE - x;
      const dy = (row + 0.15 + 0.7 * hash(column, row, mapSeed + 1)) * REGION_SIZE - y;
      if (dx * dx + dy * dy >= nearest) continue;
      nearest = dx * dx + dy * dy;
      biome = biomeOfCell(mapSeed, column, row);
    }
  }
  return biome;
}

/** Any block of four by four cells holds all 15 biomes, so even a small world has every species to trade. */
function biomeOfCell(mapSeed: number, column: number, row: number): number {
  const count = BIOMES.length;
  return ((((mapSeed % count) + column + 4 * row) % count) + count) % count;
}
