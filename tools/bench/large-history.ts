import { REASONS, TAKINGS } from "@builazoo/shared/catalog/reasons";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { DEATH_CAUSES } from "@builazoo/shared/rules/animals/animal";
import { CONTRACT_KINDS } from "@builazoo/shared/rules/market/contracts";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Sql } from "../../server/src/db/database.ts";

// Rows of the right number, width and spread, made in SQL. Nobody played them, so they would not pass the audit.

const REAL_DAYS = 60;
const WEEKS = Math.ceil(REAL_DAYS / 7);
const TICKS = 3600 * TICKS_PER_DAY;
const BOTS = 30;
/** About as long as an offer's frozen animal and a zoo's snapshot, which decide how many rows fit a page. */
const PADDING = { animal: 600, snapshot: 1500 };

export interface Sizes {
  readonly zoos: number;
  readonly animals: number;
  readonly offers: number;
  readonly trades: number;
  readonly contracts: number;
  readonly takings: number;
  readonly decisions: number;
}

/** A transfer is two entries, and a trade is three transfers. */
export function sizesFor(ledgerEntries: number): Sizes {
  const share = (fraction: number): number => Math.round(ledgerEntries * fraction);
  const [zoos, trades] = [BOTS + share(0.005), share(0.05)];
  const takings = share(0.5) - 3 * trades - zoos;
  return {
    zoos,
    trades,
    takings,
    contracts: trades,
    animals: share(0.15),
    offers: share(0.075),
    decisions: share(0.2),
  };
}

export async function writeLargeHistory(tx: Sql, sizes: Sizes): Promise<void> {
  // Turns off the triggers and the foreign keys, which would take minutes.
  await tx.execute("set local session_replication_role = replica");
  await tx.execute("select setseed(0)");
  for (const statement of [
    ...peopleOf(sizes),
    ...marketOf(sizes),
    ...deliveriesOf(sizes),
    ...dealingsOf(sizes),
    ...ledgerOf(sizes),
  ])
    await tx.execute(statement);
}

export const idOf = (kind: string, number: string): string => `md5('${kind}' || ${number})::uuid`;
const below = (count: number): string => `floor(random() * ${count})::integer`;
const oneOf = (items: readonly string[]): string => `('{${items}}'::text[])[1 + ${below(items.length)}]`;
const numbered = (count: number): string =>
  `(select n, n::bigint * ${TICKS} / ${count} as tick from generate_series(0, ${count - 1}) n) numbered`;
/** Three in ten are bots, which are few but never stop playing. */
const anyZoo = ({ zoos }: Sizes): string =>
  idOf("zoo", `case when random() < 0.3 then ${below(BOTS)} else ${below(zoos)} end`);

function peopleOf({ zoos, decisions }: Sizes): string[] {
  const zoo = idOf("zoo", "n");
  return [
    `insert into accounts (id) select ${zoo} from ${numbered(zoos)}`,
    `insert into zoos (id, owner_id, name, is_bot, x, y, attractiveness, reproduction, plot_level, snapshot_version,
      snapshot, created_at)
    select ${zoo}, ${zoo}, 'Zoo ' || n, n < ${BOTS}, n, n, 0, 0, 1, 1, to_json(repeat('x', ${PADDING.snapshot})),
      now() - make_interval(days => ${below(REAL_DAYS)})
    from ${numbered(zoos)}`,
    `insert into purses select ${zoo}, ${below(5000)} from ${numbered(zoos)}`,
    `insert into bots (number, zoo_id, personality) select n, ${zoo}, 'personality ' || n % 4 from ${numbered(BOTS)}`,
    `insert into active_days (zoo_id, day)
    select id, day from zoos, generate_series(created_at, now(), '1 day') day where random() < 0.4 or day = now()`,
    `insert into bot_decisions (zoo_id, tick, command, reason, outcome)
    select ${idOf("zoo", below(BOTS))}, tick, jsonb_build_object('type', 'command ' || ${below(15)}, 'id', ${zoo}),
      repeat('why ', 15), 'ok'
    from ${numbered(decisions)}`,
  ];
}

