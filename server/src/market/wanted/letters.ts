import { Animal } from "@builazoo/shared/rules/animals/animal";
import { z } from "zod";
import { collectRefund, fetchWanted } from "../../sim/market/inputs.ts";
import { Count, letterType } from "../letters/letter.ts";

const AboutOrder = z.object({ wanted_id: z.uuid() });

export const WANTED_EXPIRED = letterType(
  "wanted_expired",
  AboutOrder.extend({ refund: Count }),
  (zoo, { wanted_id }) => [collectRefund(zoo, wanted_id)],
);

/** The buyer's truck sets off by this letter. */
export const WANTED_FILLED = letterType(
  "wanted_filled",
  AboutOrder.extend({
    offer_id: z.uuid(),
    animal: Animal,
    seller: z.object({ x: z.int(), y: z.int() }),
    departed_at: Count,
    due_at: Count,
  }),
  (zoo, { wanted_id, offer_id: offerId, animal, seller, departed_at: departedAt, due_at: dueAt }) => [
    fetchWanted(zoo, wanted_id, { offerId, seller, departedAt, dueAt, animal }),
  ],
);
