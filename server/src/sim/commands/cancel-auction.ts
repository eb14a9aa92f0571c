import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { depositsOf, recoverDeposit } from "../market/deposits.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function cancelAuction(zoo: Zoo, { auction_id }: CommandOf<"cancel_auction">): Outcome {
  if (!depositsOf(zoo, "auction").some(({ id }) => id === auction_id)) return refuse("auction_gone");

  const events = recoverDeposit(zoo, auction_id);
  return { ...accept(...events), request: { kind: "auction", type: "cancel", auctionId: auction_id } };
}
