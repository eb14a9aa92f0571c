import { MEAL, TREATMENT } from "@builazoo/shared/economy";
import { CARE_PRICES, type Care } from "@builazoo/shared/rules/animals/care";
import { withinGauge } from "@builazoo/shared/rules/animals/needs";
import { spend } from "../owner/purse.ts";
import type { Resident, Zoo } from "../zoo.ts";

const TICKS_PER_MEAL = 4;

export function eat(animal: Resident): void {
  animal.hunger = withinGauge(animal.hunger - MEAL.relief);
  animal.starvingFor = 0;
  // Nothing moves in the shelter, so a meal begun there would never end.
  if (animal.place === "shelter") return;
  animal.activity = "eat";
  animal.busyFor = TICKS_PER_MEAL;
}

export function giveCare(zoo: Zoo, animal: Resident, care: Care): void {
  spend(zoo, CARE_PRICES[care], care === "feed" ? "food" : "care");
  if (care === "feed") eat(animal);
  else heal(animal);
}

function heal(animal: Resident): void {
  animal.health = withinGauge(animal.health + TREATMENT.health);
  animal.isIll = false;
}
