import { BIOMES, type BiomeKey, biomeOf } from "@builazoo/shared/catalog/biomes";
import { BUILDINGS } from "@builazoo/shared/catalog/buildings";
import type { Levels } from "@builazoo/shared/catalog/facilities";
import { hash } from "@builazoo/shared/rules/hash";
import { contains, tilesIn } from "@builazoo/shared/rules/land/area";
import { biomeAt, Cover, coverAt, hasDevice, isOnPlot, type Plot, type Tile } from "@builazoo/shared/rules/land/plot";
import { pondsOf } from "@builazoo/shared/rules/land/ponds";
import { neighboursOf } from "@builazoo/shared/rules/land/terrain";
import type { Season } from "@builazoo/shared/rules/time";
import type { Bitmap } from "../bitmap.ts";
import { drawBuilding } from "./buildings/buildings.ts";
import type { Decor } from "./decor.ts";
import { jitter, pick } from "./drawing/chance.ts";
import type { Light } from "./drawing/light.ts";
import type { Sprite } from "./drawing/parts.ts";
import { GROUND_MARGIN, TILE } from "./ground.ts";
import { type Survey, survey, tilesOf } from "./land/survey.ts";
import { drawFence } from "./objects/fence.ts";
import { NATIVES } from "./objects/flora.ts";
import { BARRELS, BENCH, drawLamp, FEEDER, HAY_BALES, THERMOSTATS, WATER_TROUGH } from "./objects/furniture.ts";
import { GARDENS, type Garden } from "./objects/gardens.ts";

/** Something upright. Its anchor goes at x, y, in pixels from the plot's top left corner. */
export interface Prop {
  readonly x: number;
  readonly y: number;
  readonly bitmap: Bitmap;
  readonly light?: Light;
}

interface Site {
  readonly plot: Plot;
  readonly land: Survey;
  readonly season: Season;
  readonly decor: Decor | undefined;
}

/** What lines the near side of a path, repeating along it. */
const WAYSIDE = ["nothing", "nothing", "flowers", "nothing", "lamp", "bench", "nothing", "flowers", "nothing"] as const;

/** How the margin thickens into woods, by tiles away from the plot. */
const MARGIN_BELTS: readonly { plants: keyof Garden; chance: number }[] = [
  { plants: "undergrowth", chance: 0.5 },
  { plants: "orchard", chance: 0.8 },
  { plants: "woodland", chance: 1 },
  { plants: "woodland", chance: 0.9 },
];

const LAWN_CHANCES = { tree: 0.34, undergrowth: 0.46 };
/** How many tiles behind it a tree can hide. */
const TREE_HEIGHT = 2;
/** In tiles, between the plants along the back of a pen. */
const NATIVE_SPACING = 4;

/** Everything upright on a plot and in its margin, from back to front. Equal pictures are the same `Bitmap`. */
export function propsOf(plot: Plot, season: Season, levels: Readonly<Levels>, decor?: Decor): Prop[] {
  const site: Site = { plot, land: survey(plot), season, decor };
  const buildings = plot.buildings.map((building) => buildingProp(building, levels[building.kind], season));
  const landscaping = [
    ...site.land.pens.flatMap((pen) => nativesOf(plot, pen)),
    ...site.land.pens.flatMap((pen) => penLamp(pen, season)),
    ...tilesOf(plot, GROUND_MARGIN)
      .flatMap((tile) => landscapingOn(site, tile))
      .filter((prop) => !buildings.some((building) => standsBehind(prop, building))),
  ];
  const props = [
    ...tilesOf(plot).flatMap((tile) => fenceOn(site, tile)),
    ...plot.feeders.map((tile) => place(FEEDER, tile)),
    ...plot.thermostats.map((tile) => place(THERMOSTATS[tile.kind], tile)),
    ...buildings,
    ...yardSupplies(site),
    ...(decor?.decorate(landscaping, plot, season) ?? landscaping),
  ].sort((a, b) => a.y - b.y);
  return decor?.relight(props) ?? props;
}

/** Stands a picture on a tile, so many pixels from its centre. */
function place(picture: Sprite, { x, y }: Tile, offsetX = 0, offsetY = 0): Prop {
  return { x: (x + 0.5) * TILE + offsetX, y: (y + 0.5) * TILE + offsetY, bitmap: picture() };
}

function lampOn(tile: Tile, season: Season, offsetX: number, offsetY: number): Prop {
  const { bitmap, light } = drawLamp(season);
  return { ...place(() => bitmap, tile, offsetX, offsetY), light };
}

function fenceOn({ plot, land, season, decor }: Site, { x, y }: Tile): Prop[] {
  const isFence = (tile: Tile): boolean => coverAt(plot, tile.x, tile.y) === Cover.fence;
  if (!isFence({ x, y })) return [];
  // Two fences that run side by side are joined at their ends only, or they would look like a ladder.
  const section = {
    biome: biomeBeside(land, { x, y }),
    joinsEast: isFence({ x: x + 1, y }) && !tilesIn({ x, y: y - 1, width: 2, height: 3 }).every(isFence),
    joinsSouth: isFence({ x, y: y + 1 }) && !tilesIn({ x: x - 1, y, width: 3, height: 2 }).every(isFence),
  };
  return [place(() => decor?.drawFenceOn(plot, { x, y }, section, season) ?? drawFence(section, season), { x, y })];
}

function biomeBeside({ terrainAt }: Survey, { x, y }: Tile): BiomeKey | undefined {
  const around = tilesIn({ x: x - 1, y: y - 1, width: 3, height: 3 }).map((tile) => terrainAt(tile.x, tile.y));
  return BIOMES.find(({ key }) => around.includes(key))?.key;
}

