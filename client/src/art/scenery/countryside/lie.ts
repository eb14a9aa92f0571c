import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Spot } from "@builazoo/shared/rules/map/spots";
import { mix } from "../../../numbers.ts";
import type { RegionStyle } from "../land/regions.ts";
import { MAP_CHUNK, MAP_PIXEL, OVERHANG } from "./chunk.ts";
import { type Claim, lengthOf, type Sounding, sounderAround } from "./soundings.ts";

/** The lie of the land at one point. Distances are in map units, and rough. */
export interface Lie {
  readonly region: RegionStyle;
  /** The region across the nearest border. */
  readonly neighbour: RegionStyle;
  readonly toBorder: number;
  /** How far from the shore: above 0 on water, below on land. */
  readonly offshore: number;
  readonly height: number;
  /** The height gained for each map unit northward. */
  readonly slope: number;
  readonly nearestSpot: Spot;
  readonly toSpot: number;
}

export type LieAt = (x: number, y: number) => Lie;

/** Map units between soundings. Pixels are interpolated, which is several times quicker than sounding each. */
const GRID = 8;
const MARGIN = OVERHANG * MAP_PIXEL;
const SIDE = (MAP_CHUNK + 2 * MARGIN) / GRID + 1;
/** No water comes this near to a spot. */
const DRY_RADIUS = 50;
/** About how far from a border one region's lead over the other would be total. */
const FULL_LEAD = 100;
const CONFLUENCE = 16;

/** For the chunk with this top left corner, and its overhang. */
export function lieOfChunk(mapSeed: number, corner: Point): LieAt {
  const [left, top] = [corner.x - MARGIN, corner.y - MARGIN];
  const halfSide = MAP_CHUNK / 2 + MARGIN;
  const sound = sounderAround(mapSeed, { x: left + halfSide, y: top + halfSide }, Math.SQRT2 * halfSide);
  const soundings = new Array<Sounding | undefined>(SIDE * SIDE);
  const soundingAt = (column: number, row: number): Sounding => {
    soundings[row * SIDE + column] ??= sound(left + column * GRID, top + row * GRID);
    return soundings[row * SIDE + column] as Sounding;
  };

  return (x, y) => {
    const column = Math.floor((x - left) / GRID);
    const row = Math.floor((y - top) / GRID);
    const east = (x - left) / GRID - column;
    const south = (y - top) / GRID - row;
    const nw = soundingAt(column, row);
    const ne = soundingAt(column + 1, row);
    const sw = soundingAt(column, row + 1);
    const se = soundingAt(column + 1, row + 1);
    const { leader, runnerUp, nearestSpot } = nw;
    const lead = between(
      leadAt(nw, leader, runnerUp),
      leadAt(ne, leader, runnerUp),
      leadAt(sw, leader, runnerUp),
      leadAt(se, leader, runnerUp),
      east,
      south,
    );
    const toBorder = FULL_LEAD * Math.abs(lead);
    const toSpot = lengthOf(nearestSpot.x - x, nearestSpot.y - y);
    const lake = between(nw.lake, ne.lake, sw.lake, se.lake, east, south);
    return {
      region: (lead < 0 ? runnerUp : leader).region,
      neighbour: (lead < 0 ? leader : runnerUp).region,
      toBorder,
      offshore: Math.min(flowTogether(lake, nw.river - toBorder), toSpot - DRY_RADIUS),
      height: between(nw.height, ne.height, sw.height, se.height, east, south),
      slope: (nw.height - sw.height) / GRID,
      nearestSpot,
      toSpot,
    };
  };
}

function between(nw: number, ne: number, sw: number, se: number, east: number, south: number): number {
  return mix(mix(nw, ne, east), mix(sw, se, east), south);
}

function leadAt({ strengths, total }: Sounding, leader: Claim, runnerUp: Claim): number {
  return ((strengths[leader.biome] ?? 0) - (strengths[runnerUp.biome] ?? 0)) / total;
}

/** The greater of the two, with the corner rounded off, so that a river widens into its lake. */
function flowTogether(lake: number, river: number): number {
  const overlap = Math.max(0, CONFLUENCE - Math.abs(lake - river));
  return Math.max(lake, river) + (overlap * overlap) / (4 * CONFLUENCE);
}
