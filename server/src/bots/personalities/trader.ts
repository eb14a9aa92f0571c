import { BOT_BUYING } from "@builazoo/shared/economy";
import { MAX_OFFERS } from "@builazoo/shared/rules/market/trade";
import { stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

const ROOM_FOR_BARGAINS = 2;

/** Takes any player's fair offer, so that there is always a buyer, and sells on whatever it has. */
export const trader: Strategy = {
  prize: () => 0,
  treasures: 0,
  selectedLines: 0,
  appraise({ seller }, situation) {
    if (!seller.is_bot) return { share: BOT_BUYING.shares.fromAPlayer, reason: "A fair offer, to sell on" };
    const inStock = stockOf(situation).spare.length + situation.zoo.trips.length;
    return inStock < ROOM_FOR_BARGAINS
      ? { share: BOT_BUYING.shares.bargain, reason: "A bargain, to sell on" }
      : undefined;
  },
  offers: MAX_OFFERS,
  upgrades: ["truck", "reception", "shop", "truck", "reception", "truck"],
  eggs: { kind: "local", chance: 0.1 },
};
