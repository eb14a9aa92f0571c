import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Point } from "@builazoo/shared/rules/geography";
import { HOLD } from "@builazoo/shared/rules/trade";
import { and, asc, eq, gt, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { offers, zoos } from "../db/schema.ts";
import { isOnShow } from "../world/faces.ts";
import type { Verdict } from "./escrow.ts";
import type { Actor } from "./ownership.ts";

// Who may have an offer: its place in the queue, its reservation and its hold.

export interface Claim {
  readonly ok: true;
  readonly offer: typeof offers.$inferSelect;
  readonly seller: Point;
  /** Whether its last hold is too recent for the claimant to have a new one. */
  readonly wasJustHeld: boolean;
}

/** Locks an offer that this zoo could buy now. */
export async function claimOffer(tx: Sql, { zooId }: Actor, offerId: string): Promise<Claim | Refusal> {
  const [found] = await tx
    .select({
      offer: offers,
      seller: { x: zoos.x, y: zoos.y },
      onShow: sql<boolean>`${isOnShow(tx)}`,
      secondsSinceHold: sql<number | null>`extract(epoch from clock_timestamp() - ${offers.heldUntil})::float8`,
    })
    .from(offers)
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .where(eq(offers.id, offerId))
    .for("no key update", { of: offers });
  if (!found) return refuse("unknown_offer");
  const { offer, seller } = found;
  const sinceHold = found.secondsSinceHold ?? Number.POSITIVE_INFINITY;
  if (offer.status !== "open") return refuse("offer_gone");
  if (offer.reservedFor !== null && offer.reservedFor !== zooId) return refuse("offer_reserved");
  if (offer.reservedFor === null && !found.onShow) return refuse("offer_queued");
  if (offer.heldBy !== zooId && sinceHold < 0) return refuse("offer_held");
  const wait = offer.heldBy === zooId ? HOLD.pauseSeconds : HOLD.gapSeconds;
  return { ok: true, offer, seller, wasJustHeld: sinceHold < wait };
}

/** A zoo has one hold, so this ends any other. */
export async function holdOffer(tx: Sql, holder: Actor, offerId: string): Promise<Verdict> {
  // Both rows at once, by id, or two zoos that swap offers could deadlock.
  await tx
    .select({ id: offers.id })
    .from(offers)
    .where(or(eq(offers.id, offerId), isHeldBy(holder)))
    .orderBy(asc(offers.id))
    .for("no key update");
  const claim = await claimOffer(tx, holder, offerId);
  if (!claim.ok) return claim;
  if (claim.wasJustHeld) return refuse("hold_too_soon");

  await releaseHold(tx, holder);
  const heldUntil = sql`clock_timestamp() + make_interval(secs => ${HOLD.seconds})`;
  await tx.update(offers).set({ heldBy: holder.zooId, heldUntil }).where(eq(offers.id, offerId));
  return { ok: true };
}

export async function releaseHold(tx: Sql, holder: Actor): Promise<Verdict> {
  await tx.update(offers).set({ heldUntil: sql`now()` }).where(isHeldBy(holder));
  return { ok: true };
}

function isHeldBy({ zooId }: Actor): SQL | undefined {
  return and(eq(offers.status, "open"), eq(offers.heldBy, zooId), gt(offers.heldUntil, sql`now()`));
}
