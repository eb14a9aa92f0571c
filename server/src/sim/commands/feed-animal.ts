import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { MEAL } from "@builazoo/shared/rules/costs";
import { giveMeal } from "../care.ts";
import { eventAbout } from "../events.ts";
import { canAfford } from "../purse.ts";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function feedAnimal(zoo: Zoo, { animal_id }: CommandOf<"feed_animal">): Outcome {
  const found = findHatched(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  if (!canAfford(zoo, MEAL.price)) return refuse("not_enough_coins");

  giveMeal(zoo, animal);
  zoo.deeds.meals++;
  return accept(eventAbout(animal, { type: "animal_fed" }));
}
