import { BOT_BUYING } from "@builazoo/shared/economy";
import type { Strategy } from "../strategy.ts";

/** Hunts for bargains to sell on, and is the first to hear of a player's offer. */
export const trader: Strategy = {
  prize: () => 0,
  treasures: 0,
  selectedLines: 0,
  curiosity: BOT_BUYING.curiosity.trader,
  appraise: () => ({ share: BOT_BUYING.shares.bargain, reason: "A bargain, to sell on" }),
  upgrades: ["truck", "reception", "shop", "lab"],
  themes: ["seaside", "fairground", "highland"],
};
