import { z } from "zod";
import { collectRefund, fetchWanted } from "../../sim/market/inputs.ts";
import { Count, Fetching, letterType, tripIn } from "../letters/letter.ts";

const AboutOrder = z.object({ wanted_id: z.uuid() });

export const WANTED_EXPIRED = letterType(
  "wanted_expired",
  AboutOrder.extend({ refund: Count }),
  (zoo, { wanted_id }) => [collectRefund(zoo, wanted_id)],
);

/** The buyer's truck sets off by this letter. */
export const WANTED_FILLED = letterType(
  "wanted_filled",
  AboutOrder.extend({ offer_id: z.uuid(), ...Fetching.shape }),
  (zoo, fields) => [fetchWanted(zoo, fields.wanted_id, tripIn(fields.offer_id, fields))],
);
