import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import { sql } from "drizzle-orm";
import { deals, handOvers } from "../../db/schema.ts";
import type { Transfer } from "../../ledger/postings.ts";
import type { Deal } from "./deal.ts";

/** Coins from one zoo to another, less the market's fee. */
export interface Payment {
  readonly id: string;
  readonly tick: number;
  readonly seller: { readonly zooId: string };
  readonly buyer: { readonly zooId: string };
  readonly price: number;
  /** Set if the price was put up beforehand. Otherwise it comes from the buyer's purse. */
  readonly paidFromEscrowId?: string | undefined;
}

/** One animal for coins, between two zoos. */
export interface Sale extends Payment {
  readonly animal: Animal;
  readonly dueTick: number;
}

type Terms = Omit<Deal, "kind" | "claim" | "favour" | "isPrivate" | "letters">;

export function proceedsOf(price: number): number {
  return price - feeOn(price);
}

/** The part of a deal that is the same for every kind of sale. */
export function termsOfSale({ animal, dueTick, ...payment }: Sale): Terms {
  const terms = termsOfPayment(payment);
  return { ...terms, handOvers: [{ animal, fromZooId: payment.seller.zooId, to: terms.buyer, dueTick }] };
}

export function termsOfPayment(payment: Payment): Omit<Terms, "handOvers"> {
  const { id, tick, price, paidFromEscrowId: escrowId } = payment;
  const [seller, buyer] = [{ zooId: payment.seller.zooId }, { zooId: payment.buyer.zooId }];
  const fee = feeOn(price);
  const payer: Pick<Transfer, "from" | "escrowId"> = escrowId ? { from: "escrow", escrowId } : { from: buyer };
  return {
    ...{ id, tick, seller, buyer, price, fee },
    transfers: [
      { ...payer, to: "market", amount: price, reason: "purchase", dealId: id },
      { from: "market", to: seller, amount: price - fee, reason: "sale", dealId: id },
      { from: "market", to: "fees", amount: fee, reason: "fee", dealId: id },
    ],
  };
}

/** A column: what was paid for a hand-over's animal. It is nothing for one that went the same way as the coins. */
export const PAID_FOR_HAND_OVER = sql<number>`case when ${handOvers.toZooId} = ${deals.sellerZooId} then 0 else ${deals.price} end`;
