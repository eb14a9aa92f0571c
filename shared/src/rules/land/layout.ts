import { biomeNamed } from "../../catalog/biomes.ts";
import { BUILDINGS } from "../../catalog/buildings.ts";
import { FACILITIES } from "../../catalog/facilities.ts";
import { type Area, contains, inset, outlineOf, tilesIn } from "./area.ts";
import { Cover, isBare, isOnPlot, type Plot, type Tile, tileIndex, withCover } from "./plot.ts";

// The plan that every plot starts from. A plot grows to the east and the south, so no tile ever changes its place.

const ROAD_ROW = 20;
const RECEPTION_YARD: Area = { x: 10, y: 15, width: 8, height: 5 };
const NESTS: Area = { x: 4, y: 16, width: 3, height: 3 };
const FIRST_BUILDINGS: Plot["buildings"] = [
  { kind: "nursery", x: 1, y: 17 },
  { kind: "shop", x: 7, y: 17 },
  { kind: "reception", x: 19, y: 17 },
  { kind: "lab", x: 22, y: 17 },
  { kind: "research", x: 25, y: 17 },
];
const PATHS: readonly Area[] = [
  ...[7, 14, 28].map((y) => ({ x: 1, y, width: 44, height: 1 })),
  ...[9, 18, 27, 36].map((x) => ({ x, y: 7, width: 1, height: 22 })),
];

/** Where the truck waits between trips. */
export const TRUCK_STOP: Tile = { x: 14, y: ROAD_ROW };
/** Where visitors come in from the road. */
export const GATES = { west: { x: 9, y: ROAD_ROW - 1 }, east: { x: 18, y: ROAD_ROW - 1 } } as const;
/** Where the first keeper waits for work; the others line up to the east. */
export const KEEPERS_POST: Tile = { x: 19, y: 15 };

export function footprintOf({ kind, x, y }: Plot["buildings"][number]): Area {
  return { x, y, ...BUILDINGS[kind] };
}

/** The yard's fence and the gates, which no works may touch. */
export function isProtected(tile: Tile): boolean {
  return contains(RECEPTION_YARD, tile) || Object.values(GATES).some(({ x, y }) => x === tile.x && y === tile.y);
}

/** The plot of a new zoo, before its first pen. */
export function emptyPlot(): Plot {
  const layers = { width: 0, height: 0, biomes: [], covers: [], styles: [] };
  const nothing: Plot = { ...layers, feeders: [], thermostats: [], buildings: [], decorations: [], plates: [] };
  const fixtures: [readonly Tile[], Cover][] = [
    [FIRST_BUILDINGS.map(footprintOf).flatMap(tilesIn), Cover.building],
    [outlineOf(RECEPTION_YARD), Cover.fence],
    [tilesIn(inset(RECEPTION_YARD)), Cover.yard],
    [tilesIn(NESTS), Cover.nest],
  ];
  const land: Plot = { ...grownPlot(nothing, FACILITIES.plot[0]), buildings: FIRST_BUILDINGS };
  return fixtures.reduce((plot, [tiles, cover]) => withCover(plot, tiles, cover), land);
}

/** New land comes with its stretch of road and its paths, which are joined up across the old edge where that is bare. */
export function grownPlot(plot: Plot, { width, height }: Pick<Area, "width" | "height">): Plot {
  const biomes = resizedLayer(plot, plot.biomes, { width, height }, biomeNamed("meadow").id);
  const covers = resizedLayer(plot, plot.covers, { width, height }, Cover.open);
  const styles = resizedLayer(plot, plot.styles, { width, height }, 0);
  const road = tilesIn({ x: 0, y: ROAD_ROW, width, height: 1 });
  const grown = withCover({ ...plot, width, height, biomes, covers, styles }, road, Cover.road);

  const isShortOfEdge = (within: Plot, { x, y }: Tile): boolean => isOnPlot(within, x + 1, y + 1);
  const isNew = (tile: Tile): boolean => isShortOfEdge(grown, tile) && !isShortOfEdge(plot, tile);
  const paths = PATHS.flatMap(tilesIn).filter((tile) => isNew(tile) && isBare(grown, tile));
  return withCover(grown, paths, Cover.path);
}

/** One of a plot's row-by-row layers, as it is on a larger plot. */
export function resizedLayer<Value>(
  plot: Plot,
  layer: readonly Value[],
  size: Pick<Area, "width" | "height">,
  filler: Value,
): Value[] {
  return tilesIn({ x: 0, y: 0, ...size }).map(({ x, y }) =>
    isOnPlot(plot, x, y) ? (layer[tileIndex(plot, x, y)] ?? filler) : filler,
  );
}
