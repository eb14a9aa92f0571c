import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../../db/database.ts";
import { escrows } from "../../db/schema.ts";
import type { Transfer } from "../../ledger/postings.ts";
import { versionOf } from "../deals/deal.ts";
import { refundOf } from "../deals/escrow.ts";
import { messageOf, sendLetter } from "../letters/letter.ts";
import { BID_LOST } from "./letters.ts";
import { auctions, IS_OPEN } from "./table.ts";

/** An open auction whose row is locked. */
export type Lot = typeof auctions.$inferSelect & {
  readonly version: string;
  readonly animal: Animal;
  readonly leader: Leader | undefined;
};

export interface Leader {
  readonly zooId: string;
  readonly bidId: string;
  /** Its hidden maximum. */
  readonly coins: number;
}

/** In the order of their ids. The escrows are read afterwards, so as to see a bid that the lock waited for. */
export async function lockLots(tx: Sql, which: SQL | undefined): Promise<Lot[]> {
  const rows = await tx
    .select({ auction: auctions, version: versionOf(auctions) })
    .from(auctions)
    .where(and(IS_OPEN, which))
    .orderBy(asc(auctions.id))
    .for("no key update");
  const ids = rows.map(({ auction }) => auction.id);
  const held = await tx.select().from(escrows).where(isAnyOf(escrows.id, ids));
  return rows.map(({ auction, version }) => {
    const { id, leaderZooId: zooId, leadingBidId: bidId } = auction;
    const { animal, coins = 0 } = held.find((escrow) => escrow.id === id) ?? {};
    const leader = zooId && bidId ? { zooId, bidId, coins } : undefined;
    return { ...auction, version, animal: Animal.parse(animal), leader };
  });
}

export async function setLeader(
  tx: Sql,
  { id }: Lot,
  leader: Leader | undefined,
  terms: Partial<Pick<Lot, "price" | "speed" | "endsTick">>,
): Promise<void> {
  const lead = { leaderZooId: leader?.zooId ?? null, leadingBidId: leader?.bidId ?? null };
  await tx
    .update(auctions)
    .set({ ...lead, ...terms })
    .where(eq(auctions.id, id));
  await tx
    .update(escrows)
    .set({ coins: leader?.coins ?? 0 })
    .where(eq(escrows.id, id));
}

/** Tells the leader, if there is one, and gives its refund to post. */
export async function refundLeader(
  tx: Sql,
  { id, species, leader }: Lot,
  why: "outbid" | "bid_cancelled",
  tick: number,
): Promise<Transfer[]> {
  if (!leader) return [];
  const fields = { deposit_id: leader.bidId, returned_animal_id: null, auction_id: id, species, why };
  await sendLetter(tx, leader.zooId, tick, messageOf(BID_LOST, { ...fields, refund: leader.coins }));
  return [refundOf(id, leader.zooId, leader.coins)];
}

export async function closeLot(tx: Sql, { id }: Lot, status: "cancelled" | "expired", tick: number): Promise<void> {
  await tx.update(auctions).set({ status, closedTick: tick, closedAt: sql`now()` }).where(eq(auctions.id, id));
}
