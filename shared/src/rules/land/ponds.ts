import { type BiomeKey, biomeOf } from "../../catalog/biomes.ts";
import { derived } from "../derived.ts";
import { hash } from "../hash.ts";
import { type Area, contains, inset, tilesIn } from "./area.ts";
import { biomeAt, hasDevice, isBare, type Plot, type Tile, tileIndex } from "./plot.ts";
import { fencedAreas, groundAt, neighboursOf, type Pen, type Terrain } from "./terrain.ts";

const SMALL = { width: 2, height: 2 };
const LARGE = { width: 3, height: 2 };

/** The wet biomes, with the sizes that their ponds can have, the preferred one first. */
const POND_SIZES = {
  marsh: [LARGE, SMALL],
  lagoon: [LARGE, SMALL],
  coast: [LARGE, SMALL],
  ice_floe: [LARGE, SMALL],
  salt_lake: [LARGE, SMALL],
  taiga: [SMALL],
} satisfies Partial<Record<BiomeKey, unknown>>;
export type WetBiome = keyof typeof POND_SIZES;

export interface Pond extends Area {
  readonly biome: WetBiome;
}

/** A pen of a wet biome has one, if there is room. It follows from the plot, so the server and the page agree on it. */
export const pondsOf = derived((plot: Plot): Pond[] => fencedAreas(plot).flatMap((pen) => pondIn(plot, pen) ?? []));

export const pondsByPen = derived(
  (terrain: Terrain): ReadonlyMap<Pen | undefined, Pond> =>
    new Map(pondsOf(terrain.plot).map((pond) => [groundAt(terrain, pond.x, pond.y)?.pen, pond])),
);

function isWet(biome: BiomeKey): biome is WetBiome {
  return biome in POND_SIZES;
}

function pondIn(plot: Plot, pen: readonly Tile[]): Pond | undefined {
  const [first] = pen;
  const biome = first && biomeOf(biomeAt(plot, first.x, first.y)).key;
  if (!first || !biome || !isWet(biome)) return undefined;

  const indexOf = ({ x, y }: Tile): number => tileIndex(plot, x, y);
  const fenced = new Set(pen.map(indexOf));
  const bare = pen.filter((tile) => isBare(plot, tile));
  const free = new Set(bare.map(indexOf));
  const isInland = (site: Area): number => Number(tilesIn(inset(site, -1)).every((tile) => fenced.has(indexOf(tile))));
  for (const size of POND_SIZES[biome]) {
    // The back row is left dry for the feeder and the plants. The order does not depend on what stands in the pen, so a
    // pond moves only when something is put in its way.
    const site = bare
      .map((corner): Area => ({ ...corner, ...size }))
      .filter((area) => area.y > first.y && tilesIn(area).every((tile) => free.has(indexOf(tile))))
      .map((area) => ({ area, merit: isInland(area) + hash(area.x, area.y) }))
      .sort((a, b) => b.merit - a.merit)
      .find(({ area }) => leavesAWayRound(plot, pen, area));
    if (site) return { ...site.area, biome };
  }
  return undefined;
}

/** Whether an animal that keeps out of the water can still walk to all the dry ground. */
function leavesAWayRound(plot: Plot, pen: readonly Tile[], pond: Area): boolean {
  const dry = pen.filter((tile) => !contains(pond, tile) && !hasDevice(plot, tile));
  const unreached = new Set(dry.slice(1).map(({ x, y }) => tileIndex(plot, x, y)));
  const reached = dry.slice(0, 1);
  for (const tile of reached) {
    reached.push(...neighboursOf(tile).filter(({ x, y }) => unreached.delete(tileIndex(plot, x, y))));
  }
  return unreached.size === 0;
}
