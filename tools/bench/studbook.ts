import { BIOMES } from "@builazoo/shared/catalog/biomes";
import type { Figure } from "./figures.ts";
import type { Served } from "./served.ts";
import type { Owner } from "./stage.ts";
import { type Cost, costOfReading, type StagedWorld, type Visit, visitBoth } from "./two-worlds.ts";
import { benchZoo } from "./zoo.ts";

export const ANIMALS_EACH = 20;
const { animals: KEPT } = benchZoo(ANIMALS_EACH);
const SPECIES = KEPT[0]?.type;
export const UNUSED_COLOR = BIOMES.find(({ id }) => KEPT.every(({ colorId }) => colorId !== id))?.id;

/** Each fills a page in both worlds, or finds nothing in either. Those are the ones that could read every animal. */
const SEARCHES: Readonly<Record<string, (owner: Owner) => string>> = {
  "any animal": () => "",
  "a species": () => `species=${SPECIES}`,
  "a mate": ({ animalId }) => `mate_for=${animalId}`,
  "a variant that none has": () => `species=${SPECIES}&color_id=${UNUSED_COLOR}`,
  "a colour that none has": () => `color_id=${UNUSED_COLOR}`,
  "five stars": () => "least_rarity=5",
  studs: () => "studs=true",
};

async function visit(server: Served, owner: Owner): Promise<Visit> {
  const costs: Record<string, Cost> = {};
  for (const [name, query] of Object.entries(SEARCHES))
    costs[name] = await costOfReading(server, owner, `/api/studbook?${query(owner)}`);
  return costs;
}

export async function measureStudbook(small: StagedWorld, large: StagedWorld): Promise<Figure[]> {
  return (await visitBoth(small, large, visit))("The studbook of", Object.keys(SEARCHES), "ms");
}
