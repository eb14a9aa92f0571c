import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { HOLD } from "@builazoo/shared/rules/market/trade";
import { and, asc, eq, gt, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import type { Granted, RequestOf } from "../deals/kind.ts";
import type { Actor } from "../ownership.ts";
import { findClaimable } from "./claim.ts";
import { offers } from "./table.ts";

/** A zoo has one hold, so this ends any other. */
export async function holdOffer(
  tx: Sql,
  holder: Actor,
  { offerId }: RequestOf<"offer", "hold">,
): Promise<Granted | Refusal> {
  // Both rows at once, by id, or two zoos that swap offers could deadlock.
  await tx
    .select({ id: offers.id })
    .from(offers)
    .where(or(eq(offers.id, offerId), isHeldBy(holder)))
    .orderBy(asc(offers.id))
    .for("no key update");
  const offer = await findClaimable(tx, holder.zooId, offerId);
  if (!offer.ok) return offer;
  const wait = offer.heldBy === holder.zooId ? HOLD.pauseSeconds : HOLD.gapSeconds;
  if (offer.secondsSinceHold !== null && offer.secondsSinceHold < wait) return refuse("hold_too_soon");

  await releaseHold(tx, holder);
  const heldUntil = sql`clock_timestamp() + make_interval(secs => ${HOLD.seconds})`;
  await tx.update(offers).set({ heldBy: holder.zooId, heldUntil }).where(eq(offers.id, offerId));
  return { ok: true };
}

export async function releaseHold(tx: Sql, holder: Actor): Promise<Granted> {
  await tx.update(offers).set({ heldUntil: sql`now()` }).where(isHeldBy(holder));
  return { ok: true };
}

function isHeldBy({ zooId }: Actor): SQL | undefined {
  return and(eq(offers.status, "open"), eq(offers.heldBy, zooId), gt(offers.heldUntil, sql`now()`));
}
