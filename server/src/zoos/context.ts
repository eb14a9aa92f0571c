import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Database } from "../db/database.ts";
import type { HouseRules } from "../sim/tick.ts";
import { type Clock, ticksInRealSeconds } from "../world/clock.ts";
import type { World } from "../world/world.ts";

/** What all the zoos of a process run on. */
export interface ZooContext {
  readonly db: Database;
  readonly world: World;
  readonly rules: HouseRules;
}

const PRESENCE_SECONDS = 5 * 60;
/** Longer than a bot ever goes between two turns, so that it is away only if the server was down. */
const BOT_PRESENCE_TICKS = 4 * TICKS_PER_DAY;

/** The tick up to which an owner who acts now counts as present. */
export function presenceEnd(clock: Clock, { isBot }: { readonly isBot: boolean }): number {
  const ticks = ticksInRealSeconds(clock, PRESENCE_SECONDS);
  return clock.now() + (isBot ? Math.max(ticks, BOT_PRESENCE_TICKS) : ticks);
}
