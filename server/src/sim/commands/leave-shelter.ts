import { MEAL } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { HUNGRY_FROM } from "@builazoo/shared/rules/animals/danger";
import { putInYard } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** To the reception, where it stays until its owner moves it. */
export function leaveShelter(zoo: Zoo, { animal_id }: CommandOf<"leave_shelter">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (animal.place !== "shelter") return refuse("not_sheltered");

  // It would otherwise be handed back starving, or failing, to the very pen that did this to it.
  animal.hunger = Math.min(animal.hunger, HUNGRY_FROM - MEAL.relief);
  putInYard(zoo, animal, "reception");
  animal.isHeld = true;
  return accept(eventAbout(animal, { type: "animal_moved" }));
}
