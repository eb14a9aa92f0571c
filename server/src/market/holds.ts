import { refuse } from "@builazoo/shared/protocol/refusals";
import { HOLD } from "@builazoo/shared/rules/trade";
import { and, asc, eq, gt, or, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { offers } from "../db/schema.ts";
import type { Verdict } from "./escrow.ts";
import type { Actor } from "./ownership.ts";
import { refusalOf } from "./settlement.ts";

/** A zoo has one hold, so this ends any other. */
export async function holdOffer(tx: Sql, holder: Actor, offerId: string): Promise<Verdict> {
  // Both rows at once, by id, or two zoos that swap offers could deadlock.
  const locked = await tx
    .select({
      id: offers.id,
      heldBy: offers.heldBy,
      secondsSinceHold: sql<number | null>`extract(epoch from clock_timestamp() - ${offers.heldUntil})::float8`,
    })
    .from(offers)
    .where(or(eq(offers.id, offerId), isHeldBy(holder)))
    .orderBy(asc(offers.id))
    .for("no key update");
  const { rows } = await tx.execute(sql`select claim_offer(${holder.zooId}, ${offerId}, null) as code`);
  const refusal = refusalOf(onlyRow(rows).code);
  if (refusal) return refusal;
  const { heldBy, secondsSinceHold } = onlyRow(locked.filter(({ id }) => id === offerId));
  const wait = heldBy === holder.zooId ? HOLD.pauseSeconds : HOLD.gapSeconds;
  if (secondsSinceHold !== null && secondsSinceHold < wait) return refuse("hold_too_soon");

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
