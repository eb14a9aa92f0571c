import { MAX_OFFERS } from "@builazoo/shared/rules/trade";
import { stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

const ROOM_FOR_BARGAINS = 2;

/** Takes any player's fair offer, so that there is always a buyer, and sells on whatever it has. */
export const trader: Strategy = {
  prize: () => 0,
  treasures: 0,
  selectedLines: 0,
  appraise({ seller }, outlook) {
    if (!seller.is_bot) return { share: 1, reason: "A fair offer, to sell on" };
    const inStock = stockOf(outlook).spare.length + outlook.zoo.trips.length;
    return inStock < ROOM_FOR_BARGAINS ? { share: 0.85, reason: "A bargain, to sell on" } : undefined;
  },
  offers: MAX_OFFERS,
  upgrades: ["truck", "reception", "shop", "truck", "reception", "truck"],
  eggs: { kind: "local", chance: 0.1 },
};
