import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { isDying } from "@builazoo/shared/rules/animals/animal";
import { bury } from "../systems/deaths.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** An elder in its last hours dies now, with its owner beside it. */
export function bidFarewell(zoo: Zoo, { animal_id }: CommandOf<"bid_farewell">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  if (!isDying(found.animal)) return refuse("not_dying");

  const events: ZooEvent[] = [];
  bury(zoo, new Map([[found.animal, "old_age"]]), events);
  return accept(...events);
}
