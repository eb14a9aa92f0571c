import type { AccountJson, History } from "@builazoo/shared/protocol/accounts";
import { eq, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { tokens } from "../db/schema.ts";
import { accountOfZoo } from "./records.ts";

export async function describeAccount(db: Sql, zooId: string): Promise<AccountJson> {
  const { id, login, createdAt } = await accountOfZoo(db, zooId);
  const issued = await db
    .select({ at: tokens.createdAt })
    .from(tokens)
    .where(eq(tokens.accountId, id))
    .orderBy(tokens.createdAt);
  const sessions = issued.map(({ at }) => ({ created_at: at.toISOString() }));
  return { id, zoo_id: zooId, login, created_at: createdAt.toISOString(), sessions };
}

/** In one statement, so that its lists agree with each other. */
export async function readHistory(db: Sql, zooId: string): Promise<History> {
  const animals = sql`
    select id as animal_id, type, rarity, color_id, parent_a_id, parent_b_id, birth_zoo_id, born_at,
      case when zoo_id = ${zooId} then whereabouts else 'sold' end as whereabouts,
      case when zoo_id = ${zooId} then death_cause end as death_cause,
      case when zoo_id = ${zooId} then ended_at end as ended_at
    from animals
    where id in (
      select id from animals where zoo_id = ${zooId} union select animal_id from hand_overs where from_zoo_id = ${zooId}
    )`;
  const offers = sql`
    select id as offer_id, animal_id, animal ->> 'name' as animal_name, price, status, reserved_for, listed_at, closed_at
    from offers join escrows using (id, animal_id) where seller_zoo_id = ${zooId}`;
  const wanted = sql`
    select wanted_id, species, color_id, least_rarity, price, status, offer_id, posted_tick, closed_tick
    from dashboard.wanted where buyer_zoo_id = ${zooId}`;
  const trades = sql`
    select offer_id, animal_id, animal_name, seller_zoo_id, buyer_zoo_id, price, fee, traded_at, delivered_at
    from dashboard.trades where ${zooId} in (seller_zoo_id, buyer_zoo_id)`;
  const contracts = sql`
    select contract_id, kind, species, color_id, least_rarity, city, coins, renown, status, game_day, animal_id
    from dashboard.contracts where zoo_id = ${zooId}`;
  const ledger = sql`
    select transfer_id, amount, reason, offer_id, posted_at from dashboard.ledger where zoo_id = ${zooId}`;
  const notices = sql`select id, tick, is_read, event from notices where zoo_id = ${zooId}`;

  const proposals = sql`select * from dashboard.proposals where ${zooId} in (from_zoo_id, to_zoo_id)`;
  const matings = sql`select * from dashboard.matings where ${zooId} in (zoo_id, stud_zoo_id)`;
  const auctions = sql`
    select auction_id, animal_id, species, opening_price, price, status, started_at, closed_at
    from dashboard.auctions where seller_zoo_id = ${zooId}`;
  const bids = sql`select auction_id, coins, placed_at from dashboard.bids where zoo_id = ${zooId}`;
  const ties = sql`select other_zoo_id, kind from ties where zoo_id = ${zooId}`;
  const watches = sql`select species, color_id from watches where zoo_id = ${zooId}`;
  const pushSubscriptions = sql`
    select endpoint, language, site, renewed_at from push_subscriptions where zoo_id = ${zooId}`;
  const guestBook = sql`select * from guest_book where ${zooId} in (zoo_id, from_zoo_id)`;
  const nameReports = sql`select zoo_id, reported_at from name_reports where from_zoo_id = ${zooId}`;

  const lists: Readonly<Record<keyof History, SQL>> = {
    animals: listOf(animals, "born_at"),
    offers: listOf(offers, "listed_at"),
    wanted: listOf(wanted, "posted_tick"),
    trades: listOf(trades, "traded_at"),
    contracts: listOf(contracts, "game_day"),
    proposals: listOf(proposals, "sent_at"),
    matings: listOf(matings, "born_at"),
    auctions: listOf(auctions, "started_at"),
    bids: listOf(bids, "placed_at"),
    ties: listOf(ties, "other_zoo_id"),
    watches: listOf(watches, "species"),
    push_subscriptions: listOf(pushSubscriptions, "renewed_at"),
    guest_book: listOf(guestBook, "id"),
    name_reports: listOf(nameReports, "reported_at"),
    ledger: listOf(ledger, "transfer_id"),
    notices: listOf(notices, "id"),
  };
  const columns = Object.entries(lists).map(([name, list]) => sql`${list} as ${sql.identifier(name)}`);
  return onlyRow((await db.execute<History>(sql`select ${sql.join(columns, sql`, `)}`)).rows);
}

function listOf(query: SQL, order: string): SQL {
  return sql`(select coalesce(json_agg(item order by ${sql.identifier(order)}), '[]') from (${query}) item)`;
}
