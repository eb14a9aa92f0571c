import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animal";
import type { Point } from "@builazoo/shared/rules/geography";
import { feeOn, tripTicks } from "@builazoo/shared/rules/trade";
import { eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { offers, trades, zoos } from "../db/schema.ts";
import type { Transfer } from "../ledger/postings.ts";
import { announceChange } from "../world/change-feed.ts";
import { isOnShow } from "../world/faces.ts";
import { sendLetter } from "./inbox.ts";
import { type Actor, handOver } from "./ownership.ts";

export interface Order {
  readonly offerId: string;
  /** The price that the buyer saw. */
  readonly price: number;
  /** Where the buyer's truck sets off from, and how fast it is. */
  readonly home: Point;
  readonly speed: number;
}

export interface Purchase {
  readonly ok: true;
  readonly animal: Animal;
  readonly seller: Point;
  readonly dueTick: number;
  /** For the caller to post with its own, since a transaction locks its purses only once. */
  readonly transfers: readonly Transfer[];
}

/** Settles within the buyer's commit. It writes nothing before it is sure, and never touches the seller's zoo. */
export async function settlePurchase(tx: Sql, buyer: Actor, order: Order): Promise<Purchase | Refusal> {
  const { offerId, price } = order;
  const [found] = await tx
    .select({ offer: offers, seller: { x: zoos.x, y: zoos.y }, onShow: sql<boolean>`${isOnShow(tx)}` })
    .from(offers)
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .where(eq(offers.id, offerId))
    .for("no key update", { of: offers });
  if (!found) return refuse("unknown_offer");
  const { offer, seller } = found;
  if (offer.status !== "open") return refuse("offer_gone");
  if (!found.onShow) return refuse("offer_queued");
  if (offer.price !== price) return refuse("price_changed");

  const { sellerZooId } = offer;
  const fee = feeOn(price);
  const proceeds = price - fee;
  const dueTick = buyer.tick + tripTicks(order.home, seller, order.speed);
  await tx
    .update(offers)
    .set({ status: "sold", closedTick: buyer.tick, closedAt: sql`now()` })
    .where(eq(offers.id, offerId));
  await tx.insert(trades).values({ offerId, buyerZooId: buyer.zooId, fee, dueTick });
  await handOver(
    tx,
    offer.animalId,
    { zooId: sellerZooId, whereabouts: "listed" },
    { zooId: buyer.zooId, whereabouts: "truck" },
  );
  await sendLetter(tx, sellerZooId, buyer.tick, { type: "offer_sold", offer_id: offerId, proceeds });
  await announceChange(tx, sellerZooId);
  await announceChange(tx, buyer.zooId);

  const transfers: Transfer[] = [
    { from: { zooId: buyer.zooId }, to: "market", amount: price, reason: "purchase", offerId },
    { from: "market", to: { zooId: sellerZooId }, amount: proceeds, reason: "sale", offerId },
    { from: "market", to: "fees", amount: fee, reason: "fee", offerId },
  ];
  return { ok: true, animal: Animal.parse(offer.animal), seller, dueTick, transfers };
}
