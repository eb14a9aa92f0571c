import { MEAL, TREATMENT } from "@builazoo/shared/rules/costs";
import { withinGauge } from "@builazoo/shared/rules/needs";
import { spend } from "./purse.ts";
import type { Resident, Zoo } from "./zoo.ts";

const TICKS_PER_MEAL = 4;

export function eat(animal: Resident): void {
  animal.hunger = withinGauge(animal.hunger - MEAL.relief);
  animal.starvingFor = 0;
  // Nothing moves in the shelter, so a meal begun there would never end.
  if (animal.place === "shelter") return;
  animal.activity = "eat";
  animal.busyFor = TICKS_PER_MEAL;
}

export function giveMeal(zoo: Zoo, animal: Resident): void {
  spend(zoo, MEAL.price, "food");
  eat(animal);
}

export function treat(zoo: Zoo, animal: Resident): void {
  spend(zoo, TREATMENT.price, "care");
  animal.health = withinGauge(animal.health + TREATMENT.health);
  animal.isIll = false;
}