function buildingProp({ kind, x, y }: Plot["buildings"][number], level: number, season: Season): Prop {
  const { width, height } = BUILDINGS[kind];
  return { x: (x + width / 2) * TILE, y: (y + height) * TILE - 1, ...drawBuilding(kind, level, season) };
}

/** What stood there would seem to grow out of the roof. */
function standsBehind(prop: Prop, { x, y, bitmap }: Prop): boolean {
  return prop.y < y && prop.y > y - bitmap.anchorY && Math.abs(prop.x - x) < bitmap.anchorX;
}

/** They keep to the very edges of the pen, where they hide no animal. */
function nativesOf(plot: Plot, pen: readonly Tile[]): Prop[] {
  const free = pen.filter((tile) => !hasDevice(plot, tile) && !pondsOf(plot).some((pond) => contains(pond, tile)));
  const backRow = free.filter(({ y }) => y === free[0]?.y);
  const [left, right] = [backRow[0], backRow.at(-1)];
  if (!left || !right) return [];

  const [leftPlant, rightPlant, lowPlant, filler] = NATIVES[biomeOf(biomeAt(plot, left.x, left.y)).key];
  const between = backRow.filter(
    (tile) => tile !== right && (right.x - tile.x) % NATIVE_SPACING === 1 && tile !== left,
  );
  const frontOf = (back: Tile): Tile[] => free.filter(({ x, y }) => x === back.x && y > back.y).slice(-1);
  return [
    place(rightPlant, right, 4, -10),
    ...between.map((tile) => place(filler, tile, -2, -14)),
    ...frontOf(right).map((tile) => place(filler, tile, 12, 12)),
    ...(left === right
      ? []
      : [place(leftPlant, left, -6, -12), ...frontOf(left).map((tile) => place(lowPlant, tile, -10, 6))]),
  ];
}

/** Against the middle of the back fence, from where it lights the animals and hides none. */
function penLamp(pen: readonly Tile[], season: Season): Prop[] {
  const backRow = pen.filter(({ y }) => y === pen[0]?.y);
  const middle = backRow[Math.floor(backRow.length / 2)];
  return middle && backRow.length > NATIVE_SPACING ? [lampOn(middle, season, -TILE / 2, -20)] : [];
}

function yardSupplies({ plot, season }: Site): Prop[] {
  const yard = tilesOf(plot).filter(({ x, y }) => coverAt(plot, x, y) === Cover.yard);
  const [first, last] = [yard[0], yard.at(-1)];
  if (!first || !last) return [];
  return [
    place(HAY_BALES(season), first, -6, -12),
    place(WATER_TROUGH(season), { x: first.x + 3, y: first.y }, -16, -16),
    place(BARRELS(season), { x: last.x, y: first.y }, 12, -14),
    lampOn({ x: first.x, y: last.y }, season, -20, 22),
    lampOn(last, season, 20, 22),
  ];
}

function landscapingOn(site: Site, tile: Tile): Prop[] {
  const { plot, land, season } = site;
  if (land.terrainAt(tile.x, tile.y) !== "lawn") return [];
  if (!isOnPlot(plot, tile.x, tile.y)) return marginPlantOn(site, tile);
  if (coverAt(plot, tile.x, tile.y) !== Cover.open || hasDevice(plot, tile)) return [];
  if (coverAt(plot, tile.x, tile.y - 1) === Cover.path) return waysideOn(tile, season);

  const isClear = ({ x, y }: Tile): boolean =>
    (coverAt(plot, x, y) ?? Cover.open) === Cover.open && land.terrainAt(x, y) === "lawn";
  if (!neighboursOf(tile).every(isClear)) return [];
  // One row more than it hides, since a lamp stands in the row below a path and would shine through the leaves.
  const crown = tilesIn({ x: tile.x - 1, y: tile.y - TREE_HEIGHT - 1, width: 3, height: TREE_HEIGHT + 1 });
  const tree = crown.every(isClear) ? sow(GARDENS[season].orchard, LAWN_CHANCES.tree, tile) : [];
  return tree.length > 0 ? tree : sow(GARDENS[season].undergrowth, LAWN_CHANCES.undergrowth, tile);
}

function waysideOn(tile: Tile, season: Season): Prop[] {
  switch (WAYSIDE[tile.x % WAYSIDE.length]) {
    case "lamp":
      return [lampOn(tile, season, 0, 6)];
    case "bench":
      return [place(BENCH(season), tile, 0, 6)];
    case "flowers":
      return [place(pick(GARDENS[season].flowerBeds, hash(tile.x, tile.y)), tile, 0, 6)];
    default:
      return [];
  }
}

function marginPlantOn({ plot, land, season }: Site, tile: Tile): Prop[] {
  const { x, y } = tile;
  const belt = MARGIN_BELTS[Math.max(-x, -y, x + 1 - plot.width, y + 1 - plot.height) - 1];
  if (!belt) return [];
  const rowsBehind = Array.from({ length: TREE_HEIGHT }, (_, index) => y - index - 1);
  const wouldHideRoad = rowsBehind.some((row) => land.terrainAt(x, row) === "road");
  const garden = GARDENS[season];
  return wouldHideRoad ? sow(garden.undergrowth, belt.chance / 2, tile) : sow(garden[belt.plants], belt.chance, tile);
}

/** Only every other tile is sown, like the dark squares of a chessboard, so plants never pile up. */
function sow(plants: readonly Sprite[], chance: number, tile: Tile): Prop[] {
  const { x, y } = tile;
  if ((x + y) % 2 !== 0 || hash(x, y, 1) >= chance) return [];
  return [place(pick(plants, hash(x, y, 2)), tile, jitter(11, hash(x, y, 3)), jitter(8, hash(x, y, 4)))];
}
