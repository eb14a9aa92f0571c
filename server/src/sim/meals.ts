import { MEAL } from "@builazoo/shared/rules/costs";
import { withinGauge } from "@builazoo/shared/rules/needs";
import type { Resident } from "./zoo.ts";

const TICKS_PER_MEAL = 4;

export function eat(animal: Resident): void {
  animal.hunger = withinGauge(animal.hunger - MEAL.relief);
  animal.starvingFor = 0;
  // Nothing moves in the shelter, so a meal begun there would never end.
  if (animal.place === "shelter") return;
  animal.activity = "eat";
  animal.busyFor = TICKS_PER_MEAL;
}
