import { feeOn } from "@builazoo/shared/rules/trade";
import type { Sql } from "../db/database.ts";
import { favours, trades } from "../db/schema.ts";
import type { Transfer } from "../ledger/postings.ts";
import { announceChange } from "../world/change-feed.ts";
import type { Deal } from "./favours.ts";
import { handOver } from "./ownership.ts";

export interface Terms extends Deal {
  /** Where the seller has the animal, and where the price comes from. */
  readonly heldAs: "listed" | "zoo";
  readonly payment: Pick<Transfer, "from" | "wantedId">;
  readonly dueTick: number;
  readonly favour: typeof favours.$inferInsert | undefined;
}

export interface Settled {
  readonly proceeds: number;
  /** For the caller to post with its own, since a transaction posts only once. */
  readonly transfers: readonly Transfer[];
}

/** What every trade does once its offer is marked sold: the animal to the buyer's truck, the price to the seller. */
export async function settle(tx: Sql, terms: Terms): Promise<Settled> {
  const { offerId, buyerZooId, sellerZooId, animal, price, dueTick, favour } = terms;
  const fee = feeOn(price);
  const proceeds = price - fee;
  await tx.insert(trades).values({ offerId, buyerZooId, fee, dueTick });
  if (favour) await tx.insert(favours).values(favour);
  await handOver(
    tx,
    animal.id,
    { zooId: sellerZooId, whereabouts: terms.heldAs },
    { zooId: buyerZooId, whereabouts: "truck", offerId },
  );
  await announceChange(tx, sellerZooId, buyerZooId);
  return {
    proceeds,
    transfers: [
      { ...terms.payment, to: "market", amount: price, reason: "purchase", offerId },
      { from: "market", to: { zooId: sellerZooId }, amount: proceeds, reason: "sale", offerId },
      { from: "market", to: "fees", amount: fee, reason: "fee", offerId },
    ],
  };
}
