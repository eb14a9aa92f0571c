import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function setOrders(zoo: Zoo, { feed, clean, heal_under }: CommandOf<"set_orders">): Outcome {
  zoo.orders = { feed, clean, heal_under };
  for (const keeper of zoo.keepers) keeper.chore = null;
  return accept();
}
