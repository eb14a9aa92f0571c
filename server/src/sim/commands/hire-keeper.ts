import { KEEPER_PAY } from "@builazoo/shared/economy";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { KEEPERS } from "@builazoo/shared/rules/land/keepers";
import { canAfford, spend } from "../owner/purse.ts";
import { postOf } from "../systems/keepers.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function hireKeeper(zoo: Zoo): Outcome {
  if (zoo.keepers.length >= KEEPERS.most) return refuse("too_many_keepers");
  if (!canAfford(zoo, KEEPER_PAY.hiring)) return refuse("not_enough_coins");

  spend(zoo, KEEPER_PAY.hiring, "wages");
  zoo.keepers.push({
    ...postOf(zoo.keepers.length),
    chore: null,
    busyFor: 0,
    paidUntil: zoo.tick + KEEPER_PAY.shiftTicks,
  });
  return accept();
}
