import { and, asc, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { animals, inbox, offers, trades, wanted } from "../db/schema.ts";
import { lockPurses, post, type Transfer } from "../ledger/postings.ts";
import type { Actor } from "./ownership.ts";
import { refundOf } from "./wanted.ts";

/**
 * Takes a zoo out of the market for good: its animals are released wherever they are, and its coins leave the world.
 * Its offers and orders are closed first. That waits for any trade under way, and no other can reach the zoo afterwards.
 */
export async function leaveMarket(tx: Sql, { zooId, tick }: Actor): Promise<void> {
  await tx
    .update(offers)
    .set({ status: "cancelled", closedTick: tick, closedAt: sql`now()` })
    .where(isOpenOfferOf(tx, zooId));
  const orders = await tx
    .update(wanted)
    .set({ status: "cancelled", closedTick: tick })
    .where(and(eq(wanted.buyerZooId, zooId), eq(wanted.status, "open")))
    .returning();

  const isOwned = and(eq(animals.zooId, zooId), isNull(animals.endedTick));
  const onTheRoad = tx
    .select({ offerId: animals.offerId })
    .from(animals)
    .where(and(isOwned, eq(animals.whereabouts, "truck")));
  await tx.update(trades).set({ deliveredAt: sql`now()` }).where(inArray(trades.offerId, onTheRoad));
  await tx
    .update(animals)
    .set({ whereabouts: "released", offerId: null, endedTick: tick, endedAt: sql`now()` })
    .where(isOwned);
  await tx.delete(inbox).where(eq(inbox.zooId, zooId));

  const refunds = orders.map(refundOf);
  const { coins } = onlyRow(await lockPurses(tx, [zooId]));
  const amount = refunds.reduce((sum, refund) => sum + refund.amount, coins);
  const closure: Transfer = { from: { zooId }, to: "mint", amount, reason: "closure" };
  await post(tx, [...refunds, closure], tick);
}

/** Brings a zoo's offers and orders to their expiry, which returns their animals and coins as it always does. */
export async function endTrading(tx: Sql, { zooId, tick }: Actor): Promise<void> {
  await tx.update(offers).set({ expiresTick: tick, heldUntil: null }).where(isOpenOfferOf(tx, zooId));
  await tx
    .update(wanted)
    .set({ expiresTick: tick })
    .where(and(eq(wanted.buyerZooId, zooId), eq(wanted.status, "open")));
}

/** A condition on `offers`, which locks them in the order of their ids. */
function isOpenOfferOf(tx: Sql, zooId: string): SQL {
  const openOffers = tx
    .select({ id: offers.id })
    .from(offers)
    .where(and(eq(offers.sellerZooId, zooId), eq(offers.status, "open")))
    .orderBy(asc(offers.id))
    .for("no key update");
  return inArray(offers.id, openOffers);
}
