import { and, asc, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import { post, type Transfer } from "../../ledger/postings.ts";
import { refundOf } from "../deals/escrow.ts";
import { EXPIRIES_AT_ONCE, ifAnyDue } from "../deals/expiry.ts";
import { messageOf, sendLetter } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import { WANTED_EXPIRED } from "./letters.ts";
import { wanted } from "./table.ts";

export function expireOrders(db: Database, tick: number): Promise<void> {
  const isDue = and(eq(wanted.status, "open"), lte(wanted.expiresTick, tick));
  return ifAnyDue(db, wanted, isDue, async (tx) => {
    const due = await tx
      .select()
      .from(wanted)
      .where(isDue)
      .orderBy(asc(wanted.rank))
      .limit(EXPIRIES_AT_ONCE)
      .for("no key update", { skipLocked: true });
    const ids = due.map(({ id }) => id);
    await tx
      .update(wanted)
      .set({ status: "expired", closedTick: tick, closedAt: sql`now()` })
      .where(inArray(wanted.id, ids));
    for (const { id, buyerZooId, price } of due) {
      await sendLetter(tx, buyerZooId, tick, messageOf(WANTED_EXPIRED, { wanted_id: id, refund: price }));
    }
    await post(tx, due.map(refundFor), tick);
  });
}

export async function expireOrdersOf(tx: Sql, { zooId, tick }: Actor): Promise<void> {
  await tx.update(wanted).set({ expiresTick: tick }).where(isOpenOrderOf(zooId));
}

/** One of a zoo's open orders, or all of them. Gives their refunds. */
export async function cancelOrdersOf(tx: Sql, { zooId, tick }: Actor, wantedId?: string): Promise<Transfer[]> {
  const cancelled = await tx
    .update(wanted)
    .set({ status: "cancelled", closedTick: tick, closedAt: sql`now()` })
    .where(and(isOpenOrderOf(zooId), wantedId === undefined ? undefined : eq(wanted.id, wantedId)))
    .returning();
  return cancelled.map(refundFor);
}

function isOpenOrderOf(zooId: string): SQL | undefined {
  return and(eq(wanted.buyerZooId, zooId), eq(wanted.status, "open"));
}

function refundFor({ id, buyerZooId, price }: typeof wanted.$inferSelect): Transfer {
  return refundOf(id, buyerZooId, price);
}
