import { ANIMAL_PANELS } from "./animals.ts";
import { BOT_PANELS } from "./bots.ts";
import { CONTRACT_PANELS } from "./contracts.ts";
import { ECONOMY_PANELS } from "./economy.ts";
import { MARKET_PANELS } from "./market.ts";
import type { Panel } from "./panel.ts";
import { PLAYER_PANELS } from "./players.ts";

/** After a change to any, `npx tsx tools/grafana/main.ts` remakes Grafana's dashboards. */
export const PANELS: readonly Panel[] = [
  ...ECONOMY_PANELS,
  ...MARKET_PANELS,
  ...CONTRACT_PANELS,
  ...ANIMAL_PANELS,
  ...PLAYER_PANELS,
  ...BOT_PANELS,
];
