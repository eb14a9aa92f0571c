import type { DealKind } from "../deals/kind.ts";
import { takeIntoReserve } from "./sending.ts";

/** An animal for this week's reserve, which pays in renown alone. */
export const RESERVE_DEALS: DealKind<"reserve"> = {
  request: { send: { writes: true, handle: takeIntoReserve } },
  letters: [],
};
