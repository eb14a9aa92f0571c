import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { eventAbout } from "../events.ts";
import { putInYard, trySettling } from "../placement.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function leaveShelter(zoo: Zoo, { animal_id }: CommandOf<"leave_shelter">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (animal.place !== "shelter") return refuse("not_sheltered");

  putInYard(zoo, animal, "reception");
  trySettling(zoo, animal);
  return accept(eventAbout(animal, { type: "animal_moved" }));
}
