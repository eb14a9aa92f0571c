import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import type { Valley } from "../../art/scenery/wilds/valley.ts";
import { clamp } from "../../numbers.ts";

/** Where a herd roams. */
export interface Range extends Point {
  readonly radius: number;
}

/** Open ground in every valley. */
const HEART: Point = { x: 0, y: 60 };
/** For each of a biome's five species, as shares of the way from the heart of the meadow to its edge. */
const HERDS: readonly Point[] = [
  { x: -0.45, y: -0.7 },
  { x: 0.5, y: -0.5 },
  { x: -0.95, y: 0.3 },
  { x: 0.95, y: 0.4 },
  { x: 0, y: 0.7 },
];
/** In pixels. A few animals stay together, where a phone shows them, and many fill the meadow. */
const SPREAD = { perAnimal: 48, least: 130, most: 380, down: 90 };
const RADIUS = { least: 70, perAnimal: 26, flatness: 0.7 };
const SPOTS_TRIED = 14;
const ROOM_ENOUGH = 56;

/** `species` is its place among the biome's five. */
export function rangeOf(species: number, herdSize: number, population: number): Range {
  const { x, y } = HERDS[species] ?? { x: 0, y: 0 };
  const spread = clamp(SPREAD.perAnimal * Math.sqrt(population), SPREAD.least, SPREAD.most);
  const radius = RADIUS.least + RADIUS.perAnimal * Math.sqrt(herdSize);
  return { x: HEART.x + x * spread, y: HEART.y + y * SPREAD.down, radius };
}

/** Of a few open spots in the range, the one with most room, so that animals do not stand on each other. */
export function roomySpotIn(valley: Valley, { x, y, radius }: Range, taken: readonly Point[]): Point {
  const spots = Array.from({ length: SPOTS_TRIED }, () => {
    const [angle, distance] = [2 * Math.PI * Math.random(), radius * Math.sqrt(Math.random())];
    return { x: x + distance * Math.cos(angle), y: y + RADIUS.flatness * distance * Math.sin(angle) };
  });
  const roomAt = (spot: Point): number => Math.min(ROOM_ENOUGH, ...taken.map((other) => distanceBetween(spot, other)));
  return spots.filter((spot) => valley.isOpen(spot)).sort((a, b) => roomAt(b) - roomAt(a))[0] ?? HEART;
}
