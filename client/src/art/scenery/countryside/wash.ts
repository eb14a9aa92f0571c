import { hash } from "@builazoo/shared/rules/hash";
import { isCitySpot } from "@builazoo/shared/rules/map/spots";
import { mix } from "../../../numbers.ts";
import type { Rgb } from "../../bitmap.ts";
import { rgbOf } from "../../ramp.ts";
import { pick } from "../drawing/chance.ts";
import type { Country } from "./chunk.ts";
import type { Lie } from "./lie.ts";
import { lengthOf } from "./soundings.ts";
import { swell } from "./swell.ts";

/** The colour of the map under its landmarks. x and y are in map units. */
export type Wash = (x: number, y: number, lie: Lie, toRoad: number) => Rgb;

/** All in map units. */
export const ROAD_HALF_WIDTH = 7;
export const FARMLAND_RADIUS = 125;
const YARD = { zoo: 20, city: 52 };
const BORDER_WIDTH = 30;
const FIELD = { length: 46, width: 30, hedge: 2.4 };

const TERRACES = 7;

const SHADE = rgbOf("#4a4468");
const LIGHT = rgbOf("#fff8dc");
const SAND = rgbOf("#f1e3b4");
const DEEP = rgbOf("#3f7fb5");
const ROAD = rgbOf("#f3e2b8");
const VERGE = rgbOf("#8c6c4c");
const COBBLES = rgbOf("#ddd2bd");
const PLANKS = rgbOf("#cfa06a");
const RAIL = rgbOf("#74503c");
const HEDGE = rgbOf("#55874f");
const CROPS: readonly Rgb[] = ["#ecd070", "#9cc462", "#c9a070", "#c4d274", "#e6bd62"].map(rgbOf);

export function washFor({ mapSeed, frontier }: Country): Wash {
  const blots = swell(11, mapSeed + 60);

  function ground(x: number, y: number, { region, neighbour, toBorder, offshore, height, slope }: Lie): Rgb {
    const blot = blots(x, y);
    const bleed = Math.max(0, Math.round(3 * (1 - toBorder / BORDER_WIDTH) + blot - 0.5));
    const color = blended(region.ground, neighbour.ground, bleed / 6.5);
    if (offshore > -3 - 3 * blot) return blended(color, SAND, 0.7);

    const terrace = Math.floor(TERRACES * height);
    const isUnderLedge = Math.floor(TERRACES * (height + 3 * slope)) > terrace;
    const lit = blended(color, terrace < 3 ? SHADE : LIGHT, 0.045 * Math.abs(terrace - 3));
    if (isUnderLedge && blot > 0.22) return blended(lit, SHADE, 0.11);
    const speck = hash(x >> 2, y, mapSeed);
    return speck < 0.018 ? blended(lit, speck < 0.011 ? SHADE : LIGHT, 0.13) : lit;
  }

  return (x, y, lie, toRoad) => {
    if (lie.offshore > -2 && toRoad < ROAD_HALF_WIDTH + 1) return bridge(x, y, toRoad);
    if (lie.offshore > 0) return blended(water(x, y, lie), SHADE, toRoad < ROAD_HALF_WIDTH + 4 ? 0.22 : 0);

    const isCity = isCitySpot(lie.nearestSpot);
    const hasYard = isCity || (lie.toSpot < 2 * YARD.zoo && lie.nearestSpot.number <= frontier);
    const toYard = hasYard ? toYardOf(x, y, lie) + 4 * blots(x, y) : Number.POSITIVE_INFINITY;
    const toPaving = Math.min(toRoad - ROAD_HALF_WIDTH, toYard);
    if (toPaving < -2) {
      return blended(isCity && toYard < 0 ? COBBLES : ROAD, VERGE, hash(x >> 2, y, 1) < 0.1 ? 0.16 : 0);
    }
    const land = ground(x, y, lie);
    if (toPaving < 0) return blended(land, VERGE, 0.62);
    return isCity && lie.offshore < -7 && toPaving > 4 ? farmed(land, x, y, lie) : land;
  };
}

function blended(from: Rgb, to: Rgb, amount: number): Rgb {
  if (amount === 0) return from;
  return [mix(from[0], to[0], amount), mix(from[1], to[1], amount), mix(from[2], to[2], amount)];
}

/** The oval where a spot's roads meet. */
function toYardOf(x: number, y: number, { nearestSpot }: Lie): number {
  const radius = isCitySpot(nearestSpot) ? YARD.city : YARD.zoo;
  return lengthOf(0.7 * (x - nearestSpot.x), y - nearestSpot.y - radius / 4) - radius;
}

function water(x: number, y: number, { region, neighbour, toBorder, offshore }: Lie): Rgb {
  const color = blended(region.water, neighbour.water, Math.max(0, 0.5 - toBorder / 140));
  if (offshore < 1.6) return blended(color, SHADE, 0.34);
  if (offshore < 4.5) return blended(color, LIGHT, 0.36);
  const isWavelet = offshore > 9 && hash((x + 5 * y) >> 3, y) < 0.022;
  if (isWavelet) return blended(color, LIGHT, 0.45);
  return blended(color, DEEP, 0.11 * Math.min(3, Math.floor(offshore / 13)));
}

function bridge(x: number, y: number, toRoad: number): Rgb {
  return toRoad > ROAD_HALF_WIDTH - 1.5 ? RAIL : blended(PLANKS, RAIL, (x + y) % 8 === 0 ? 0.3 : 0);
}

/** A patchwork around a city, turned its own way for each. */
function farmed(land: Rgb, x: number, y: number, { nearestSpot: city, region }: Lie): Rgb {
  if (!region.isFarmed) return land;
  const slant = hash(city.number, 3) < 0.5 ? 0.5 : -0.5;
  const along = (x - city.x + slant * (y - city.y)) / FIELD.length;
  const across = (y - city.y - slant * (x - city.x)) / FIELD.width;
  const [column, row] = [Math.floor(along), Math.floor(across)];
  const roll = hash(column, row, city.number);
  const remoteness = lengthOf((column + 0.5) * FIELD.length, (row + 0.5) * FIELD.width);
  if (remoteness > FARMLAND_RADIUS * (0.8 + 0.2 * roll)) return land;

  const isHedge = (along - column) * FIELD.length < FIELD.hedge || (across - row) * FIELD.width < FIELD.hedge;
  if (isHedge) return blended(land, HEDGE, 0.55);
  const crop = blended(land, pick(CROPS, hash(row, column, city.number)), 0.75);
  return blended(crop, VERGE, (5 * (across - row)) % 1 < 0.34 ? 0.14 : 0);
}
