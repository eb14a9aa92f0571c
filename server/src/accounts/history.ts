import type { AccountJson, History } from "@builazoo/shared/protocol/accounts";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { eq, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { tokens } from "../db/schema.ts";
import { type LongList, lastIdsOf } from "./long-lists.ts";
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

type ShortList = Exclude<keyof History, LongList>;

export type HistoryReading = {
  /** Each as the text of its JSON. */
  readonly lists: Readonly<Record<ShortList, string>>;
  readonly lastIds: Readonly<Record<LongList, number>>;
};

/**
 * In one statement, so that its lists agree with each other. Each starts from an index of the zoo's own rows, and goes
 * on by key. A join would be planned as a reading of every zoo's once the zoo has a few hundred.
 */
export async function readHistory(db: Sql, zooId: string, tick: number): Promise<HistoryReading> {
  const ownAnimalIds = sql`array(
    select id from animals where zoo_id = ${zooId} union select animal_id from hand_overs where from_zoo_id = ${zooId})`;
  const ownEscrows = sql`(select id, animal from escrows where zoo_id = ${zooId}) escrow`;
  const animals = sql`
    select id as animal_id, type, rarity, color_id, parent_a_id, parent_b_id, birth_zoo_id, born_at,
      case when zoo_id = ${zooId} then whereabouts else 'sold' end as whereabouts,
      case when zoo_id = ${zooId} then death_cause end as death_cause,
      case when zoo_id = ${zooId} then ended_at end as ended_at
    from animals where id = any(${ownAnimalIds})`;
  const offers = sql`
    select offer_id, animal_id, animal ->> 'name' as animal_name, price, status, reserved_for, listed_at, closed_at
    from ${ownEscrows}, ${lookUp(sql`select id as offer_id, * from offers where id = escrow.id`)}`;
  const wanted = sql`
    select wanted_id, species, color_id, least_rarity, price, status, offer_id, posted_tick, closed_tick
    from ${ownEscrows}, ${lookUp(sql`select * from dashboard.wanted where wanted_id = escrow.id`)}`;
  const trades = sql`
    select offer_id, animal_id, animal_name, seller_zoo_id, buyer_zoo_id, price, fee, traded_at, delivered_at
    from unnest(${ownAnimalIds}) own (id), ${lookUp(sql`select * from dashboard.trades where animal_id = own.id`)}
    where ${zooId} in (seller_zoo_id, buyer_zoo_id)`;
  const sentByDeal = sql`(select jsonb_object_agg(deal_id, animal_id) from hand_overs where from_zoo_id = ${zooId})`;
  const contracts = sql`
    select id as contract_id, kind, species, color_id, least_rarity, city, coins, renown,
      case when animal_id is not null then 'filled' when expires_tick <= ${tick} then 'expired' else 'open' end as status,
      offered_tick / ${TICKS_PER_DAY} + 1 as game_day, animal_id
    from (select *, ${sentByDeal} ->> id::text as animal_id from contracts where zoo_id = ${zooId}) contract`;
  const proposals = sql`select * from dashboard.proposals where ${zooId} in (from_zoo_id, to_zoo_id)`;
  const matings = sql`
    select found.* from (select baby_id from matings where ${zooId} in (zoo_id, stud_zoo_id)) own,
      ${lookUp(sql`select * from dashboard.matings where baby_id = own.baby_id`)}`;
  const auctions = sql`
    select auction_id, animal_id, species, opening_price, price, status, started_at, closed_at
    from (select id from auctions where seller_zoo_id = ${zooId}) own,
      ${lookUp(sql`select * from dashboard.auctions where auction_id = own.id`)}`;
  const bids = sql`select auction_id, coins, placed_at from dashboard.bids where zoo_id = ${zooId}`;
  const ties = sql`select other_zoo_id, kind from ties where zoo_id = ${zooId}`;
  const watches = sql`select species, color_id from watches where zoo_id = ${zooId}`;
  const pushSubscriptions = sql`
    select endpoint, language, site, renewed_at from push_subscriptions where zoo_id = ${zooId}`;
  const guestBook = sql`select * from guest_book where ${zooId} in (zoo_id, from_zoo_id)`;
  const nameReports = sql`select zoo_id, reported_at from name_reports where from_zoo_id = ${zooId}`;

  const lists: Readonly<Record<ShortList, SQL>> = {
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
  };
  const columns = Object.entries({ ...lists, ...lastIdsOf(zooId) }).map(
    ([name, value]) => sql`${value} as ${sql.identifier(name)}`,
  );
  const { rows } = await db.execute<Record<keyof History, string>>(sql`select ${sql.join(columns, sql`, `)}`);
  const { ledger, notices, ...texts } = onlyRow(rows);
  return { lists: texts, lastIds: { ledger: Number(ledger), notices: Number(notices) } };
}

/** Run once for each row before it. The offset keeps the planner from turning that into a join. */
function lookUp(query: SQL): SQL {
  return sql`lateral (${query} offset 0) found`;
}

function listOf(query: SQL, order: string): SQL {
  return sql`(select coalesce(json_agg(item order by ${sql.identifier(order)}), '[]')::text from (${query}) item)`;
}
