import { MEAL, RATION_BATCH, TREATMENT } from "@builazoo/shared/economy";
import { CARE_PRICES, type Care } from "@builazoo/shared/rules/animals/care";
import { withinGauge } from "@builazoo/shared/rules/animals/needs";
import { canAfford, spend } from "../owner/purse.ts";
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

export function hasRations(zoo: Zoo): boolean {
  return zoo.rations > 0 || canAfford(zoo, RATION_BATCH.price);
}

/** The zoo keeps a batch in hand, so that its animals still eat between an empty purse and the next ticket. */
export function serveRation(zoo: Zoo, animal: Resident): void {
  if (zoo.rations < RATION_BATCH.rations && canAfford(zoo, RATION_BATCH.price)) {
    spend(zoo, RATION_BATCH.price, "food");
    zoo.rations += RATION_BATCH.rations;
  }
  zoo.rations--;
  eat(animal);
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
