import { and, asc, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import type { Transfer } from "../../ledger/postings.ts";
import { announceChange } from "../../world/change-feed.ts";
import { EXPIRIES_AT_ONCE, ifAnyDue } from "../deals/expiry.ts";
import { messageOf, sendLetters } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import { SECONDS_SINCE_HOLD } from "./claim.ts";
import { OFFER_EXPIRED } from "./letters.ts";
import { offers } from "./table.ts";

/** The animals stay in escrow until their sellers read the letters. An offer never expires in a buyer's hand. */
export function expireOffers(db: Database, tick: number): Promise<void> {
  const isFree = sql`coalesce(${SECONDS_SINCE_HOLD}, 0) >= 0`;
  const isDue = and(eq(offers.status, "open"), lte(offers.expiresTick, tick), isFree);
  return ifAnyDue(db, offers, isDue, async (tx) => {
    const due = await tx
      .select({ id: offers.id, sellerZooId: offers.sellerZooId })
      .from(offers)
      .where(isDue)
      .orderBy(asc(offers.rank))
      .limit(EXPIRIES_AT_ONCE)
      .for("no key update", { skipLocked: true });
    const ids = due.map(({ id }) => id);
    await tx
      .update(offers)
      .set({ status: "expired", closedTick: tick, closedAt: sql`now()` })
      .where(inArray(offers.id, ids));
    const letters = due.map(({ id, sellerZooId }) => ({
      zooId: sellerZooId,
      message: messageOf(OFFER_EXPIRED, { offer_id: id }),
    }));
    await sendLetters(tx, tick, letters);
    await announceChange(tx, ...due.map(({ sellerZooId }) => sellerZooId));
  });
}

export async function expireOffersOf(tx: Sql, { zooId, tick }: Actor): Promise<void> {
  await tx.update(offers).set({ expiresTick: tick, heldUntil: null }).where(isOpenOfferOf(tx, zooId));
}

export async function cancelOffersOf(tx: Sql, { zooId, tick }: Actor): Promise<Transfer[]> {
  await tx
    .update(offers)
    .set({ status: "cancelled", closedTick: tick, closedAt: sql`now()` })
    .where(isOpenOfferOf(tx, zooId));
  return [];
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
