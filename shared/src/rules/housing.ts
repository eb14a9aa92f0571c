import { biomeOf, wheelDistance } from "../catalog/biomes.ts";
import { SPECIES } from "../catalog/species.ts";
import type { Animal } from "./animal.ts";
import { PEN_PRICES } from "./costs.ts";
import type { PenDesign } from "./layout.ts";
import { biomeMatch } from "./needs.ts";
import type { Tile } from "./plot.ts";
import { groundAt, type Pen, type Terrain } from "./terrain.ts";

/** The two genes that decide where an animal can live: its species for warmth, its colour for ground. */
export type Breed = Pick<Animal, "type" | "colorId">;

/** One level off costs less health than being fed restores; two levels do not. */
const BEARABLE_LEVELS = 1;

/** Whether a fed animal stays in good health there, on every tile and in every season. */
export function suits(pen: Pen, breed: Breed): boolean {
  const ideal = SPECIES[breed.type].idealTemperature;
  if (pen.coldest < ideal - BEARABLE_LEVELS || pen.hottest > ideal + BEARABLE_LEVELS) return false;
  return biomeMatch(groundMismatch(pen, breed)) !== "opposite";
}

export function occupancy(terrain: Terrain, pen: Pen, animals: readonly Tile[]): number {
  return animals.filter(({ x, y }) => groundAt(terrain, x, y)?.pen === pen).length;
}

/** Of the suitable pens with room, the one whose ground is nearest to the animal's colour. */
export function bestPenFor(terrain: Terrain, breed: Breed, animals: readonly Tile[]): Pen | undefined {
  return terrain.pens
    .filter((pen) => suits(pen, breed) && occupancy(terrain, pen, animals) < pen.capacity)
    .sort((a, b) => groundMismatch(a, breed) - groundMismatch(b, breed))[0];
}

export function penDesignFor({ type, colorId }: Breed): PenDesign {
  const level = SPECIES[type].idealTemperature;
  const natural = biomeOf(colorId).temperature;
  if (level === natural) return { biome: colorId, thermostat: null };
  return { biome: colorId, thermostat: { kind: level > natural ? "heater" : "cooler", level } };
}

export function priceOfPen(design: PenDesign): number {
  return PEN_PRICES.pen + (design.thermostat ? PEN_PRICES.thermostat : 0);
}

function groundMismatch(pen: Pen, breed: Breed): number {
  return Math.max(...pen.biomes.map((biome) => wheelDistance(biome, breed.colorId)));
}
