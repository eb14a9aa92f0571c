import { BOT_BUYING } from "@builazoo/shared/economy";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { isBreedingStock, stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

/** Breeds one more species toward legendaries, and pays well for a better partner. */
export const breeder: Strategy = {
  prize: () => 0,
  treasures: 0,
  selectedLines: 1,
  appraise({ animal }, situation) {
    const selected = stockOf(situation).lines.slice(0, situation.strategy.selectedLines);
    const line = selected.find(({ species }) => isBreedingStock(animal, species));
    if (!line?.founder || areKin(line.founder, animal)) return undefined;
    return animal.rarity > (line.mate?.rarity ?? 0)
      ? { share: BOT_BUYING.shares.rarerMate, reason: "A rarer partner" }
      : undefined;
  },
  offers: 3,
  upgrades: ["nursery", "reception", "lab", "shop", "nursery", "reception", "nursery"],
  eggs: { kind: "local", chance: 0.15 },
};