function marketOf(sizes: Sizes): string[] {
  const { animals, offers, trades } = sizes;
  const zoo = anyZoo(sizes);
  return [
    `insert into animals (id, zoo_id, birth_zoo_id, whereabouts, type, rarity, color_id, born_tick, death_cause, ended_tick)
    select ${idOf("animal", "n")}, ${zoo}, ${zoo}, (array['zoo', 'dead', 'released'])[1 + n % 3], ${oneOf(SPECIES_IDS)},
      1 + ${below(5)}, ${below(15)}, tick, case when n % 3 = 1 then ${oneOf(DEATH_CAUSES)} end,
      case when n % 3 > 0 then tick + ${below(30 * TICKS_PER_DAY)} end
    from ${numbered(animals)}`,
    `insert into escrows (id, kind, zoo_id, coins, animal_id, animal)
    select ${idOf("offer", "n")}, 'offer', ${zoo}, 0, ${idOf("animal", "n")}, to_jsonb(repeat('x', ${PADDING.animal}))
    from ${numbered(offers)}`,
    `insert into offers (id, seller_zoo_id, animal_id, species, stage, value, price, status, listed_tick, priced_tick,
      expires_tick, closed_tick)
    select id, zoo_id, animal_id, ${oneOf(SPECIES_IDS)}, 'mature', 30, 10 + ${below(50)},
      case when n % ${offers / (offers - trades)} > 0 then 'sold' else ${oneOf(["open", "cancelled", "expired"])} end,
      tick, tick, tick, tick + ${below(7 * TICKS_PER_DAY)}
    from ${numbered(offers)} join escrows on id = ${idOf("offer", "n")}`,
    `insert into deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
    select id, 'offer', id, 'zoo', seller_zoo_id, 'zoo', ${zoo}, price, 2, false, closed_tick from offers where status = 'sold'`,
    `insert into hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, animal, species, value, tick, due_tick, delivered_at)
    select id, escrows.animal_id, deals.seller_zoo_id, buyer_zoo_id, animal, species, value, tick, tick, now()
    from deals join escrows using (id) join offers using (id)`,
    `with orders as (
      select gen_random_uuid() as id, ${zoo} as zoo_id, species, price, status, listed_tick from offers where random() < 0.1
    ), held as (insert into escrows (id, kind, zoo_id, coins) select id, 'wanted', zoo_id, price from orders)
    insert into wanted (id, buyer_zoo_id, species, least_rarity, kin_ids, price, speed, status, posted_tick, expires_tick)
    select id, zoo_id, species, 1, '{}', price, 1, case status when 'sold' then 'filled' else status end, listed_tick, listed_tick
    from orders`,
    `insert into favours (deal_id, from_zoo_id, to_zoo_id, coins, tick)
    select id, buyer_zoo_id, seller_zoo_id, 1 + ${below(30)}, tick from deals where random() < 0.5`,
    `insert into inbox (zoo_id, due_tick, message, fault) select id, 0, '{}', 'It has no type' from zoos limit 10`,
  ];
}

