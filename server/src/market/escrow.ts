import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animal";
import { and, eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { offers } from "../db/schema.ts";
import { announceChange } from "../world/change-feed.ts";
import { type Actor, handOver } from "./ownership.ts";

export interface NewOffer {
  readonly id: string;
  readonly price: number;
  readonly animal: Animal;
}

export async function openOffer(tx: Sql, { zooId, tick }: Actor, { id, price, animal }: NewOffer): Promise<void> {
  await tx
    .insert(offers)
    .values({ id, sellerZooId: zooId, animalId: animal.id, animal, price, status: "open", listedTick: tick });
  await handOver(tx, animal.id, { zooId, whereabouts: "zoo" }, { whereabouts: "listed", offerId: id });
  await announceChange(tx, zooId);
}

/** Competes with buyers on the offer's row: whoever locks it first wins. */
export async function withdrawOffer(tx: Sql, { zooId, tick }: Actor, offerId: string): Promise<{ ok: true } | Refusal> {
  const [withdrawn] = await tx
    .update(offers)
    .set({ status: "cancelled", closedTick: tick, closedAt: sql`now()` })
    .where(and(eq(offers.id, offerId), eq(offers.sellerZooId, zooId), eq(offers.status, "open")))
    .returning({ animalId: offers.animalId });
  if (!withdrawn) return refuse("offer_gone");

  await handOver(tx, withdrawn.animalId, { zooId, whereabouts: "listed" }, { whereabouts: "zoo", offerId: null });
  await announceChange(tx, zooId);
  return { ok: true };
}
