import { derived } from "../derived.ts";
import type { Season } from "../time.ts";
import { temperatureAt } from "./climate.ts";
import { platesFor } from "./pen-plates.ts";
import { biomeAt, Cover, coverAt, type PenPlate, type Plot, type Tile, tileIndex } from "./plot.ts";

export const DIRECTIONS: readonly Tile[] = [
  { x: +1, y: 0 },
  { x: 0, y: +1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const TILES_PER_ANIMAL = 3.5;

/** Open ground with nothing but fence all round it. */
export interface Pen {
  readonly plate: PenPlate;
  /** Those that an animal can stand on. */
  readonly tiles: readonly Tile[];
  readonly capacity: number;
  readonly biomes: readonly number[];
  /** Whether one can be walked to from every tile. */
  hasFeeder: boolean;
  /** The extremes over all its tiles and seasons. */
  readonly coldest: number;
  readonly hottest: number;
}

/** A tile as an animal meets it. */
export interface Ground extends Tile {
  /** Its place in the plot's layers. */
  readonly index: number;
  readonly biome: number;
  /** Its temperature in spring and autumn, in summer, and in winter. */
  readonly mild: number;
  readonly summer: number;
  readonly winter: number;
  /** Undefined in the reception's yard. */
  pen: Pen | undefined;
  /** 0 beside a feeder, and infinite where none can be reached. */
  stepsToFeeder: number;
}

/** What follows from a plot, worked out once so that a tick only looks things up. */
export interface Terrain {
  readonly plot: Plot;
  readonly width: number;
  readonly pens: readonly Pen[];
  readonly yard: readonly Tile[];
  readonly nests: readonly Tile[];
  /** By tile index; undefined where no animal can stand. */
  readonly grounds: readonly (Ground | undefined)[];
}

export const terrainOf = derived(survey);

export function groundAt({ width, grounds }: Terrain, x: number, y: number): Ground | undefined {
  return x >= 0 && x < width && y >= 0 ? grounds[y * width + x] : undefined;
}

export function temperatureOf(ground: Ground, season: Season): number {
  if (season === "summer") return ground.summer;
  return season === "winter" ? ground.winter : ground.mild;
}

export function reachesFeeder(terrain: Terrain, { x, y }: Tile): boolean {
  return Number.isFinite(groundAt(terrain, x, y)?.stepsToFeeder);
}

function survey(plot: Plot): Terrain {
  const grounds = Array<Ground | undefined>(plot.covers.length).fill(undefined);
  const addGround = (tile: Tile): Ground => {
    const ground = describeGround(plot, tile);
    grounds[tileIndex(plot, tile.x, tile.y)] = ground;
    return ground;
  };
  const devices = new Set([...plot.feeders, ...plot.thermostats].map(({ x, y }) => tileIndex(plot, x, y)));
  const isFree = ({ x, y }: Tile): boolean => !devices.has(tileIndex(plot, x, y));

  const areas = fencedAreas(plot).filter((area) => area.some(isFree));
  const plates = platesFor(plot, areas);
  const pens = areas.map((area, index) => describePen(area.filter(isFree).map(addGround), plates[index] as PenPlate));
  const yard = tilesCoveredBy(plot, Cover.yard);
  yard.forEach(addGround);

  const terrain: Terrain = { plot, width: plot.width, pens, yard, nests: tilesCoveredBy(plot, Cover.nest), grounds };
  measureStepsToFeeders(terrain);
  for (const pen of pens) pen.hasFeeder = pen.tiles.every((tile) => reachesFeeder(terrain, tile));
  return terrain;
}

function describeGround(plot: Plot, tile: Tile): Ground {
  return {
    x: tile.x,
    y: tile.y,
    index: tileIndex(plot, tile.x, tile.y),
    biome: biomeAt(plot, tile.x, tile.y),
    mild: temperatureAt(plot, tile, "spring"),
    summer: temperatureAt(plot, tile, "summer"),
    winter: temperatureAt(plot, tile, "winter"),
    pen: undefined,
    stepsToFeeder: Number.POSITIVE_INFINITY,
  };
}

function describePen(grounds: readonly Ground[], plate: PenPlate): Pen {
  const pen: Pen = {
    plate,
    tiles: grounds.map(({ x, y }) => ({ x, y })),
    capacity: Math.floor(grounds.length / TILES_PER_ANIMAL),
    biomes: [...new Set(grounds.map((ground) => ground.biome))],
    hasFeeder: false,
    coldest: grounds.reduce(
      (least, { mild, summer, winter }) => Math.min(least, mild, summer, winter),
      Number.POSITIVE_INFINITY,
    ),
    hottest: grounds.reduce(
      (most, { mild, summer, winter }) => Math.max(most, mild, summer, winter),
      Number.NEGATIVE_INFINITY,
    ),
  };
  for (const ground of grounds) ground.pen = pen;
  return pen;
}

function tilesCoveredBy(plot: Plot, wanted: Cover): Tile[] {
  const tiles: Tile[] = [];
  for (let index = plot.covers.indexOf(wanted); index >= 0; index = plot.covers.indexOf(wanted, index + 1)) {
    tiles.push({ x: index % plot.width, y: Math.floor(index / plot.width) });
  }
  return tiles;
}

export function neighboursOf({ x, y }: Tile): Tile[] {
  return DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

export const fencedAreas: (plot: Plot) => readonly (readonly Tile[])[] = derived(floodOpenGround);

/** Floods each stretch of open ground, and keeps those that meet nothing but fence. */
function floodOpenGround(plot: Plot): Tile[][] {
  const seen = new Set<number>();
  const isNew = ({ x, y }: Tile): boolean => seen.size < seen.add(tileIndex(plot, x, y)).size;
  const areas: Tile[][] = [];
  for (const start of tilesCoveredBy(plot, Cover.open)) {
    if (!isNew(start)) continue;
    const area = [start];
    let fenced = true;
    for (const tile of area) {
      for (const next of neighboursOf(tile)) {
        const cover = coverAt(plot, next.x, next.y);
        if (cover !== Cover.open) fenced &&= cover === Cover.fence;
        else if (isNew(next)) area.push(next);
      }
    }
    if (fenced) areas.push(area);
  }
  return areas;
}

function measureStepsToFeeders(terrain: Terrain): void {
  let frontier: readonly Tile[] = terrain.plot.feeders;
  for (let steps = 0; frontier.length > 0; steps++) {
    const reached: Tile[] = [];
    for (const { x, y } of frontier) {
      for (const step of DIRECTIONS) {
        const ground = groundAt(terrain, x + step.x, y + step.y);
        if (!ground || ground.stepsToFeeder <= steps) continue;
        ground.stepsToFeeder = steps;
        reached.push(ground);
      }
    }
    frontier = reached;
  }
}
