import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { TREATMENT } from "@builazoo/shared/rules/costs";
import { treat } from "../care.ts";
import { eventAbout } from "../events.ts";
import { canAfford } from "../purse.ts";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function healAnimal(zoo: Zoo, { animal_id }: CommandOf<"heal_animal">): Outcome {
  const found = findHatched(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (animal.health >= 100 && !animal.isIll) return refuse("not_hurt");
  if (!canAfford(zoo, TREATMENT.price)) return refuse("not_enough_coins");

  treat(zoo, animal);
  return accept(eventAbout(animal, { type: "animal_healed" }));
}
