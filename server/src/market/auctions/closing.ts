import { AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import { and, asc, eq, lte, or, type SQL, sql } from "drizzle-orm";
import { type Database, isAnyOf, type Sql } from "../../db/database.ts";
import { zoos } from "../../db/schema.ts";
import { post, type Transfer } from "../../ledger/postings.ts";
import { EXPIRIES_AT_ONCE } from "../deals/expiry.ts";
import { messageOf, sendLetter } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import { AUCTION_UNSOLD } from "./letters.ts";
import { closeLot, type Lot, lockLots, refundLeader, setLeader } from "./lots.ts";
import { sell } from "./selling.ts";
import { auctions, IS_OPEN } from "./table.ts";

const HAS_LOST_A_ZOO = sql`exists (
  select from zoos where id in (auctions.seller_zoo_id, auctions.leader_zoo_id) and status <> 'open')`;

export function endAuctions(db: Database, tick: number): Promise<void> {
  return closeEach(db, tick, lte(auctions.endsTick, tick));
}

export function closeBrokenAuctions(db: Database, tick: number): Promise<void> {
  return closeEach(db, tick, HAS_LOST_A_ZOO);
}

/** Its own auctions are cancelled, and its bids withdrawn. */
export async function leaveAuctions(tx: Sql, { zooId, tick }: Actor): Promise<Transfer[]> {
  const refunds: Transfer[] = [];
  for (const lot of await lockLots(tx, or(eq(auctions.sellerZooId, zooId), eq(auctions.leaderZooId, zooId)))) {
    refunds.push(...(await dropLeader(tx, lot, tick)));
    if (lot.sellerZooId === zooId) await closeLot(tx, lot, "cancelled", tick);
  }
  return refunds;
}

/** Each in a transaction of its own, which locks its purses once. */
async function closeEach(db: Database, tick: number, isDue: SQL): Promise<void> {
  const due = await db.sql
    .select({ id: auctions.id })
    .from(auctions)
    .where(and(IS_OPEN, isDue))
    .orderBy(asc(auctions.endsTick))
    .limit(EXPIRIES_AT_ONCE);
  for (const { id } of due) {
    await db.transaction(async (tx) => {
      const [lot] = await lockLots(tx, eq(auctions.id, id));
      if (lot) await close(tx, lot, tick);
    });
  }
}

/** A banned seller's auction is cancelled. One whose leader is banned goes on without that bid. */
async function close(tx: Sql, lot: Lot, tick: number): Promise<void> {
  const { id, sellerZooId, leader, animal } = lot;
  const parties = await tx
    .select({ id: zoos.id, x: zoos.x, y: zoos.y })
    .from(zoos)
    .where(and(isAnyOf(zoos.id, [sellerZooId ?? [], leader?.zooId ?? []].flat()), eq(zoos.status, "open")));
  const [seller, winner] = [sellerZooId, leader?.zooId].map((zooId) => parties.find((party) => party.id === zooId));
  const [isOver, hasLostSeller] = [lot.endsTick <= tick, sellerZooId !== null && !seller];
  if (leader && winner && !hasLostSeller) return isOver ? sell(tx, lot, leader, { seller, winner }, tick) : undefined;

  const refunds = await dropLeader(tx, lot, tick);
  if (isOver || hasLostSeller) {
    await closeLot(tx, lot, hasLostSeller ? "cancelled" : "expired", tick);
    const message = messageOf(AUCTION_UNSOLD, { deposit_id: id, returned_animal_id: animal.id });
    if (sellerZooId) await sendLetter(tx, sellerZooId, tick, message);
  }
  await post(tx, refunds, tick);
}

/** The other bids were refunded as they lost, so the auction starts over, with a whole day for them to come back. */
async function dropLeader(tx: Sql, lot: Lot, tick: number): Promise<Transfer[]> {
  await setLeader(tx, lot, undefined, { price: lot.openingPrice, endsTick: tick + AUCTION_TICKS });
  return refundLeader(tx, lot, "bid_cancelled", tick);
}
