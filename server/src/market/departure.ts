import { and, eq, isNull, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { animals, handOvers, inbox } from "../db/schema.ts";
import { lockPurses, post, type Transfer, zooOf } from "../ledger/postings.ts";
import { DEAL_KINDS } from "./kinds.ts";
import { type Actor, NO_TERMS } from "./ownership.ts";

/**
 * Takes a zoo out of the market for good: its animals are released wherever they are, and its coins leave the world.
 * What it has open is closed first. That waits for any deal under way, and no other can reach the zoo afterwards.
 */
export async function leaveMarket(tx: Sql, actor: Actor): Promise<void> {
  const { zooId, tick } = actor;
  const refunds: Transfer[] = [];
  for (const kind of Object.values(DEAL_KINDS)) refunds.push(...((await kind.onDeparture?.(tx, actor)) ?? []));

  const isOwned = and(eq(animals.zooId, zooId), isNull(animals.endedTick));
  await tx
    .update(handOvers)
    .set({ deliveredAt: sql`now()` })
    .from(animals)
    .where(and(isOwned, eq(animals.id, handOvers.animalId), eq(animals.dealId, handOvers.dealId)));
  await tx
    .update(animals)
    .set({ ...NO_TERMS, whereabouts: "released", escrowId: null, dealId: null, endedTick: tick, endedAt: sql`now()` })
    .where(isOwned);
  await tx.delete(inbox).where(eq(inbox.zooId, zooId));

  const purses = await lockPurses(tx, [zooId, ...refunds.flatMap(({ to }) => zooOf(to) ?? [])]);
  const amount = refunds
    .filter(({ to }) => zooOf(to) === zooId)
    .reduce((sum, refund) => sum + refund.amount, purses.find((purse) => purse.zooId === zooId)?.coins ?? 0);
  const closure: Transfer = { from: { zooId }, to: "mint", amount, reason: "closure" };
  await post(tx, [...refunds, closure], tick);
}
