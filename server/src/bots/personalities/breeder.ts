import { BOT_BUYING } from "@builazoo/shared/economy";
import { canPair, isBreedingStock, stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

/** Breeds one more species toward legendaries, and pays well for a better partner. */
export const breeder: Strategy = {
  prize: () => 0,
  treasures: 0,
  selectedLines: 1,
  curiosity: BOT_BUYING.curiosity.breeder,
  appraise({ animal }, situation) {
    const line = stockOf(situation).lines.find((each) => each.aim === "rarity" && isBreedingStock(animal, each));
    if (!line?.founder || !canPair(line.founder, animal)) return undefined;
    return animal.rarity > (line.mate?.rarity ?? 0)
      ? { share: BOT_BUYING.shares.mate, reason: "A rarer partner" }
      : undefined;
  },
  upgrades: ["nursery", "lab", "reception", "shop", "truck"],
  themes: ["cottage", "woodland"],
};
