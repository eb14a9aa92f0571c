import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Terrain } from "@builazoo/shared/rules/terrain";
import type { Season } from "@builazoo/shared/rules/time";

/** What every system of one tick shares. */
export interface Moment {
  readonly terrain: Terrain;
  readonly season: Season;
  readonly night: boolean;
  /** Whether an animal in danger is taken to the shelter, as it is while its owner is away. */
  readonly sheltering: boolean;
  readonly events: ZooEvent[];
}
