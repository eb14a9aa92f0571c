import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { StandingOrders } from "@builazoo/shared/protocol/desk";
import { changeDesk } from "../desk/notes.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** They hold for those born from now on. Once listing is turned off, no animal that was waiting for it is listed later. */
export function setStandingOrders(zoo: Zoo, command: CommandOf<"set_standing_orders">): Outcome {
  const orders = StandingOrders.parse(command);
  changeDesk(zoo, { standing_orders: orders, newborns: orders.list_surplus ? zoo.desk.newborns : [] });
  return accept();
}
