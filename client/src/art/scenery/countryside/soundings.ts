import { BIOMES, biomeOf } from "@builazoo/shared/catalog/biomes";
import { type Point, regionAt } from "@builazoo/shared/rules/map/geography";
import { type Spot, spotNumbered, spotsWithin } from "@builazoo/shared/rules/map/spots";
import { REGIONS, type RegionStyle } from "../land/regions.ts";
import { ruggedSwell, swell } from "./swell.ts";

export interface Claim {
  readonly biome: number;
  readonly region: RegionStyle;
}

/** What varies slowly over the land, measured at one point. */
export interface Sounding {
  /** Each biome's hold on the point, and their sum. */
  readonly strengths: readonly number[];
  readonly total: number;
  readonly leader: Claim;
  readonly runnerUp: Claim;
  /** Roughly, map units into a lake, and the half-width of a river if a border ran here. Below 0 there is none. */
  readonly lake: number;
  readonly river: number;
  /** In [0, 1). */
  readonly height: number;
  readonly nearestSpot: Spot;
}

/** In map units: how far a spot's region is felt, and how far noise may push a border. */
const INFLUENCE = { reach: 300, warp: 55 };
const LAKE = { steepness: 130, shiesFromSpotsAt: 130 };
const RIVER = { widest: 11, springsAtRainfall: 0.52, growth: 75 };

/**
 * The rules' regions are polygons, but they count only where a zoo can stand. So each spot spreads its true region
 * around itself like a drop of paint, and the strongest wins: borders come out round, and never cross a house.
 */
export function sounderAround(mapSeed: number, middle: Point, range: number): (x: number, y: number) => Sounding {
  const drops = spotsWithin(middle, range + INFLUENCE.reach + 2 * INFLUENCE.warp).map((spot) => ({
    spot,
    ...claimOf(regionAt(mapSeed, spot.x, spot.y)),
  }));
  const [warpEast, warpSouth] = [ruggedSwell(150, mapSeed + 10), ruggedSwell(150, mapSeed + 20)];
  const hollows = ruggedSwell(230, mapSeed + 30);
  const rainfall = swell(620, mapSeed + 40);
  const heights = ruggedSwell(190, mapSeed + 50);
  const centralSpot = spotNumbered(0);

  return (x, y) => {
    const warpedX = x + INFLUENCE.warp * (2 * warpEast(x, y) - 1);
    const warpedY = y + INFLUENCE.warp * (2 * warpSouth(x, y) - 1);
    const strengths = new Array<number>(BIOMES.length).fill(0);
    let nearestSpot = centralSpot;
    let toSpot = Number.POSITIVE_INFINITY;
    let total = 0;
    let wetness = 0;
    for (const { spot, biome, region } of drops) {
      const east = (spot.x - warpedX) / INFLUENCE.reach;
      const south = (spot.y - warpedY) / INFLUENCE.reach;
      const closeness = 1 - east * east - south * south;
      if (closeness <= 0) continue;
      const strength = closeness * closeness * closeness;
      strengths[biome] = (strengths[biome] ?? 0) + strength;
      total += strength;
      wetness += strength * region.wetness;
      const distance = lengthOf(spot.x - x, spot.y - y);
      if (distance < toSpot) nearestSpot = spot;
      toSpot = Math.min(toSpot, distance);
    }
    const leader = strongest(strengths);
    const shyness = Math.max(0, 1 - toSpot / LAKE.shiesFromSpotsAt) ** 2;
    return {
      strengths,
      total,
      leader: claimOf(leader),
      runnerUp: claimOf(strongest(strengths, leader)),
      lake: LAKE.steepness * (wetness / total + hollows(x, y) - 1 - shyness),
      river: Math.min(RIVER.widest, RIVER.growth * (rainfall(x, y) - RIVER.springsAtRainfall)),
      height: heights(x, y),
      nearestSpot,
    };
  };
}

/** Several times quicker than `Math.hypot`. */
export function lengthOf(east: number, south: number): number {
  return Math.sqrt(east * east + south * south);
}

function claimOf(biome: number): Claim {
  return { biome, region: REGIONS[biomeOf(biome).key] };
}

function strongest(strengths: readonly number[], except?: number): number {
  let best = except === 0 ? 1 : 0;
  for (let biome = 0; biome < strengths.length; biome++) {
    if (biome !== except && (strengths[biome] ?? 0) > (strengths[best] ?? 0)) best = biome;
  }
  return best;
}
