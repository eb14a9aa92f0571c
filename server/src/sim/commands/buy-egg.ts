import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { EGGS } from "@builazoo/shared/rules/animals/loot";
import { isFull } from "../animals/capacity.ts";
import { rollLootEgg } from "../animals/loot.ts";
import { admit } from "../animals/placement.ts";
import { newLife } from "../events.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function buyEgg(zoo: Zoo, { kind }: CommandOf<"buy_egg">): Outcome {
  const { price, stock, needs } = EGGS[kind];
  if (needs && !zoo.researched.includes(needs)) return refuse("not_researched");
  if (isFull(zoo)) return refuse("zoo_full");
  if (zoo.lab.eggs < stock)
    return refuse("lab_empty", `It takes ${stock} of the lab's eggs, and the lab has ${zoo.lab.eggs}.`);
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  spend(zoo, price, "lab");
  zoo.lab.eggs -= stock;
  zoo.deeds.lab_eggs++;
  const egg = admit(zoo, rollLootEgg(zoo, kind));
  return { ...accept(newLife(zoo, egg, "animal_obtained")), answer: { animal_id: egg.id } };
}
