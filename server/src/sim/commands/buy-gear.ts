import { gearOf } from "@builazoo/shared/catalog/items";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** For all its keepers. Buying a worn piece again replaces it, and a new weapon is taken in hand. */
export function buyGear(zoo: Zoo, { gear }: CommandOf<"buy_gear">): Outcome {
  const { price, kind } = gearOf(gear);
  if (zoo.strife.wear[gear] === 0) return refuse("gear_owned");
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  spend(zoo, price, "upgrades");
  zoo.strife.wear[gear] = 0;
  if (kind === "weapon") zoo.strife.wielded = gear;
  return accept();
}
