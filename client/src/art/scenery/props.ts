import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { BUILDINGS } from "@builazoo/shared/catalog/buildings";
import { hash } from "@builazoo/shared/rules/hash";
import { biomeAt, Cover, coverAt, hasDevice, isOnPlot, type Plot, type Tile } from "@builazoo/shared/rules/plot";
import { neighboursOf } from "@builazoo/shared/rules/terrain";
import type { Bitmap } from "../bitmap.ts";
import { jitter, pick } from "./drawing/chance.ts";
import type { Sprite } from "./drawing/parts.ts";
import { GROUND_MARGIN, type Survey, survey, TILE, tilesOf } from "./land/survey.ts";
import { BUILDING_SPRITES } from "./objects/buildings.ts";
import { fence } from "./objects/fence.ts";
import { FLOWER_BEDS, NATIVES, ORCHARD, UNDERGROWTH, WOODLAND } from "./objects/flora.ts";
import { BENCH, FEEDER, LAMP, THERMOSTATS } from "./objects/furniture.ts";

/** Something upright. Its anchor goes at x, y, in pixels from the plot's top left corner. */
export interface Prop {
  readonly x: number;
  readonly y: number;
  readonly bitmap: Bitmap;
}

/** What lines the near side of a path, repeating along it. */
const WAYSIDE: readonly (readonly Sprite[])[] = [[], [], [], [], [LAMP], [BENCH], [], FLOWER_BEDS, []];

/** How the margin thickens into woods, by tiles away from the plot. */
const MARGIN_BELTS = [
  { plants: [...UNDERGROWTH, ...FLOWER_BEDS], chance: 0.3 },
  { plants: ORCHARD, chance: 0.6 },
  { plants: WOODLAND, chance: 0.95 },
  { plants: WOODLAND, chance: 0.85 },
] as const;

const LAWN_PLANT_CHANCE = 0.2;
/** How many tiles behind it a tree can hide. */
const TREE_HEIGHT = 2;

/** Everything upright on a plot and in its margin, from back to front. Equal pictures are the same `Bitmap`. */
export function propsOf(plot: Plot): Prop[] {
  const land = survey(plot);
  return [
    ...tilesOf(plot).flatMap((tile) => fenceOn(plot, tile)),
    ...plot.feeders.map((tile) => place(FEEDER, tile)),
    ...plot.thermostats.map((tile) => place(THERMOSTATS[tile.kind], tile)),
    ...plot.buildings.map(buildingProp),
    ...land.pens.flatMap((pen) => nativesOf(plot, pen)),
    ...tilesOf(plot, GROUND_MARGIN).flatMap((tile) => landscapingOn(plot, land, tile)),
  ].sort((a, b) => a.y - b.y);
}

/** Stands a picture on a tile, so many pixels from its centre. */
function place(picture: Sprite, { x, y }: Tile, offsetX = 0, offsetY = 0): Prop {
  return { x: (x + 0.5) * TILE + offsetX, y: (y + 0.5) * TILE + offsetY, bitmap: picture() };
}

function fenceOn(plot: Plot, { x, y }: Tile): Prop[] {
  if (coverAt(plot, x, y) !== Cover.fence) return [];
  const picture = fence(coverAt(plot, x + 1, y) === Cover.fence, coverAt(plot, x, y + 1) === Cover.fence);
  return [place(picture, { x, y })];
}

function buildingProp({ kind, x, y }: Plot["buildings"][number]): Prop {
  const { width, height } = BUILDINGS[kind];
  return { x: (x + width / 2) * TILE, y: (y + height) * TILE - 1, bitmap: BUILDING_SPRITES[kind]() };
}

/** They keep to the very edges of the corner tiles, where they hide no animal. */
function nativesOf(plot: Plot, pen: readonly Tile[]): Prop[] {
  const free = pen.filter((tile) => !hasDevice(plot, tile));
  const backRow = free.filter(({ y }) => y === free[0]?.y);
  const left = backRow[0];
  const right = backRow.at(-1);
  const front = free.findLast(({ x }) => x === left?.x);
  if (!left || !right || !front) return [];

  const [leftPlant, rightPlant, lowPlant] = NATIVES[biomeOf(biomeAt(plot, left.x, left.y)).key];
  return [
    place(rightPlant, right, 4, -10),
    ...(left === right ? [] : [place(leftPlant, left, -6, -12)]),
    ...(front === left ? [] : [place(lowPlant, front, -10, 6)]),
  ];
}

function landscapingOn(plot: Plot, land: Survey, tile: Tile): Prop[] {
  if (land.terrainAt(tile.x, tile.y) !== "lawn") return [];
  if (!isOnPlot(plot, tile.x, tile.y)) return marginPlantOn(plot, land, tile);
  if (coverAt(plot, tile.x, tile.y) !== Cover.open || hasDevice(plot, tile)) return [];

  if (coverAt(plot, tile.x, tile.y - 1) === Cover.path) {
    const choices = WAYSIDE[tile.x % WAYSIDE.length] ?? [];
    return choices.length > 0 ? [place(pick(choices, hash(tile.x, tile.y)), tile, 0, 6)] : [];
  }
  const isCrowded = neighboursOf(tile).some(({ x, y }) => (coverAt(plot, x, y) ?? Cover.open) !== Cover.open);
  return isCrowded ? [] : sow(UNDERGROWTH, LAWN_PLANT_CHANCE, tile);
}

function marginPlantOn(plot: Plot, land: Survey, tile: Tile): Prop[] {
  const { x, y } = tile;
  const belt = MARGIN_BELTS[Math.max(-x, -y, x + 1 - plot.width, y + 1 - plot.height) - 1];
  if (!belt) return [];
  const rowsBehind = Array.from({ length: TREE_HEIGHT }, (_, index) => y - index - 1);
  const wouldHideRoad = rowsBehind.some((row) => land.terrainAt(x, row) === "road");
  return wouldHideRoad ? sow(UNDERGROWTH, belt.chance / 2, tile) : sow(belt.plants, belt.chance, tile);
}

/** Only every other tile is sown, like the dark squares of a chessboard, so plants never pile up. */
function sow(plants: readonly Sprite[], chance: number, tile: Tile): Prop[] {
  const { x, y } = tile;
  if ((x + y) % 2 !== 0 || hash(x, y, 1) >= chance) return [];
  return [place(pick(plants, hash(x, y, 2)), tile, jitter(11, hash(x, y, 3)), jitter(8, hash(x, y, 4)))];
}
