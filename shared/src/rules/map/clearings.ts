import { distanceBetween, type Point, regionAt } from "./geography.ts";
import { courseBetween, roadsNear } from "./roads.ts";
import { isCitySpot, nearestFirst, spotNumbered, spotsWithin, spotUnder } from "./spots.ts";

// A reserve lies between the spots, so that it takes no zoo's site.

/** What a place covers on the map with its sign, in map units from where it stands. */
interface Footprint {
  readonly halfWidth: number;
  readonly above: number;
  readonly below: number;
}

const FOOTPRINTS = {
  zoo: { halfWidth: 108, above: 46, below: 128 },
  city: { halfWidth: 100, above: 70, below: 156 },
  reserve: { halfWidth: 56, above: 48, below: 70 },
} satisfies Record<string, Footprint>;

const MIDDLE: Point = { x: 0, y: 0 };
/** Clearings are sought round so many of the innermost spots, at these distances and in so many directions. */
const SEARCH = { spots: 80, distances: [140, 155, 170, 185], directions: 48, neighbours: 300 };
const FROM_A_ROAD = 48;
const FROM_ANOTHER_RESERVE = 200;

export interface Land {
  readonly mapSeed: number;
  /** From the middle of the map to its outermost zoo. */
  readonly settledRadius: number;
  /** Where the other reserves are. */
  readonly taken: readonly Point[];
}

/** The innermost free clearing in a region of that biome, or the innermost of all if the settled land has none. */
export function clearingFor(biomeId: number, { mapSeed, settledRadius, taken }: Land): Point {
  const places = Array.from({ length: SEARCH.spots }, (_, number) => placesRound(spotNumbered(number))).flat();
  const free = nearestFirst(places.filter(isClearOfSpots), MIDDLE).filter((place) =>
    taken.every((other) => distanceBetween(place, other) >= FROM_ANOTHER_RESERVE),
  );
  const isSettled = (place: Point): boolean => distanceBetween(spotUnder(place), MIDDLE) <= settledRadius;
  const isAtHome = (place: Point): boolean => regionAt(mapSeed, place.x, place.y) === biomeId && isSettled(place);
  const chosen = [...free.filter(isAtHome), ...free].find(isClearOfRoads);
  if (!chosen) throw new RangeError(`No clearing is left beside ${taken.length} reserves`);
  return chosen;
}

function placesRound({ x, y }: Point): Point[] {
  return SEARCH.distances.flatMap((distance) =>
    Array.from({ length: SEARCH.directions }, (_, direction) => {
      const angle = (2 * Math.PI * direction) / SEARCH.directions;
      return { x: Math.round(x + distance * Math.cos(angle)), y: Math.round(y + distance * Math.sin(angle)) };
    }),
  );
}

/** Of any zoo or city that may ever stand near it. */
function isClearOfSpots(place: Point): boolean {
  const { reserve } = FOOTPRINTS;
  return spotsWithin(place, SEARCH.neighbours).every((spot) => {
    const other = isCitySpot(spot) ? FOOTPRINTS.city : FOOTPRINTS.zoo;
    return (
      Math.abs(spot.x - place.x) >= reserve.halfWidth + other.halfWidth ||
      spot.y - place.y >= reserve.below + other.above ||
      place.y - spot.y >= reserve.above + other.below
    );
  });
}

function isClearOfRoads(place: Point): boolean {
  return roadsNear(place, FROM_A_ROAD, Number.POSITIVE_INFINITY)
    .flatMap(([outer, inner]) => courseBetween(outer, inner))
    .every((point) => distanceBetween(point, place) >= FROM_A_ROAD);
}
