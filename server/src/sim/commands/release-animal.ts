import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { takeOffGrounds } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function releaseAnimal(zoo: Zoo, { animal_id }: CommandOf<"release_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;

  takeOffGrounds(zoo, animal);
  return accept(eventAbout(animal, { type: "animal_released" }));
}
