import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import type { Tally } from "@builazoo/shared/catalog/goals";
import { knownFromTheStart } from "@builazoo/shared/catalog/research";
import { countSpecies, countVariants, withVariant } from "@builazoo/shared/rules/animals/album";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { rankOf } from "@builazoo/shared/rules/renown";
import type { Zoo } from "../zoo.ts";
import { publicScores } from "./scores.ts";

/** For an animal that is on the grounds. An egg counts once it hatches. */
export function addToAlbum(zoo: Zoo, { type, colorId, incubation }: Animal): void {
  if (incubation === 0) zoo.album = withVariant(zoo.album, type, colorId);
}

/** How far the zoo has come, by each measure that goals use. */
export function tallyOf(zoo: Zoo): Tally {
  return {
    ...zoo.deeds,
    rank: rankOf(zoo.renown),
    pens: terrainOf(zoo.plot).pens.length,
    upgrades: FACILITY_NAMES.reduce((sum, facility) => sum + zoo.levels[facility] - 1, 0),
    projects: zoo.researched.length - knownFromTheStart(zoo.region).length,
    keepers: zoo.keepers.length,
    visitors: zoo.admitted,
    attractiveness: publicScores(zoo).attractiveness,
    plot_level: zoo.levels.plot,
    rarity: zoo.animals.reduce((best, { rarity, incubation }) => (incubation > 0 ? best : Math.max(best, rarity)), 0),
    species: countSpecies(zoo.album),
    variants: countVariants(zoo.album),
  };
}
