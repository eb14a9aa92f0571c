import { refuse } from "@builazoo/shared/protocol/refusals";
import { LAB_EGG_PRICE } from "@builazoo/shared/rules/costs";
import { MAX_ANIMALS } from "@builazoo/shared/rules/trade";
import { eventAbout } from "../events.ts";
import { rollLootEgg } from "../loot.ts";
import { admit } from "../placement.ts";
import { canAfford, spend } from "../purse.ts";
import { ownedBy, type Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function buyEgg(zoo: Zoo): Outcome {
  if (ownedBy(zoo).length >= MAX_ANIMALS) return refuse("zoo_full");
  if (!canAfford(zoo, LAB_EGG_PRICE)) return refuse("not_enough_coins");

  spend(zoo, LAB_EGG_PRICE, "lab");
  const egg = admit(zoo, rollLootEgg(zoo));
  return { ...accept(eventAbout(egg, { type: "animal_obtained" })), answer: { animal_id: egg.id } };
}
