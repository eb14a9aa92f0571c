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

/** The tick up to which an owner who acts now counts as present. */
export function presenceEnd(clock: Clock): number {
  return clock.now() + ticksInRealSeconds(clock, PRESENCE_SECONDS);
}
