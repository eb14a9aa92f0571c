import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Ground, Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Season } from "@builazoo/shared/rules/time";
import type { Resident } from "./zoo.ts";

/** Ticks that pass in one step: a single one, unless the zoo rests. */
export interface Span {
  readonly ticks: number;
  readonly terrain: Terrain;
  readonly events: ZooEvent[];
}

/** What every system of one tick shares. */
export interface Moment extends Span {
  /** For an animal in a pen. */
  readonly groundUnder: (animal: Resident) => Ground;
  readonly season: Season;
  readonly night: boolean;
  /** Whether an animal in danger is taken to the shelter, as it is while its owner is away. */
  readonly sheltering: boolean;
  /** Whether a clash may start or go on, which it does not while the owner is away. */
  readonly clashing: boolean;
}
