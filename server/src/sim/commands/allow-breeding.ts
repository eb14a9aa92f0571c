import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function allowBreeding(zoo: Zoo, { animal_id, allowed }: CommandOf<"allow_breeding">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;

  found.animal.isBarred = !allowed;
  return accept();
}
