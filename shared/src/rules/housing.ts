import { wheelDistance } from "../catalog/biomes.ts";
import { SPECIES } from "../catalog/species.ts";
import type { Animal } from "./animal.ts";
import { biomeMatch, CROWD } from "./needs.ts";
import { type Tile, tilesApart } from "./plot.ts";
import { groundAt, neighboursOf, type Pen, reachesFeeder, type Terrain } from "./terrain.ts";

/** The two genes that decide where an animal can live: its species for warmth, its colour for ground. */
export type Breed = Pick<Animal, "type" | "colorId">;

/** An animal where it stands. */
export type Dweller = Tile & Pick<Animal, "type">;

/** One level off costs less health than being fed restores; two levels do not. */
const BEARABLE_LEVELS = 1;

/** Whether an animal is fed and stays in good health there, on every tile and in every season. */
export function suits(pen: Pen, breed: Breed): boolean {
  const ideal = SPECIES[breed.type].idealTemperature;
  if (pen.coldest < ideal - BEARABLE_LEVELS || pen.hottest > ideal + BEARABLE_LEVELS) return false;
  return pen.hasFeeder && biomeMatch(groundMismatch(pen, breed)) !== "opposite";
}

/** In the plot's order. */
export function pensWithRoom(terrain: Terrain, animals: readonly Tile[]): Pen[] {
  const counts = new Map<Pen | undefined, number>();
  for (const { x, y } of animals) {
    const pen = groundAt(terrain, x, y)?.pen;
    counts.set(pen, (counts.get(pen) ?? 0) + 1);
  }
  return terrain.pens.filter((pen) => (counts.get(pen) ?? 0) < pen.capacity);
}

export function hasRoom(terrain: Terrain, pen: Pen, animals: readonly Tile[]): boolean {
  return pensWithRoom(terrain, animals).includes(pen);
}

/** Of the suitable pens with room: first for the company that it needs, then for the ground nearest to its colour. */
export function bestPenFor(terrain: Terrain, breed: Breed, others: readonly Dweller[]): Pen | undefined {
  const wrongCompany = (pen: Pen): number => (hasRightCompany(terrain, pen, breed, others) ? 0 : 1);
  return pensWithRoom(terrain, others)
    .filter((pen) => suits(pen, breed))
    .sort((a, b) => wrongCompany(a) - wrongCompany(b) || groundMismatch(a, breed) - groundMismatch(b, breed))[0];
}

export function hasRightCompany(terrain: Terrain, pen: Pen, { type }: Breed, others: readonly Dweller[]): boolean {
  const congeners = others.filter(
    (other) => other.type === type && groundAt(terrain, other.x, other.y)?.pen === pen,
  ).length;
  return SPECIES[type].socialNeed === "social" ? congeners > 0 : congeners < CROWD;
}

/**
 * Where each animal of a pen stands once the plot has changed: on the nearest tile of its old pen that is still in a
 * pen with room, where it can move, and where it can reach a feeder if it could before. Undefined for the reception.
 */
export function placesAfterWorks(before: Terrain, after: Terrain, animals: readonly Tile[]): (Tile | undefined)[] {
  const counts = new Map<Pen, number>();
  return animals.map((animal) => {
    const isLivable = (tile: Tile): boolean => {
      const pen = groundAt(after, tile.x, tile.y)?.pen;
      if (!pen || (counts.get(pen) ?? 0) >= pen.capacity) return false;
      if (reachesFeeder(before, animal) && !reachesFeeder(after, tile)) return false;
      return neighboursOf(tile).some(({ x, y }) => groundAt(after, x, y));
    };
    const oldTiles = groundAt(before, animal.x, animal.y)?.pen?.tiles ?? [];
    const place = oldTiles.toSorted((a, b) => tilesApart(a, animal) - tilesApart(b, animal)).find(isLivable);
    const pen = place && groundAt(after, place.x, place.y)?.pen;
    if (pen) counts.set(pen, (counts.get(pen) ?? 0) + 1);
    return place;
  });
}

function groundMismatch(pen: Pen, breed: Breed): number {
  return pen.biomes.reduce((worst, biome) => Math.max(worst, wheelDistance(biome, breed.colorId)), 0);
}
