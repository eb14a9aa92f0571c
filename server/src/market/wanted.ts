import { type Refusal, refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { type Animal, stageOf } from "@builazoo/shared/rules/animal";
import { priceBand, tripTicks } from "@builazoo/shared/rules/trade";
import { fulfils, type Wanted } from "@builazoo/shared/rules/wanted";
import { marketValue } from "@builazoo/shared/rules/worth";
import { and, eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { offers, wanted, zoos } from "../db/schema.ts";
import type { Transfer } from "../ledger/postings.ts";
import { offerRow } from "./escrow.ts";
import type { Actor } from "./ownership.ts";
import type { Trader } from "./purchase.ts";
import { type Deal, proceedsOf, settle, transfersFor, weighFavour } from "./settlement.ts";

// Filling, cancelling and expiry compete on the order's row.

type Row = typeof wanted.$inferSelect;

export type Escrowed<More = unknown> =
  ({ readonly ok: true; readonly transfers: readonly Transfer[] } & More) | Refusal;

export interface Filling {
  readonly wantedId: string;
  /** For the offer under which the animal changes hands. */
  readonly offerId: string;
  readonly animal: Animal;
}

export function wantedOf({ id, species, colorId, leastRarity, kinIds, price, expiresTick }: Row): Wanted {
  return { id, species, color_id: colorId, least_rarity: leastRarity, kin_ids: kinIds, price, expires_at: expiresTick };
}

export function refundOf({ id, buyerZooId, price }: Row): Transfer {
  return { from: "escrow", to: { zooId: buyerZooId }, amount: price, reason: "refund", wantedId: id };
}

export async function openWanted(tx: Sql, { zooId, tick }: Actor, order: Wanted, speed: number): Promise<Escrowed> {
  const { id, species, price } = order;
  await tx.insert(wanted).values({
    id,
    buyerZooId: zooId,
    price,
    speed,
    status: "open",
    postedTick: tick,
    expiresTick: order.expires_at,
    species,
    colorId: order.color_id,
    leastRarity: order.least_rarity,
    kinIds: order.kin_ids,
  });
  return { ok: true, transfers: [{ from: { zooId }, to: "escrow", amount: price, reason: "deposit", wantedId: id }] };
}

export async function withdrawWanted(tx: Sql, { zooId, tick }: Actor, wantedId: string): Promise<Escrowed> {
  const [withdrawn] = await tx
    .update(wanted)
    .set({ status: "cancelled", closedTick: tick })
    .where(and(eq(wanted.id, wantedId), eq(wanted.buyerZooId, zooId), eq(wanted.status, "open")))
    .returning();
  return withdrawn ? { ok: true, transfers: [refundOf(withdrawn)] } : refuse("wanted_gone");
}

/** Settles within the seller's commit, and never touches the buyer's zoo: its truck sets off by letter. */
export async function fillWanted(
  tx: Sql,
  seller: Trader,
  { wantedId, offerId, animal }: Filling,
): Promise<Escrowed<{ readonly proceeds: number }>> {
  const { tick, home } = seller;
  const [found] = await tx
    .select({ order: wanted, buyer: { x: zoos.x, y: zoos.y, isBot: zoos.isBot } })
    .from(wanted)
    .innerJoin(zoos, eq(zoos.id, wanted.buyerZooId))
    .where(eq(wanted.id, wantedId))
    .for("no key update", { of: wanted });
  if (found?.order.status !== "open") return refuse("wanted_gone");
  const { buyerZooId, price, speed } = found.order;
  if (!fulfils(wantedOf(found.order), { ...animal, stage: stageOf(animal) })) return refuse("not_as_wanted");
  const outOfBand = refuseOutside(priceBand(marketValue(animal)), price);
  if (outOfBand) return outOfBand;
  const dueTick = tick + tripTicks(found.buyer, home, speed);
  const trip = { offer_id: offerId, animal, seller: home, departed_at: tick, due_at: dueTick };
  const deal: Deal = {
    offerId,
    buyerZooId,
    sellerZooId: seller.zooId,
    animal,
    price,
    tick,
    dueTick,
    isBetweenPlayers: !seller.isBot && !found.buyer.isBot,
    heldAs: "zoo",
    payment: { from: "escrow", wantedId },
    letter: { zooId: buyerZooId, message: { type: "wanted_filled", wanted_id: wantedId, ...trip } },
  };
  const refusal = await weighFavour(tx, deal);
  if (refusal) return refusal;

  const offer = offerRow(seller, { id: offerId, price, expiresAt: tick, reservedFor: null, animal });
  await tx.insert(offers).values({ ...offer, status: "sold", closedTick: tick, closedAt: sql`now()` });
  await tx.update(wanted).set({ status: "filled", offerId, closedTick: tick }).where(eq(wanted.id, wantedId));
  await settle(tx, deal);
  return { ok: true, transfers: transfersFor(deal), proceeds: proceedsOf(price) };
}
