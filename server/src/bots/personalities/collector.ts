import { SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Strategy } from "../strategy.ts";

const SCARCE_UNDER = 8;

/** Fills its album, and gives a home to odd colours and to species that the world is short of. */
export const collector: Strategy = {
  prize(animal, { census }) {
    const shortage = Math.max(0, SCARCE_UNDER - (census.get(animal.type) ?? 0));
    const isOdd = animal.colorId !== SPECIES[animal.type].nativeBiome;
    return stageOf(animal) === "old" ? 0 : shortage + Number(isOdd);
  },
  treasures: 4,
  selectedLines: 0,
  appraise({ animal }, { zoo }) {
    const isKnown = zoo.album[animal.type]?.includes(animal.colorId);
    const isComing = zoo.trips.some((trip) => trip.animal.type === animal.type);
    if (isKnown || isComing) return undefined;
    const { newColor, newSpecies } = BOT_BUYING.shares;
    return { share: animal.type in zoo.album ? newColor : newSpecies, reason: "Missing from its album" };
  },
  offers: 2,
  upgrades: ["lab", "reception", "research", "plot", "shop", "lab", "reception", "plot"],
  eggs: { kind: "exotic", chance: 0.4 },
};
