import { wheelDistance } from "../../catalog/biomes.ts";
import type { Natured } from "../../catalog/natures.ts";
import { SPECIES } from "../../catalog/species.ts";
import type { Animal } from "../animals/animal.ts";
import { getsOnWith } from "../animals/friction.ts";
import { biomeMatch, CROWD } from "../animals/needs.ts";
import { type Tile, tilesApart } from "./plot.ts";
import { groundAt, neighboursOf, type Pen, reachesFeeder, type Terrain } from "./terrain.ts";

/** The genes that decide where an animal can live: its species for warmth, its colour for ground, its quirks for company. */
export type Breed = Natured & Pick<Animal, "colorId">;

/** An animal where it stands. */
export type Dweller = Tile & Natured;

export interface Room<Who = Dweller> {
  readonly pen: Pen;
  readonly dwellers: Who[];
}

/** One level off costs less health than being fed restores; two levels do not. */
export const BEARABLE_LEVELS = 1;

/** Whether an animal is fed and stays in good health there, on every tile and in every season. */
export function suits(pen: Pen, breed: Breed): boolean {
  const ideal = SPECIES[breed.type].idealTemperature;
  if (pen.coldest < ideal - BEARABLE_LEVELS || pen.hottest > ideal + BEARABLE_LEVELS) return false;
  return pen.hasFeeder && biomeMatch(groundMismatch(pen, breed)) !== "opposite";
}

/** Each pen with those that stand in it, in the plot's order. */
export function roomsOf<Who extends Tile>(terrain: Terrain, animals: readonly Who[]): Room<Who>[] {
  const rooms = new Map<Pen | undefined, Room<Who>>(terrain.pens.map((pen) => [pen, { pen, dwellers: [] }]));
  for (const animal of animals) rooms.get(groundAt(terrain, animal.x, animal.y)?.pen)?.dwellers.push(animal);
  return [...rooms.values()];
}

export function dwellersIn<Who extends Tile>(terrain: Terrain, pen: Pen, animals: readonly Who[]): Who[] {
  return animals.filter(({ x, y }) => groundAt(terrain, x, y)?.pen === pen);
}

export function vacanciesIn<Who extends Tile>(terrain: Terrain, animals: readonly Who[]): Room<Who>[] {
  return roomsOf(terrain, animals).filter(({ pen, dwellers }) => dwellers.length < pen.capacity);
}

export function hasRoom(terrain: Terrain, pen: Pen, animals: readonly Tile[]): boolean {
  return dwellersIn(terrain, pen, animals).length < pen.capacity;
}

/** No animal is ever put with an enemy but by its owner's hand. */
export function welcomes({ pen, dwellers }: Room, breed: Breed): boolean {
  return suits(pen, breed) && getsOnWith(breed, dwellers);
}

/** A baby takes after either parent, so both need a place. Otherwise the pens would choose its colour, and not its odds. */
export function hasPlaceForBaby(vacancies: readonly Room[], ...parents: readonly Breed[]): boolean {
  return parents.every((parent) => vacancies.some((room) => welcomes(room, parent)));
}

/** Of the pens with room that welcome it: first for the company that it needs, then for the ground nearest to its colour. */
export function bestPenFor(terrain: Terrain, breed: Breed, others: readonly Dweller[]): Pen | undefined {
  const wrongCompany = ({ pen, dwellers }: Room): number => (hasRightCompany(terrain, pen, breed, dwellers) ? 0 : 1);
  const mismatch = ({ pen }: Room): number => groundMismatch(pen, breed);
  return vacanciesIn(terrain, others)
    .filter((room) => welcomes(room, breed))
    .sort((a, b) => wrongCompany(a) - wrongCompany(b) || mismatch(a) - mismatch(b))[0]?.pen;
}

export function hasRightCompany(terrain: Terrain, pen: Pen, { type }: Breed, others: readonly Dweller[]): boolean {
  const congeners = dwellersIn(terrain, pen, others).filter((other) => other.type === type).length;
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

export function groundMismatch(pen: Pen, breed: Breed): number {
  return pen.biomes.reduce((worst, biome) => Math.max(worst, wheelDistance(biome, breed.colorId)), 0);
}
