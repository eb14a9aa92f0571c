import type { DealKind } from "../deals/kind.ts";
import { cancelOrdersOf, expireOrders, expireOrdersOf } from "./closing.ts";
import { fillOrder } from "./filling.ts";
import { WANTED_EXPIRED, WANTED_FILLED } from "./letters.ts";
import { openOrder, withdrawOrder } from "./posting.ts";
import { wanted } from "./table.ts";

/** A price in escrow, for whoever has the animal that is wanted. */
export const WANTED: DealKind<"wanted"> = {
  table: wanted,
  request: {
    want: { writes: true, handle: openOrder },
    unwant: { writes: true, handle: withdrawOrder },
    fill: { writes: false, handle: fillOrder },
  },
  letters: [WANTED_FILLED, WANTED_EXPIRED],
  expire: expireOrders,
  expireEarly: expireOrdersOf,
  onDeparture: cancelOrdersOf,
};
