import { biomeNamed } from "../catalog/biomes.ts";
import { BUILDINGS } from "../catalog/buildings.ts";
import { Cover, coverAt, type Plot, type Thermostat, type Tile, tileIndex } from "./plot.ts";

export interface Area extends Tile {
  readonly width: number;
  readonly height: number;
}

const PLOT_SIZE = { width: 28, height: 22 };
/** Fence included. Inside it, no two animals are ever more than 5 tiles apart. */
const PEN_SIZE = { width: 8, height: 6 };

/** In the order in which they are built on, nearest to the gate first. */
const PEN_SITES: readonly Area[] = [
  { x: 10, y: 8 },
  { x: 19, y: 8 },
  { x: 1, y: 8 },
  { x: 10, y: 1 },
  { x: 19, y: 1 },
  { x: 1, y: 1 },
].map((corner) => ({ ...corner, ...PEN_SIZE }));

const PATHS: readonly Area[] = [
  { x: 1, y: 7, width: 26, height: 1 },
  { x: 1, y: 14, width: 26, height: 1 },
  { x: 9, y: 7, width: 1, height: 13 },
  { x: 18, y: 7, width: 1, height: 13 },
];
const ROAD: Area = { x: 0, y: 20, width: PLOT_SIZE.width, height: 1 };
const RECEPTION_YARD: Area = { x: 10, y: 15, width: 8, height: 5 };
const NESTS: Area = { x: 5, y: 17, width: 3, height: 2 };
const FIRST_BUILDINGS: Plot["buildings"] = [
  { kind: "nursery", x: 1, y: 17 },
  { kind: "reception", x: 19, y: 17 },
  { kind: "lab", x: 23, y: 17 },
];

/** Where the truck waits between trips. */
export const TRUCK_STOP: Tile = { x: 14, y: ROAD.y };

/** What a pen is made of, wherever it stands. */
export interface PenDesign {
  readonly biome: number;
  readonly thermostat: Pick<Thermostat, "kind" | "level"> | null;
}

/** The plot of a new zoo, before its first pen. */
export function emptyPlot(): Plot {
  const tiles = PLOT_SIZE.width * PLOT_SIZE.height;
  const plot: Plot = {
    level: 1,
    ...PLOT_SIZE,
    biomes: Array<number>(tiles).fill(biomeNamed("meadow").id),
    covers: Array<Cover>(tiles).fill(Cover.open),
    feeders: [],
    thermostats: [],
    buildings: FIRST_BUILDINGS,
  };
  const lay = (area: Area, cover: Cover): void => fill(plot, plot.covers, area, cover);
  for (const path of PATHS) lay(path, Cover.path);
  for (const building of FIRST_BUILDINGS) lay({ ...building, ...BUILDINGS[building.kind] }, Cover.building);
  lay(ROAD, Cover.road);
  lay(RECEPTION_YARD, Cover.fence);
  lay(inside(RECEPTION_YARD), Cover.yard);
  lay(NESTS, Cover.nest);
  return plot;
}

export function freePenSites(plot: Plot): Area[] {
  return PEN_SITES.filter((site) => coverAt(plot, site.x, site.y) === Cover.open);
}

/** Where the next pen goes: on free land, or else in place of a pen that none of these animals is in. */
export function nextPenSite(plot: Plot, animals: readonly Tile[]): Area | undefined {
  return freePenSites(plot)[0] ?? PEN_SITES.find((site) => !animals.some((animal) => contains(site, animal)));
}

export function contains(area: Area, { x, y }: Tile): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function withPen(plot: Plot, site: Area, design: PenDesign): Plot {
  const biomes = [...plot.biomes];
  const covers = [...plot.covers];
  const ground = inside(site);
  fill(plot, covers, site, Cover.fence);
  fill(plot, covers, ground, Cover.open);
  fill(plot, biomes, ground, design.biome);

  const feeder: Tile = { x: ground.x + 1, y: ground.y };
  const thermostats = design.thermostat ? [{ x: ground.x + 3, y: ground.y, ...design.thermostat }] : [];
  const isElsewhere = (device: Tile): boolean => !contains(site, device);
  return {
    ...plot,
    biomes,
    covers,
    feeders: [...plot.feeders.filter(isElsewhere), feeder],
    thermostats: [...plot.thermostats.filter(isElsewhere), ...thermostats],
  };
}

function inside(fenced: Area): Area {
  return { x: fenced.x + 1, y: fenced.y + 1, width: fenced.width - 2, height: fenced.height - 2 };
}

function fill<Value>(plot: Plot, layer: Value[], area: Area, value: Value): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = tileIndex(plot, area.x, y);
    layer.fill(value, start, start + area.width);
  }
}
