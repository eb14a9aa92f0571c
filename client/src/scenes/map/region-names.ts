import { distanceBetween, type Point, regionAt } from "@builazoo/shared/rules/map/geography";
import { isCitySpot, type Spot, spotsWithin } from "@builazoo/shared/rules/map/spots";

export interface RegionName extends Spot {
  readonly biome: number;
}

/** Spots of one biome that are this near to each other are in one region. */
const REGION_SPAN = 640;
/** Map units from a settled spot up to a name that clears its house, and down to the middle of its sign. */
const ABOVE_HOUSE = 72;
const DOWN_TO_SIGN = 70;
/** More room than this makes no difference. */
const AMPLE_ROOM = 190;

/** One place in each region where its name can be written: as deep inside it as is clear of signs and cities. */
export function regionNamesNear(point: Point, range: number, mapSeed: number, frontier: number): RegionName[] {
  const spots = spotsWithin(point, range + 2 * REGION_SPAN).map((spot) => ({
    ...spot,
    biome: regionAt(mapSeed, spot.x, spot.y),
  }));
  const signs = spots
    .filter((spot) => spot.number <= frontier || isCitySpot(spot))
    .map(({ x, y, number }) => ({ x, y: y + DOWN_TO_SIGN, number }));
  const candidates = spots
    .filter((spot) => !isCitySpot(spot) && distanceBetween(spot, point) <= range + REGION_SPAN)
    .map((spot) => {
      const place = { ...spot, y: spot.y - (spot.number <= frontier ? ABOVE_HOUSE : 0) };
      const gaps = signs.filter(({ number }) => number !== spot.number).map((sign) => distanceBetween(sign, place));
      const fellows = spots.filter((other) => isSameRegion(other, spot));
      const offCentre = fellows.reduce((sum, other) => sum + distanceBetween(other, spot), 0) / fellows.length;
      return { ...place, merit: Math.min(AMPLE_ROOM, ...gaps) - offCentre / 10 - spot.number / 1e6 };
    });
  return candidates.filter(
    (name) =>
      distanceBetween(name, point) <= range &&
      !candidates.some((rival) => rival.merit > name.merit && isSameRegion(rival, name)),
  );
}

function isSameRegion(a: RegionName, b: RegionName): boolean {
  return a.biome === b.biome && distanceBetween(a, b) <= REGION_SPAN;
}
