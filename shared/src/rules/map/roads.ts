import { hash } from "../hash.ts";
import { distanceBetween, type Point } from "./geography.ts";
import { isCitySpot, nearestFirst, type Spot, spotNumbered, spotsWithin } from "./spots.ts";

// Lanes join the spots of the settled land, out to the frontier: the number of the outermost zoo's spot.
// Beyond it, highways join the cities. Every road leads inward from its first spot, so all are connected.

export type Road = readonly [outer: Spot, inner: Spot];

/** On a sunflower, the numbers of two neighbours differ by a Fibonacci number. */
const NEIGHBOUR_STEPS = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987, 1597, 2584, 4181];
const LONGEST = { lane: 360, highway: 1500 };
/** The share of spots with two lanes inward. Fewer make long detours, and more make a grid. */
const FORK_CHANCE = 0.42;
const COURSE = { step: 8, bend: 0.13, sway: 15, swayLength: 130 };

/** Every road that comes within `range` of a point, and a few that only come close. */
export function roadsNear(point: Point, range: number, frontier: number): Road[] {
  const lanes = spotsWithin(point, range + LONGEST.lane)
    .filter(({ number }) => number <= frontier)
    .flatMap((spot) => lanesInward(spot).map((inner): Road => [spot, inner]));
  const highways = spotsWithin(point, range + LONGEST.highway)
    .filter((spot) => spot.number > frontier && isCitySpot(spot))
    .flatMap((city) => highwaysInward(city, frontier).map((inner): Road => [city, inner]));
  return [...lanes, ...highways];
}

/** The spots that one lane joins to this one. */
export function lanesFrom(spot: Spot): Spot[] {
  const outward = neighboursOf(spot, +1).filter((outer) =>
    lanesInward(outer).some(({ number }) => number === spot.number),
  );
  return [...lanesInward(spot), ...outward];
}

/** The curve of the road between two spots, as close-set points. It is the same curve from either end. */
export function courseBetween(from: Spot, to: Spot): Point[] {
  if (from.number < to.number) return courseBetween(to, from).reverse();
  const length = distanceBetween(from, to);
  const steps = Math.ceil(length / COURSE.step);
  const sways = Math.max(2, Math.round(length / COURSE.swayLength / 1.5));
  const bend = COURSE.bend * (2 * hash(from.number, to.number, 1) - 1);
  const sway = (COURSE.sway / length) * (0.5 + 0.5 * hash(from.number, to.number, 2));
  const [east, south] = [to.x - from.x, to.y - from.y];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / steps;
    const aside = bend * 4 * along * (1 - along) + Math.sign(bend) * sway * Math.sin(sways * Math.PI * along);
    return { x: from.x + along * east - aside * south, y: from.y + along * south + aside * east };
  });
}

function neighboursOf(spot: Spot, direction: 1 | -1): Spot[] {
  return NEIGHBOUR_STEPS.map((step) => spot.number + direction * step)
    .filter((number) => number >= 0)
    .map(spotNumbered)
    .filter((other) => distanceBetween(spot, other) <= LONGEST.lane);
}

/** To one of its two nearest inner neighbours, or to both. Such lanes never cross. */
function lanesInward(spot: Spot): Spot[] {
  const nearest = nearestFirst(neighboursOf(spot, -1), spot).slice(0, 2);
  if (isCitySpot(spot) || hash(spot.number, 1) < FORK_CHANCE) return nearest;
  const chosen = Math.floor(hash(spot.number, 2) * nearest.length);
  return nearest.slice(chosen, chosen + 1);
}

/** To each place further in, unless a third place lies nearer to both. */
function highwaysInward(city: Spot, frontier: number): Spot[] {
  const places = spotsWithin(city, LONGEST.highway).filter(
    (spot) => spot.number < city.number && (spot.number <= frontier || isCitySpot(spot)),
  );
  return places.filter((place) => {
    const length = distanceBetween(city, place);
    return !places.some((third) => distanceBetween(third, city) < length && distanceBetween(third, place) < length);
  });
}
