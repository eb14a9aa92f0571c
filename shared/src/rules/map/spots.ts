import { CITY_SPOTS, distanceBetween, type Point, spotAtRadius, spotPosition } from "./geography.ts";

/** A place where a city stands, or where a zoo may. The higher its number, the further out it lies. */
export interface Spot extends Point {
  readonly number: number;
}

/** No point of the map is further than this from a spot. */
const WIDEST_GAP = 200;

export function spotNumbered(number: number): Spot {
  const { x, y } = spotPosition(number);
  return { x, y, number };
}

export function isCitySpot({ number }: Spot): boolean {
  return number % CITY_SPOTS.every === CITY_SPOTS.first;
}

/** Innermost first. */
export function spotsWithin(point: Point, range: number): Spot[] {
  const radius = distanceBetween(point, { x: 0, y: 0 });
  // Positions are rounded, so a spot may lie a little off its own ring.
  const first = Math.max(0, Math.floor(spotAtRadius(radius - range - 1)));
  const last = spotAtRadius(radius + range + 1);
  const found: Spot[] = [];
  for (let number = first; number <= last; number++) {
    const spot = spotNumbered(number);
    if (distanceBetween(spot, point) <= range) found.push(spot);
  }
  return found;
}

/** The spot on which a zoo or a city stands. */
export function spotUnder(place: Point): Spot {
  const [spot] = nearestFirst(spotsWithin(place, WIDEST_GAP), place);
  if (!spot) throw new RangeError(`There is no spot near ${place.x}, ${place.y}`);
  return spot;
}

export function nearestFirst<Place extends Point>(places: readonly Place[], point: Point): Place[] {
  return [...places].sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
}
