import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { unpair } from "../desk/pairs.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function unpairAnimal(zoo: Zoo, { animal_id }: CommandOf<"unpair_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;

  unpair(zoo, found.animal);
  return accept();
}
