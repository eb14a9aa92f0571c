import { type BiomeKey, biomeOf } from "../../catalog/biomes.ts";
import { derived } from "../derived.ts";
import { hash } from "../hash.ts";
import { type Area, contains, inset, tilesIn } from "./area.ts";
import { biomeAt, decorationAt, type Plot, type Tile, tileIndex } from "./plot.ts";
import { fencedAreas, groundAt, neighboursOf, type Pen, type Terrain } from "./terrain.ts";

const SMALL = { width: 2, height: 2 };
const LARGE = { width: 3, height: 2 };

/** Of each size. Each try walks the whole pen, and a player can make one in which every site fails. */
const SITES_TRIED = 12;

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
  const devices = new Set([...plot.feeders, ...plot.thermostats].map(indexOf));
  const ground = pen.filter((tile) => !devices.has(indexOf(tile)));
  const stretches = stretchesOf(plot, ground);
  const leavesAWayRound = (site: Area): boolean =>
    stretchesOf(
      plot,
      ground.filter((tile) => !contains(site, tile)),
    ) <= stretches;
  const bare = ground.filter((tile) => !decorationAt(plot, tile));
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
      .slice(0, SITES_TRIED)
      .find(({ area }) => leavesAWayRound(area));
    if (site) return { ...site.area, biome };
  }
  return undefined;
}

/** How many pieces these tiles fall into, for one that walks. */
function stretchesOf(plot: Plot, tiles: readonly Tile[]): number {
  const unreached = new Set(tiles.map(({ x, y }) => tileIndex(plot, x, y)));
  const reach = ({ x, y }: Tile): boolean => unreached.delete(tileIndex(plot, x, y));
  let stretches = 0;
  for (const start of tiles) {
    if (!reach(start)) continue;
    stretches++;
    const reached = [start];
    for (const tile of reached) reached.push(...neighboursOf(tile).filter(reach));
  }
  return stretches;
}
