import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, type Column, desc, eq, gt, not, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { parameter, prepared } from "../db/prepared.ts";
import { escrows, zoos } from "../db/schema.ts";
import { PAID_FOR_HAND_OVER } from "../market/deals/sale.ts";
import { SECONDS_SINCE_HOLD } from "../market/offers/claim.ts";
import { offers } from "../market/offers/table.ts";

const MOST_OFFERS = 600;

/** An animal that another zoo would part with. */
export interface Ware {
  readonly animal: Animal;
  readonly seller: { readonly id: string; readonly isBot: boolean };
  /** The zoos that have sold the animal before, with the prices. The latest is last. */
  readonly earlierSales: readonly { readonly sellerId: string; readonly price: number }[];
}

export interface SeenOffer extends Ware {
  readonly id: string;
  readonly price: number;
  readonly pricedTick: number;
  readonly reservedFor: string | null;
}

/** What all bots together have lately paid one player. */
export interface Payments {
  readonly coins: number;
  readonly lastTick: number;
}

const newestOffers = prepared("newest_offers", (db) =>
  db
    .select({ id: offers.id, price: offers.price, pricedTick: offers.pricedTick })
    .from(offers)
    .where(sql`${offers.status} = 'open'`)
    .orderBy(desc(offers.rank))
    .limit(MOST_OFFERS),
);

const heldOffer = prepared("held_offer", (db) =>
  db
    .select({ id: offers.id })
    .from(offers)
    .where(and(eq(offers.id, parameter("offerId")), sql`${SECONDS_SINCE_HOLD} < 0`)),
);

export async function isInAHand(db: Sql, offerId: string): Promise<boolean> {
  return (await heldOffer(db).execute({ offerId })).length > 0;
}

/** The newest open offers. Only its price can change in an offer, so the rest is kept from those that are `known`. */
export async function readOffers(db: Sql, known: readonly SeenOffer[]): Promise<SeenOffer[]> {
  const open = await newestOffers(db).execute();
  const byId = new Map(known.map((offer) => [offer.id, offer]));
  const newIds = open.map(({ id }) => id).filter((id) => !byId.has(id));
  for (const offer of await readInFull(db, newIds)) byId.set(offer.id, offer);
  return open.flatMap((terms) => {
    const offer = byId.get(terms.id);
    return offer ? { ...offer, ...terms } : [];
  });
}

export function earlierSalesOf(animalId: Column): SQL<Ware["earlierSales"]> {
  return sql`(
    select coalesce(json_agg(json_build_object('sellerId', from_zoo_id, 'price', ${PAID_FOR_HAND_OVER}) order by hand_overs.rank), '[]')
    from hand_overs join deals on deals.id = hand_overs.deal_id
    where hand_overs.animal_id = ${animalId})`;
}

const offersInFull = prepared("offers_in_full", (db) => {
  const { id, price, pricedTick, reservedFor } = offers;
  const seller = { id: zoos.id, isBot: zoos.isBot };
  return db
    .select({
      id,
      price,
      pricedTick,
      reservedFor,
      earlierSales: earlierSalesOf(offers.animalId),
      seller,
      animal: escrows.animal,
    })
    .from(offers)
    .innerJoin(escrows, eq(escrows.id, offers.id))
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .where(sql`${offers.id} = any(${parameter("offerIds")})`);
});

async function readInFull(db: Sql, offerIds: readonly string[]): Promise<SeenOffer[]> {
  if (offerIds.length === 0) return [];
  const rows = await offersInFull(db).execute({ offerIds });
  return rows.map((row) => ({ ...row, animal: Animal.parse(row.animal) }));
}

/** An open counter-proposal or a leading bid counts as paid, or a player could collect many and take them all at once. */
const paymentsToPlayers = prepared("payments_to_players", (db) =>
  db
    .select({
      sellerId: sql<string>`payee_id`,
      coins: sql`sum(paid)`.mapWith(Number),
      lastTick: sql`max(paid_tick)`.mapWith(Number),
    })
    .from(sql`(
      select from_zoo_id as payee_id, to_zoo_id as payer_id, ${PAID_FOR_HAND_OVER} as paid, hand_overs.tick as paid_tick
      from hand_overs join deals on deals.id = deal_id where hand_overs.tick > ${parameter("since")}
      union all
      select stud_zoo_id, zoo_id, price, matings.tick
      from matings join deals on deals.id = baby_id where matings.tick > ${parameter("since")}
      union all
      select to_zoo_id, from_zoo_id, give_coins, sent_tick from proposals where status = 'open' and give_coins > 0
      union all
      select seller_zoo_id, leader_zoo_id, coins, started_tick from auctions join escrows using (id) where status = 'open'
    ) payments`)
    .where(sql`payer_id in (select zoo_id from bots) and payee_id not in (select zoo_id from bots) and paid > 0`)
    .groupBy(sql`payee_id`),
);

/** By player, since a tick. */
export async function readPayments(db: Sql, since: number): Promise<Map<string, Payments>> {
  const rows = await paymentsToPlayers(db).execute({ since });
  return new Map(rows.map(({ sellerId, ...payments }) => [sellerId, payments]));
}

export function countPlayersSeen(db: Sql, since: number): Promise<number> {
  return db.$count(zoos, and(not(zoos.isBot), eq(zoos.status, "open"), gt(zoos.seenTick, since)));
}
