import { SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Strategy } from "../strategy.ts";

/** Fills its album faster than any other, new species first, and gives a home to a few odd colours. */
export const collector: Strategy = {
  prize: (animal) => Number(stageOf(animal) !== "old" && animal.colorId !== SPECIES[animal.type].nativeBiome),
  treasures: 2,
  selectedLines: 0,
  curiosity: BOT_BUYING.curiosity.collector,
  appraise: ({ animal }, { zoo }) =>
    animal.type in zoo.album ? undefined : { share: BOT_BUYING.shares.novelty, reason: "A species that it never had" },
  upgrades: ["lab", "reception", "research", "truck", "shop"],
  themes: ["blossom", "highland", "woodland"],
};
