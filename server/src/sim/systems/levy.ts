import { LEVY } from "@builazoo/shared/economy";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";

export function payLevy(zoo: Zoo): void {
  if (zoo.worldTick % TICKS_PER_DAY !== 0 || zoo.coins <= LEVY.above) return;
  spend(zoo, Math.floor(((zoo.coins - LEVY.above) * LEVY.percent) / 100), "levy");
}
