import type { DealKind } from "../deals/kind.ts";
import { BREEDER_PAID, deliverToCity } from "./filling.ts";

/** An animal for a city, which pays its zoo and its breeder. */
export const CONTRACT_DEALS: DealKind<"contract"> = {
  request: { deliver: { writes: false, handle: deliverToCity } },
  letters: [BREEDER_PAID],
};
