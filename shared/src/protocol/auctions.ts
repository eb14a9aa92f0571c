import { z } from "zod";
import { Address, AnimalJson, Next } from "./answers.ts";

export const AuctionJson = z.object({
  id: z.uuid(),
  animal: AnimalJson,
  seller: Address.nullable().describe("Null for the conservation society"),
  price: z.int().describe("What the leader would pay if it ended now, or else the opening price"),
  has_bids: z.boolean(),
  own_bid: z.int().nullable().describe("Your maximum, while you lead. Nobody else sees it"),
  highest_allowed: z.int().nullable().describe("The most that you may bid, while on probation"),
  going_price: z.int(),
  alive: z.int().describe("How many of the variant there are"),
  ends_at: z.int().describe("A world tick"),
});
export type AuctionJson = z.infer<typeof AuctionJson>;

export const AuctionPage = z.object({ auctions: z.array(AuctionJson), next: Next });
