import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Ground, Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Season } from "@builazoo/shared/rules/time";
import type { Resident } from "./zoo.ts";

/** What every system of one tick shares. */
export interface Moment {
  readonly terrain: Terrain;
  /** For an animal in a pen. */
  readonly groundUnder: (animal: Resident) => Ground;
  readonly season: Season;
  readonly night: boolean;
  /** Whether an animal in danger is taken to the shelter, as it is while its owner is away. */
  readonly sheltering: boolean;
  /** Whether a clash may start or go on, which it does not while the owner is away. */
  readonly clashing: boolean;
  readonly events: ZooEvent[];
}
