import { BOT_BUYING } from "@builazoo/shared/economy";
import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

const STAR_FROM = 3;
const STARS = 4;

/** Shows the rarest animals that it can get, in the grandest park. */
export const showman: Strategy = {
  prize: ({ rarity }) => (rarity >= STAR_FROM ? rarity : 0),
  treasures: STARS,
  selectedLines: 0,
  curiosity: BOT_BUYING.curiosity.showman,
  appraise({ animal }, situation) {
    const { zoo } = situation;
    if (animal.rarity < STAR_FROM) return undefined;
    const asRare = stockOf(situation).kept.filter(({ rarity }) => rarity >= animal.rarity);
    return asRare.length < STARS && bestPenFor(terrainOf(zoo.plot), animal, zoo.animals)
      ? { share: BOT_BUYING.shares.star, reason: "A star for the show" }
      : undefined;
  },
  upgrades: ["reception", "shop", "plot", "truck", "nursery", "lab"],
  themes: ["palace", "fairground"],
};
