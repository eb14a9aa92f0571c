import { CLEANING_PRICE, MEAL, TREATMENT } from "../../economy.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import type { Animal, Stage } from "./animal.ts";

// When an animal can be fed or healed, and a pen cleaned. The server's commands and the client's buttons both ask here.

export type Care = "feed" | "heal";

export const CARE_PRICES: Readonly<Record<Care, number>> = { feed: MEAL.price, heal: TREATMENT.price };

export interface Patient extends Pick<Animal, "health" | "hunger" | "isIll"> {
  readonly stage: Stage;
}

/** Undefined when the care can be given. A meal is never refused for want of hunger. */
export function refuseCare(care: Care, patient: Patient, coins: number): Refusal | undefined {
  if (patient.stage === "egg") return refuse("still_an_egg");
  if (care === "heal" && !needsCare(care, patient)) return refuse("not_hurt");
  return coins < CARE_PRICES[care] ? refuse("not_enough_coins") : undefined;
}

/** Whether the care would do any good, whatever the purse holds. */
export function needsCare(care: Care, { stage, health, hunger, isIll }: Patient): boolean {
  if (stage === "egg") return false;
  return care === "feed" ? hunger > 0 : health < 100 || isIll;
}

/** What the care will change on its gauge, in the whole numbers that a player sees. */
export function gainFrom(care: Care, { health, hunger }: Pick<Patient, "health" | "hunger">): number {
  if (care === "feed") return Math.min(MEAL.relief, Math.floor(hunger));
  return Math.min(TREATMENT.health, 100 - Math.round(health));
}

/** Undefined when a pen can be cleaned. `worstDirt` is that of its dirtiest tile. */
export function refuseCleaning(worstDirt: number, coins: number): Refusal | undefined {
  if (!needsCleaning(worstDirt)) return refuse("already_clean");
  return coins < CLEANING_PRICE ? refuse("not_enough_coins") : undefined;
}

export function needsCleaning(worstDirt: number): boolean {
  return worstDirt > 0;
}
