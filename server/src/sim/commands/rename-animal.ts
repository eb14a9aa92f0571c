import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** The family trees of its young on the grounds follow. Those that have left keep the name that they knew. */
export function renameAnimal(zoo: Zoo, { animal_id, name }: CommandOf<"rename_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;

  found.animal.name = name;
  for (const animal of zoo.animals) {
    animal.pedigree = animal.pedigree.map((forebear) => (forebear.id === animal_id ? { ...forebear, name } : forebear));
  }
  zoo.deeds.namings++;
  return accept(eventAbout(found.animal, { type: "animal_renamed" }));
}