/** Half of the contracts are filled, and a reserve has one animal for every ten. */
function deliveriesOf(sizes: Sizes): string[] {
  const { contracts } = sizes;
  const zoo = anyZoo(sizes);
  return [
    `insert into contracts (id, zoo_id, kind, species, least_rarity, coins, renown, city, offered_tick, expires_tick)
    select ${idOf("contract", "n")}, ${zoo}, ${oneOf(CONTRACT_KINDS)}, ${oneOf(SPECIES_IDS)}, 1, 100, 2, 'Belmont', tick, tick
    from ${numbered(contracts)}`,
    `insert into deals (id, kind, seller, seller_zoo_id, buyer, price, fee, is_private, tick)
    select id, 'contract', 'zoo', zoo_id, 'city', coins, 0, true, offered_tick from contracts where random() < 0.5`,
    `insert into hand_overs (deal_id, animal_id, from_zoo_id, destination, animal, species, value, tick, due_tick, delivered_at)
    select id, ${idOf("animal", below(sizes.animals))}, seller_zoo_id, '{"kind": "city"}', to_jsonb(repeat('x', ${PADDING.animal})),
      'lion', 30, tick, tick, now()
    from deals where kind = 'contract'`,
    `insert into reserves (week, biome, x, y, goal, counted_tick) select n, 0, 0, 0, 1000, 0 from ${numbered(WEEKS)}`,
    `insert into reserve_residents (animal_id, week, zoo_id, kin_ids, points, renown, arrival_tick, adult_tick)
    select ${idOf("animal", "n")}, n % ${WEEKS}, ${zoo}, '{}', 2, 2, tick, tick from ${numbered(Math.ceil(contracts / 10))}`,
  ];
}

/** A proposal, an auction and a stud for every ten trades. */
function dealingsOf(sizes: Sizes): string[] {
  const [zoo, rows] = [anyZoo(sizes), numbered(Math.ceil(sizes.trades / 10))];
  const [animal, proposal, auction, baby] = ["animal", "proposal", "auction", "baby"].map((kind) => idOf(kind, "n"));
  return [
    `insert into escrows (id, kind, zoo_id, coins, animal_id, animal)
    select ${auction}, 'auction', ${zoo}, 0, ${animal}, jsonb_build_object('id', ${animal}) from ${rows}`,
    `insert into auctions (id, seller_zoo_id, species, opening_price, price, status, started_tick, ends_tick)
    select id, zoo_id, ${oneOf(SPECIES_IDS)}, 20, 20, 'expired', tick, tick from ${rows} join escrows on id = ${auction}`,
    `insert into proposals (id, from_zoo_id, to_zoo_id, give_animal_id, give_coins, take_coins, favour, speed, status, ending,
      sent_tick, expires_tick)
    select ${proposal}, ${zoo}, ${zoo}, ${animal}, 0, ${below(50)}, 0, 1, 'cancelled', 'declined', tick, tick from ${rows}`,
    `insert into matings select ${baby}, ${zoo}, ${zoo}, ${animal}, to_jsonb(repeat('x', ${PADDING.animal})), tick from ${rows}`,
    `insert into deals (id, kind, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
    select baby_id, 'stud', 'zoo', stud_zoo_id, 'zoo', zoo_id, 20, 1, true, tick from matings`,
    `insert into name_reports (zoo_id, from_zoo_id) select id, owner_id from zoos limit 50`,
  ];
}

function ledgerOf(sizes: Sizes): string[] {
  const zoo = anyZoo(sizes);
  const incomes = Math.round(sizes.takings / 2);
  return [
    `insert into transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, tick)
    select 'mint', null::uuid, 'purse', id, 100, 'grant', null::uuid, ${below(TICKS)}::bigint as tick from zoos
    union all
    select 'visitors', null, 'purse', ${zoo}, 1 + ${below(60)}, ${oneOf(TAKINGS.filter((reason) => REASONS[reason].kind === "source"))}, null, tick from ${numbered(incomes)}
    union all
    select 'purse', ${zoo}, 'suppliers', null, 1 + ${below(50)}, ${oneOf(TAKINGS.filter((reason) => REASONS[reason].kind === "sink"))}, null, tick
    from ${numbered(sizes.takings - incomes)}
    union all
    select leg.*, id, tick
    from deals, lateral (values
      ('purse', buyer_zoo_id, 'market', null::uuid, price, 'purchase'),
      ('market', null, 'purse', seller_zoo_id, price - fee, 'sale'),
      ('market', null, 'fees', null, fee, 'fee')
    ) leg
    where kind = 'offer'
    order by tick`,
  ];
}
