import { z } from "zod";
import { Refusal } from "./refusals.ts";

export const Acceptance = z.object({
  ok: z.literal(true),
  /** The offer that was listed or bought, or under which a wanted order was filled. */
  offer_id: z.uuid().optional(),
  /** The wanted order that was posted. */
  wanted_id: z.uuid().optional(),
  /** The proposal that was sent, and the auction that was started. */
  proposal_id: z.uuid().optional(),
  auction_id: z.uuid().optional(),
  /** After a bid: whether it leads, and what the leader would pay now. One that does not lead has cost nothing. */
  is_leading: z.boolean().optional(),
  price: z.int().optional(),
  /** The animal that was bought, at the market or the lab, or born of a stud. */
  animal_id: z.uuid().optional(),
  /** The world tick at which the truck is back with a purchase, or reaches a city or a reserve. */
  due_tick: z.int().optional(),
});
export type Acceptance = z.infer<typeof Acceptance>;

export const Reply = z.discriminatedUnion("ok", [Acceptance, Refusal]);
export type Reply = z.infer<typeof Reply>;
