import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animal";
import type { Point } from "@builazoo/shared/rules/geography";
import { tripTicks } from "@builazoo/shared/rules/trade";
import { eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { offers } from "../db/schema.ts";
import { claimOffer } from "./claims.ts";
import { weighFavour } from "./favours.ts";
import { sendLetter } from "./inbox.ts";
import type { Actor } from "./ownership.ts";
import { type Settled, settle } from "./settlement.ts";

export interface Bid {
  readonly offerId: string;
  /** The price that the buyer saw. */
  readonly price: number;
  /** Where the buyer's truck sets off from, and how fast it is. */
  readonly home: Point;
  readonly speed: number;
}

export interface Purchase extends Settled {
  readonly ok: true;
  readonly animal: Animal;
  readonly seller: Point;
  readonly dueTick: number;
}

/** Settles within the buyer's commit. It writes nothing before it is sure, and never touches the seller's zoo. */
export async function settlePurchase(tx: Sql, buyer: Actor, bid: Bid): Promise<Purchase | Refusal> {
  const { offerId, price } = bid;
  const { zooId, tick } = buyer;
  const claim = await claimOffer(tx, buyer, offerId);
  if (!claim.ok) return claim;
  const { offer, seller } = claim;
  if (offer.price !== price) return refuse("price_changed");
  const animal = Animal.parse(offer.animal);
  const deal = { offerId, buyerZooId: zooId, sellerZooId: offer.sellerZooId, animal, price, tick };
  const weighing = await weighFavour(tx, deal);
  if (!weighing.ok) return weighing;

  const dueTick = tick + tripTicks(bid.home, seller, bid.speed);
  await tx.update(offers).set({ status: "sold", closedTick: tick, closedAt: sql`now()` }).where(eq(offers.id, offerId));
  const payment = { from: { zooId } };
  const settled = await settle(tx, { ...deal, heldAs: "listed", payment, dueTick, favour: weighing.favour });
  await sendLetter(tx, offer.sellerZooId, tick, { type: "offer_sold", offer_id: offerId, proceeds: settled.proceeds });
  return { ok: true, animal, seller, dueTick, ...settled };
}
