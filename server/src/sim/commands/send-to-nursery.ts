import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { hasNurseryPlace } from "../animals/capacity.ts";
import { putInNursery } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function sendToNursery(zoo: Zoo, { animal_id }: CommandOf<"send_to_nursery">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (stageOf(animal) !== "baby") return refuse("not_a_baby");
  if (animal.place === "nursery") return accept();
  if (!hasNurseryPlace(zoo)) return refuse("nursery_full");

  putInNursery(zoo, animal);
  return accept(eventAbout(animal, { type: "animal_moved" }));
}
