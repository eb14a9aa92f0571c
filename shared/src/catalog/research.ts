import { RESEARCH_PRICES } from "../economy.ts";
import { BIOMES, type BiomeKey, biomeOf } from "./biomes.ts";

export interface Project {
  readonly price: number;
  /** Game hours of work, at the first level of research. */
  readonly hours: number;
  readonly after?: ProjectId;
}

export type ProjectId = BiomeKey | "heater" | "cooler" | "exotic_eggs" | "rare_eggs" | "drill";

const A_BIOME: Project = { price: RESEARCH_PRICES.biome, hours: 3 };

/** The keepers' drill is never known for good: it wears off, and can be held again. */
export const DRILL_DAYS = 7;

/** A biome's project lets the zoo paint that ground. */
export const PROJECTS: Readonly<Record<ProjectId, Project>> = {
  heater: { price: RESEARCH_PRICES.heater, hours: 5 },
  cooler: { price: RESEARCH_PRICES.cooler, hours: 5 },
  exotic_eggs: { price: RESEARCH_PRICES.exotic_eggs, hours: 18 },
  rare_eggs: { price: RESEARCH_PRICES.rare_eggs, hours: 60, after: "exotic_eggs" },
  drill: { price: RESEARCH_PRICES.drill, hours: 1 },
  ...(Object.fromEntries(BIOMES.map(({ key }) => [key, A_BIOME])) as Record<BiomeKey, Project>),
};

export const PROJECT_IDS = Object.keys(PROJECTS) as ProjectId[];

/** False for a stored project that has since left the catalogue. */
export function isProject(id: string): id is ProjectId {
  return Object.hasOwn(PROJECTS, id);
}

/** The lawn, and the ground of the zoo's own region. */
export function knownFromTheStart(region: number): ProjectId[] {
  return [...new Set(["meadow", biomeOf(region).key] as const)];
}
