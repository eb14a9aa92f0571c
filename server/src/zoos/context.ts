import type { Database } from "../db/database.ts";
import type { HouseRules } from "../sim/tick.ts";
import type { World } from "../world/world.ts";

/** What all the zoos of a process run on. */
export interface ZooContext {
  readonly db: Database;
  readonly world: World;
  readonly rules: HouseRules;
}
