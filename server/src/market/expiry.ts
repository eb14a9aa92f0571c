import { and, asc, eq, inArray, isNull, lt, lte, or, type SQL, sql } from "drizzle-orm";
import type { Database, Sql } from "../db/database.ts";
import { offers, wanted } from "../db/schema.ts";
import { post } from "../ledger/postings.ts";
import { announceChange } from "../world/change-feed.ts";
import { sendLetter } from "./inbox.ts";
import { refundOf } from "./wanted.ts";

const BATCH = 100;

/**
 * Closes the offers and the wanted orders whose time is up, without opening their zoos, which hear of it by letter.
 * Any process may run it. It passes over a row that is in use, and meets it again the next time.
 */
export async function expireDue(db: Database, tick: number): Promise<void> {
  const due = await db.sql.execute<{ offers: boolean; wanted: boolean }>(sql`select
    exists (select from ${offers} where ${isOfferDue(tick)}) as offers,
    exists (select from ${wanted} where ${isWantedDue(tick)}) as wanted`);
  if (due.rows[0]?.offers) await db.transaction((tx) => expireOffers(tx, tick));
  if (due.rows[0]?.wanted) await db.transaction((tx) => expireWanted(tx, tick));
}

/** An offer never expires in a buyer's hand. */
function isOfferDue(tick: number): SQL | undefined {
  const isFree = or(isNull(offers.heldUntil), lt(offers.heldUntil, sql`now()`));
  return and(eq(offers.status, "open"), lte(offers.expiresTick, tick), isFree);
}

function isWantedDue(tick: number): SQL | undefined {
  return and(eq(wanted.status, "open"), lte(wanted.expiresTick, tick));
}

/** The animals stay in escrow until their sellers read the letters. */
async function expireOffers(tx: Sql, tick: number): Promise<void> {
  const due = await tx
    .select({ id: offers.id, sellerZooId: offers.sellerZooId })
    .from(offers)
    .where(isOfferDue(tick))
    .orderBy(asc(offers.rank))
    .limit(BATCH)
    .for("no key update", { skipLocked: true });
  if (due.length === 0) return;
  const ids = due.map(({ id }) => id);
  await tx
    .update(offers)
    .set({ status: "expired", closedTick: tick, closedAt: sql`now()` })
    .where(inArray(offers.id, ids));
  for (const { id, sellerZooId } of due)
    await sendLetter(tx, sellerZooId, tick, { type: "offer_expired", offer_id: id });
  await announceChange(tx, ...due.map(({ sellerZooId }) => sellerZooId));
}

async function expireWanted(tx: Sql, tick: number): Promise<void> {
  const due = await tx
    .select()
    .from(wanted)
    .where(isWantedDue(tick))
    .orderBy(asc(wanted.rank))
    .limit(BATCH)
    .for("no key update", { skipLocked: true });
  const ids = due.map(({ id }) => id);
  await tx.update(wanted).set({ status: "expired", closedTick: tick }).where(inArray(wanted.id, ids));
  for (const { id, buyerZooId, price } of due) {
    await sendLetter(tx, buyerZooId, tick, { type: "wanted_expired", wanted_id: id, refund: price });
  }
  await post(tx, due.map(refundOf), tick);
}
