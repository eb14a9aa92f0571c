import { REASONS, TAKINGS } from "@builazoo/shared/catalog/reasons";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { DEATH_CAUSES } from "@builazoo/shared/rules/animals/animal";
import { CONTRACT_KINDS } from "@builazoo/shared/rules/market/contracts";
import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { TICKS_PER_DAY, TICKS_PER_REAL_DAY, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import type { Sql } from "../../server/src/db/database.ts";

// A past for a staged world, made in SQL. Its animals have all left the world and each zoo has spent what it gained,
// so the purses and the snapshots are right as they stand, and the audit is clean.

export const TICKS_PER_MONTH = 30 * TICKS_PER_REAL_DAY;

const BOTS = 30;
const EACH_MONTH = { animals: 3000, takings: 4000 };
/** Of 20 animals, how many meet each fate. */
const FATES = Object.entries({
  sold: 8,
  unsold: 3,
  contract: 4,
  reserve: 1,
  stud: 1,
  auction: 1,
  proposal: 1,
  none: 1,
});
const SHARE_ACTIVE_EACH_DAY = 0.1;
/** Bots' decisions are kept for a week, and only new zoos do favours, so neither grows with a world's age. */
const [DECISIONS, FAVOURS] = [20_000, 500];
/** About as long as a frozen animal, which decides how many rows fit a page. */
const FROZEN_ANIMAL = "jsonb_build_object('id', id, 'padding', repeat('x', 600))";

const below = (count: number): string => `floor(random() * ${count})::integer`;
const oneOf = (items: readonly string[]): string => `('{${items}}'::text[])[1 + ${below(items.length)}]`;
const ofKind = (kind: string): string => oneOf(TAKINGS.filter((reason) => REASONS[reason].kind === kind));
/** Three in ten are bots, which are few but never stop playing. */
const ANY_ZOO = `ids[1 + floor(random() * case when random() < 0.3 then ${BOTS} else cardinality(ids) end)]`;

/** Makes the world this many ticks old: its zoos were founded all through that time, and its animals born lately. */
export function writePresent(tx: Sql, age: number): Promise<void> {
  return withoutGuards(tx, [
    `insert into bots (number, zoo_id, personality)
    select n, id, 'personality ' || n % 4 from (select id, row_number() over (order by id) as n from zoos) z where n <= ${BOTS}`,
    `update zoos set is_bot = id in (select zoo_id from bots), stored_tick = ${age},
      created_at = now() - make_interval(days => ${below(age / TICKS_PER_REAL_DAY)})`,
    `update animals set born_tick = ${age} - ${below(60 * TICKS_PER_DAY)}`,
    `insert into active_days (zoo_id, day)
    select id, day from zoos, generate_series(created_at, now(), '1 day') day where random() < ${SHARE_ACTIVE_EACH_DAY}`,
    `insert into reserves (week, biome, x, y, goal, counted_tick)
    select generate_series(0, ${Math.floor(age / TICKS_PER_REAL_WEEK)}), 0, 0, 0, 1000, 0`,
    `insert into bot_decisions (zoo_id, tick, command, reason, outcome)
    select zoo_id, ${age}, jsonb_build_object('type', 'command ' || ${below(15)}, 'id', zoo_id), repeat('why ', 15), 'ok'
    from bots, generate_series(1, ${Math.round(DECISIONS / BOTS)})`,
    "insert into name_reports (zoo_id, from_zoo_id) select id, id from zoos limit 50",
  ]);
}

/** What happened between two ticks, at the same pace in any world. */
export function writeHistory(tx: Sql, from: number, to: number): Promise<void> {
  const spread = (perMonth: number): string => {
    const count = Math.max(20, Math.round((perMonth * (to - from)) / TICKS_PER_MONTH));
    return `(select n, ${from} + n::bigint * ${to - from} / ${count} as tick from generate_series(0, ${count - 1}) n) spread,
      (select array_agg(id order by id) as ids from zoos) everyone`;
  };
  const fates = FATES.flatMap(([fate, count]) => Array<string>(count).fill(fate));
  return withoutGuards(tx, [
    // An animal's escrow, contract and deal go by its own id.
    `create temporary table lives on commit drop as
    select gen_random_uuid() as id, tick, ('{${fates}}'::text[])[1 + n % ${fates.length}] as fate, ${ANY_ZOO} as zoo_id,
      ${ANY_ZOO} as other_id, ${oneOf(SPECIES_IDS)} as species, 10 + ${below(50)} as price,
      greatest(0, tick - (random() ^ 3 * ${OFFER_TICKS})::bigint) as since
    from ${spread(EACH_MONTH.animals)}`,
    ...ANIMALS,
    ...ESCROWS,
    ...DEALS,
    ledgerOf(spread(EACH_MONTH.takings)),
  ]);
}

/** Triggers and foreign keys would take minutes. */
async function withoutGuards(tx: Sql, statements: readonly string[]): Promise<void> {
  await tx.execute("set local session_replication_role = replica; select setseed(0)");
  for (const statement of statements) await tx.execute(statement);
}

const ANIMALS = [
  `insert into animals (id, zoo_id, birth_zoo_id, whereabouts, type, rarity, color_id, parent_b_id, born_tick, death_cause, ended_tick)
  select id, zoo_id, zoo_id, whereabouts, species, 1 + floor(random() ^ 3 * 5), floor(random() ^ 3 * 15),
    case when fate = 'stud' then id end, since, case when whereabouts = 'dead' then ${oneOf(DEATH_CAUSES)} end, tick
  from lives, lateral (
    select case when fate = 'contract' then 'city' when fate = 'reserve' then fate when price % 2 = 0 then 'dead' else 'released' end
  ) ending (whereabouts)`,
  `insert into reserve_residents (animal_id, week, zoo_id, kin_ids, points, renown, arrival_tick, adult_tick)
  select id, tick / ${TICKS_PER_REAL_WEEK}, zoo_id, '{}', 2, 2, tick, tick from lives where fate = 'reserve'`,
  `insert into matings select id, other_id, zoo_id, id, ${FROZEN_ANIMAL}, tick from lives where fate = 'stud'`,
];

const ESCROWS = [
  `insert into escrows (id, kind, zoo_id, coins, animal_id, animal)
  select id, case when fate like '%sold' then 'offer' else fate end, zoo_id, 0, id, ${FROZEN_ANIMAL}
  from lives where fate in ('sold', 'unsold', 'auction', 'proposal')`,
  `insert into offers (id, seller_zoo_id, animal_id, species, stage, value, price, status, listed_tick, priced_tick, expires_tick, closed_tick)
  select id, zoo_id, id, species, 'mature', 30, price, case when fate = 'sold' then fate else ${oneOf(["cancelled", "expired"])} end,
    since, since, tick, tick
  from lives where fate like '%sold'`,
  `insert into auctions (id, seller_zoo_id, species, opening_price, price, status, started_tick, ends_tick, started_at)
  select id, zoo_id, species, price, price, 'expired', since, tick, to_timestamp(since) from lives where fate = 'auction'`,
  `insert into proposals (id, from_zoo_id, to_zoo_id, give_animal_id, give_coins, take_coins, favour, speed, status, ending, sent_tick, expires_tick)
  select id, zoo_id, other_id, id, 0, price, 0, 1, 'cancelled', 'declined', since, tick from lives where fate = 'proposal'`,
];

const DEALS = [
  // Half of the contracts are filled.
  `insert into contracts (id, zoo_id, kind, species, least_rarity, coins, renown, city, offered_tick, expires_tick)
  select contract_id, zoo_id, ${oneOf(CONTRACT_KINDS)}, species, 1, price, 2, 'Belmont', since, tick + 1
  from lives, unnest(array[id, md5(id::text)::uuid]) contract_id where fate = 'contract'`,
  `insert into deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
  select id, kind, case when fate = 'sold' then id end, 'zoo', zoo_id, buyer, case when buyer = 'zoo' then other_id end,
    price * (fate <> 'reserve')::integer, 2 * (buyer = 'zoo')::integer, fate <> 'sold', tick
  from lives join (
    values ('sold', 'offer', 'zoo'), ('stud', 'stud', 'zoo'), ('contract', 'contract', 'city'), ('reserve', 'reserve', 'reserve')
  ) kinds (fate, kind, buyer) using (fate)
  order by tick`,
  `insert into hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, destination, animal, species, value, tick, due_tick, delivered_at)
  select id, id, zoo_id, buyer_zoo_id, case when buyer <> 'zoo' then jsonb_build_object('kind', buyer) end, ${FROZEN_ANIMAL},
    species, 30, d.tick, d.tick, now()
  from lives join deals d using (id) where kind <> 'stud' order by d.tick`,
  `insert into favours (deal_id, from_zoo_id, to_zoo_id, coins, tick)
  select id, other_id, zoo_id, price / 2, tick from lives where fate = 'sold' limit (select ${FAVOURS} - count(*) from favours)`,
];

function ledgerOf(takings: string): string {
  return `with flows as (
    select ${ANY_ZOO} as earner, 1 + ${below(60)} as earned, tick from ${takings}
  ), settled as (select d.* from lives join deals d using (id) where d.price > 0)
  insert into transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, tick)
  select 'visitors', null::uuid, 'purse', earner, earned, ${ofKind("source")}, null::uuid, tick
  from (table flows union all select buyer_zoo_id, price, tick from settled where buyer = 'zoo') incomes
  union all
  select 'purse', earner, 'suppliers', null, earned, ${ofKind("sink")}, null, tick
  from (table flows union all select seller_zoo_id, price - fee, tick from settled) costs
  union all
  select 'cities', null, 'purse', seller_zoo_id, price, 'contracts', id, tick from settled where buyer = 'city'
  union all
  select leg.*, id, tick
  from settled, lateral (values
    ('purse', buyer_zoo_id, 'market', null::uuid, price, 'purchase'),
    ('market', null, 'purse', seller_zoo_id, price - fee, 'sale'),
    ('market', null, 'fees', null, fee, 'fee')
  ) leg
  where buyer = 'zoo'
  order by tick`;
}
