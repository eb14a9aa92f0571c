import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import type { Transfer } from "../../ledger/postings.ts";
import type { Deal } from "./deal.ts";

/** One animal for coins, between two zoos. */
export interface Sale {
  readonly id: string;
  readonly tick: number;
  readonly seller: { readonly zooId: string };
  readonly buyer: { readonly zooId: string };
  readonly animal: Animal;
  readonly price: number;
  /** Set if the price was put up beforehand. Otherwise it comes from the buyer's purse. */
  readonly paidFromEscrowId?: string;
  readonly dueTick: number;
}

export function proceedsOf(price: number): number {
  return price - feeOn(price);
}

/** The part of a deal that is the same for every kind of sale. */
export function termsOfSale(sale: Sale): Omit<Deal, "kind" | "claim" | "favour" | "isPrivate" | "letters"> {
  const { id, tick, animal, price, paidFromEscrowId: escrowId, dueTick } = sale;
  const [seller, buyer] = [{ zooId: sale.seller.zooId }, { zooId: sale.buyer.zooId }];
  const fee = feeOn(price);
  const payer: Pick<Transfer, "from" | "escrowId"> = escrowId ? { from: "escrow", escrowId } : { from: buyer };
  return {
    ...{ id, tick, seller, buyer, price, fee },
    transfers: [
      { ...payer, to: "market", amount: price, reason: "purchase", dealId: id },
      { from: "market", to: seller, amount: price - fee, reason: "sale", dealId: id },
      { from: "market", to: "fees", amount: fee, reason: "fee", dealId: id },
    ],
    handOvers: [{ animal, fromZooId: seller.zooId, to: buyer, dueTick }],
  };
}
