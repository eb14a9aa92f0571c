import { biomeOf } from "../../catalog/biomes.ts";
import type { ProjectId } from "../../catalog/research.ts";
import { SPECIES } from "../../catalog/species.ts";
import { READY_PEN } from "../../economy.ts";
import { type Area, contains, inset, outlineOf, tilesIn } from "./area.ts";
import { THERMOSTAT_RANGE } from "./climate.ts";
import type { Breed } from "./housing.ts";
import {
  Cover,
  coverAt,
  decorationAt,
  hasDevice,
  type Plot,
  type Thermostat,
  type Tile,
  withCover,
  withoutDecorations,
  withoutDevices,
  withTiles,
} from "./plot.ts";
import { groundAt, terrainOf } from "./terrain.ts";

// The pen that one tap builds for an animal.

/** Fence included. Inside it, no two animals are ever more than 5 tiles apart. */
const PEN_SIZE = { width: 8, height: 6 };

/** Between the plan's paths, in the order in which they are built on: nearest to the gates first. */
const PLANNED_SITES: readonly Area[] = [8, 1, 22, 29].flatMap((y) =>
  [10, 19, 1, 28, 37].map((x) => ({ x, y, ...PEN_SIZE })),
);

/** What a pen is made of, wherever it stands. */
export interface PenDesign {
  readonly biome: number;
  readonly thermostat: Pick<Thermostat, "kind" | "level"> | null;
}

export function penDesignFor({ type, colorId }: Breed): PenDesign {
  const level = SPECIES[type].idealTemperature;
  const natural = biomeOf(colorId).temperature;
  if (level === natural) return { biome: colorId, thermostat: null };
  return { biome: colorId, thermostat: { kind: level > natural ? "heater" : "cooler", level } };
}

/** What the zoo has not researched is bought in, so that no animal ever waits on research for a home. */
export function priceOfPen({ biome, thermostat }: PenDesign, known: readonly string[]): number {
  const parts: ProjectId[] = [biomeOf(biome).key, ...(thermostat ? [thermostat.kind] : [])];
  const boughtIn = parts.filter((part) => !known.includes(part)).length;
  return READY_PEN.price + (thermostat ? READY_PEN.thermostat : 0) + boughtIn * READY_PEN.surcharge;
}

/** Those without decorations come first. */
export function freePenSites(plot: Plot): Area[] {
  const decorations = (site: Area): number => Number(tilesIn(site).some((tile) => decorationAt(plot, tile)));
  return PLANNED_SITES.filter((site) => isFree(plot, site)).sort((a, b) => decorations(a) - decorations(b));
}

/** On a planned site; or else on any free land; or else in place of a pen of the same size that is empty. */
export function nextPenSite(plot: Plot, animals: readonly Tile[]): Area | undefined {
  const anywhere = (): Area[] => tilesIn({ ...plot, x: 0, y: 0 }).map((corner) => ({ ...corner, ...PEN_SIZE }));
  const isVacated = (site: Area): boolean =>
    outlineOf(site).every(({ x, y }) => coverAt(plot, x, y) === Cover.fence) &&
    tilesIn(inset(site)).every(({ x, y }) => coverAt(plot, x, y) === Cover.open) &&
    !animals.some((animal) => contains(site, animal)) &&
    hasOwnClimate(plot, site);
  return freePenSites(plot)[0] ?? anywhere().find((site) => isFree(plot, site)) ?? PLANNED_SITES.find(isVacated);
}

/** Decorations that are in the way of its fence, its feeder or its thermostat are put away. */
export function withPen(plot: Plot, site: Area, design: PenDesign): Plot {
  const ground = inset(site);
  const cleared = withoutDevices(withCover(plot, outlineOf(site), Cover.fence), (device) => contains(site, device));
  // On the second row, from where its range stops short of a pen that stands fence to fence with this one.
  const thermostats = design.thermostat ? [{ x: ground.x + 3, y: ground.y + 1, ...design.thermostat }] : [];
  const feeder = { x: ground.x + 1, y: ground.y };
  return {
    ...withoutDecorations(cleared, [...outlineOf(site), feeder, ...thermostats]),
    biomes: withTiles(plot, plot.biomes, tilesIn(ground), design.biome),
    feeders: [...cleared.feeders, feeder],
    thermostats: [...cleared.thermostats, ...thermostats],
  };
}

function isFree(plot: Plot, site: Area): boolean {
  const isUnused = (tile: Tile): boolean =>
    coverAt(plot, tile.x, tile.y) === Cover.open &&
    !hasDevice(plot, tile) &&
    !groundAt(terrainOf(plot), tile.x, tile.y);
  return isUnused(site) && tilesIn(site).every(isUnused) && hasOwnClimate(plot, site);
}

/** A thermostat outside the fence could make the pen deadly to the animal that it is built for. */
function hasOwnClimate({ thermostats }: Plot, site: Area): boolean {
  const reach = inset(inset(site), -THERMOSTAT_RANGE);
  return thermostats.every((thermostat) => contains(site, thermostat) || !contains(reach, thermostat));
}
