import { derived } from "../derived.ts";
import { hash } from "../hash.ts";
import { CITY_SPOTS, distanceBetween, type Point, spotAtRadius, spotPosition } from "./geography.ts";

export interface City extends Point {
  readonly number: number;
  readonly name: string;
  readonly size: 1 | 2 | 3;
}

/** A city, and how much it counts for one zoo. A zoo's pulls add up to about 1. */
export interface Origin {
  readonly city: City;
  readonly pull: number;
}

const CITIES_PER_ZOO = 3;
/** Always holds that many. */
const CATCHMENT_RANGE = 2500;
/** A part that every city has, so that no site is hopeless, and one that grows with its size and its nearness. */
const PULL = { least: 1 / 6, perSize: 0.2, halvedAt: 500 };

const FIRST_SYLLABLES = "Bel Mont Val Clair Roc Port Aube Font Mar Lor Sel Bri Cor Ver Aln Tor".split(" ");
const LAST_SYLLABLES = "mont ville port ac ford ance ton mer ay court bury ange dale".split(" ");

export function citiesWithin(point: Point, range: number): City[] {
  const radius = distanceBetween(point, { x: 0, y: 0 });
  const numberAt = (edge: number): number => (spotAtRadius(edge) - CITY_SPOTS.first) / CITY_SPOTS.every;
  const found: City[] = [];
  for (let number = Math.max(0, Math.floor(numberAt(radius - range))); number <= numberAt(radius + range); number++) {
    const position = spotPosition(CITY_SPOTS.first + number * CITY_SPOTS.every);
    if (distanceBetween(position, point) <= range) found.push(cityAt(position, number));
  }
  return found;
}

/** The nearest cities, from which a zoo's visitors come. */
export const catchmentOf = derived((zoo: Point): Origin[] =>
  citiesWithin(zoo, CATCHMENT_RANGE)
    .sort((a, b) => distanceBetween(a, zoo) - distanceBetween(b, zoo))
    .slice(0, CITIES_PER_ZOO)
    .map((city) => ({
      city,
      pull: PULL.least + (PULL.perSize * city.size) / (1 + distanceBetween(city, zoo) / PULL.halvedAt),
    })),
);

function cityAt(position: Point, number: number): City {
  // The two lists' lengths share no factor, so a name comes back only after all the others.
  const name = `${FIRST_SYLLABLES[number % FIRST_SYLLABLES.length]}${LAST_SYLLABLES[number % LAST_SYLLABLES.length]}`;
  return { ...position, number, name, size: (1 + Math.floor(3 * hash(number, 0))) as City["size"] };
}
