import { createHash } from "node:crypto";
import { PHRASES } from "@builazoo/shared/catalog/phrases";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { TICKS_PER_REAL_WEEK, weekOf } from "@builazoo/shared/rules/time";
import { connect } from "../../server/src/db/connection.ts";
import { OPENING_TICK } from "./stage.ts";
import { ANIMALS_EACH } from "./studbook.ts";
import { stage, type World } from "./worlds.ts";

// Zoos that can be played, each with the same past, so that a player's answers are alike in worlds of any size.
// That past is made in SQL. It leaves every purse right, but would not pass the audit.

export const TRANSFERS_EACH = 300;
/** The first zoo has a hundred times that, as after years of play. */
export const VETERANS_TRANSFERS = 100 * TRANSFERS_EACH;
export const RESERVE_WEEK = weekOf(OPENING_TICK);
/** No zoo orders it, so a search for it finds nothing. */
export const UNWANTED_SPECIES = SPECIES_IDS[0];
const FAR_OFF = OPENING_TICK + TICKS_PER_REAL_WEEK;

export async function stageLivedWorld(count: number): Promise<World> {
  const world = await stage(ANIMALS_EACH, [{ count, offers: 1, isVaried: true }]);
  // The game's own connections would give up on the longest of these statements.
  const client = await connect({ connectionString: world.databaseUrl });
  try {
    // Turns off the triggers and the foreign keys, which would take minutes.
    await client.query("set session_replication_role = replica; set maintenance_work_mem = '512MB'");
    const { rows: indexes } = await client.query<{ indexname: string; indexdef: string }>(
      "select indexname, indexdef from pg_indexes where tablename = 'transfers' and indexname <> 'transfers_pkey'",
    );
    for (const statement of [
      ...[peopleOf(count), ...SALES, ...DEALINGS, ...SOCIETY],
      // An index is built many times sooner than it is filled.
      ...indexes.map(({ indexname }) => `drop index ${indexname}`),
      ...LEDGER,
      ...indexes.map(({ indexdef }) => indexdef),
      ...AS_IF_SUMMED,
      ...["vacuum analyze", "checkpoint"],
    ])
      await client.query(statement);
  } finally {
    await client.end();
  }
  return world;
}

/** What `idOf` gives to a zoo's first row of a kind. */
export function idAt(kind: "animal" | "proposal" | "auction", site: number): string {
  const digest = createHash("md5").update(`${kind}${site} 1`).digest("hex");
  return digest.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

/** Shaped as a UUID of version 4, which the routes insist on. */
const idOf = (kind: string, number: string = "n"): string =>
  `overlay(overlay(md5('${kind}' || site || ' ' || ${number}) placing '4' from 13) placing '8' from 17)::uuid`;
const each = (times: number): string => `generate_series(1, ${times}) n, people`;
const speciesAt = (place: string): string => `('{${SPECIES_IDS}}'::text[])[${place}]`;

/** Each deals with the next. */
function peopleOf(count: number): string {
  return `create temporary table people as
    with numbered as (select id, substr(name, 5)::integer as site from zoos)
    select own.id as zoo_id, own.site, next.id as next_id, escrows.animal_id as listed_id, escrows.animal
    from numbered own join numbered next on next.site = (own.site + 1) % ${count} join escrows on escrows.zoo_id = own.id`;
}

/** Each has sold four animals, let five contracts lapse and had 20 notices. */
const SALES = [
  `insert into animals (id, zoo_id, birth_zoo_id, whereabouts, type, rarity, color_id, born_tick, ended_tick)
  select ${idOf("animal")}, next_id, zoo_id, 'released', ${speciesAt("1 + site % 5")}, 1, 0, 0, 1 from ${each(4)}`,
  `insert into escrows (id, kind, zoo_id, coins, animal_id, animal)
  select ${idOf("sale")}, 'offer', zoo_id, 0, ${idOf("animal")}, animal from ${each(4)}`,
  `insert into offers (id, seller_zoo_id, animal_id, species, stage, value, price, status, listed_tick, priced_tick, expires_tick)
  select ${idOf("sale")}, zoo_id, ${idOf("animal")}, 'lion', 'mature', 30, 30, 'sold', 0, 0, 0 from ${each(4)}`,
  `insert into deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
  select ${idOf("sale")}, 'offer', ${idOf("sale")}, 'zoo', zoo_id, 'zoo', next_id, 30, 2, false, n from ${each(4)}`,
  `insert into hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, animal, species, value, tick, due_tick, delivered_at)
  select ${idOf("sale")}, ${idOf("animal")}, zoo_id, next_id, animal, ${speciesAt("1 + site % 5")}, 30, n, n, now() from ${each(4)}`,
  `insert into contracts (id, zoo_id, kind, species, least_rarity, coins, renown, city, offered_tick, expires_tick)
  select ${idOf("contract")}, zoo_id, 'species', 'lion', 1, 100, 2, 'Belmont', n, n from ${each(5)}`,
  `insert into notices (zoo_id, tick, event, is_read)
  select zoo_id, n, jsonb_build_object('type', 'proposal_accepted', 'proposal_id', ${idOf("sale", "1 + n % 4")},
    'proceeds', 28), true
  from ${each(20)} order by n`,
];

/** Each has a wanted order, and has sent a proposal and hired a stud. One in ten has an auction. */
const DEALINGS = [
  ...["wanted", "proposal"].map(
    (kind) =>
      `insert into escrows (id, kind, zoo_id, coins) select ${idOf(kind)}, '${kind}', zoo_id, 0 from ${each(1)}`,
  ),
  `insert into wanted (id, buyer_zoo_id, species, least_rarity, kin_ids, price, speed, status, posted_tick, expires_tick)
  select ${idOf("wanted")}, zoo_id, ${speciesAt("2 + site % 5")}, 1, '{}', 20, 1, 'open', 0, ${FAR_OFF} from ${each(1)}`,
  `insert into proposals (id, from_zoo_id, to_zoo_id, give_coins, take_coins, favour, speed, status, ending, sent_tick, expires_tick)
  select ${idOf("proposal")}, zoo_id, next_id, 5, 0, 0, 1, 'cancelled', 'declined', 0, 0 from ${each(1)}`,
  `insert into matings (baby_id, zoo_id, stud_zoo_id, stud_id, stud, tick)
  select ${idOf("baby")}, zoo_id, next_id, listed_id, animal, 0 from ${each(1)}`,
  `insert into deals (id, kind, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
  select baby_id, 'stud', 'zoo', stud_zoo_id, 'zoo', zoo_id, 20, 1, true, tick from matings`,
  `insert into escrows (id, kind, zoo_id, coins, animal_id, animal)
  select ${idOf("auction")}, 'auction', zoo_id, 0, listed_id, animal from ${each(1)} where site % 10 = 0`,
  `insert into auctions (id, seller_zoo_id, species, opening_price, price, status, started_tick, ends_tick)
  select id, zoo_id, 'lion', 20, 20, 'open', 0, ${FAR_OFF} from escrows where kind = 'auction'`,
];

/** Each follows the next, has signed its guest book and has sent four animals to the reserve. Scores are spread out. */
const SOCIETY = [
  "insert into ties (zoo_id, other_zoo_id, kind) select zoo_id, next_id, 'follow' from people",
  `insert into guest_book (zoo_id, from_zoo_id, phrase, tick) select next_id, zoo_id, '${PHRASES[0]}', 0 from people`,
  `insert into reserves (week, biome, x, y, goal, counted_tick, points, animals, zoos)
  select ${RESERVE_WEEK}, (select (animal ->> 'colorId')::integer from people where site = 0), 0, 0, 16 * count(*), ${OPENING_TICK},
    8 * count(*), 4 * count(*), count(*)
  from people`,
  `insert into reserve_residents (animal_id, week, zoo_id, kin_ids, points, renown, arrival_tick, adult_tick)
  select ${idOf("animal")}, ${RESERVE_WEEK}, zoo_id, array[${idOf("animal")}], 2, 2, 0, 0 from ${each(4)}`,
  `insert into first_breeders (species, color_id, animal_id, zoo_id, tick)
  select ${speciesAt(`1 + site % ${SPECIES_IDS.length}`)}, site / ${SPECIES_IDS.length}, listed_id, zoo_id, site
  from people where site < 300`,
  "update zoos set births = site % 300, variants = site % 200 from people where id = zoo_id",
];

/** Takings, and as much in costs. The zoos take turns, so one zoo's rows lie far apart, as in a real ledger. */
function takingsOf(zoos: string, transfers: number): string {
  return `insert into transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, tick)
  select case when n % 2 = 0 then 'purse' else 'visitors' end, case when n % 2 = 0 then zoo_id end,
    case when n % 2 = 0 then 'suppliers' else 'purse' end, case when n % 2 = 1 then zoo_id end,
    10, case when n % 2 = 0 then 'food' else 'visitors' end, n * ${OPENING_TICK}::bigint / ${transfers}
  from (select n, unnest(array(${zoos})) as zoo_id from generate_series(1, ${transfers}) n) turns`;
}

const LEDGER = [
  takingsOf("select zoo_id from people where site > 0", TRANSFERS_EACH),
  takingsOf("select zoo_id from people where site = 0", VETERANS_TRANSFERS),
];

/** A running game has passed its checked point over all this long ago. Only the total that its audit reads is filled in. */
export const AS_IF_SUMMED = [
  "update checked_point set transfer_id = (select max(id) from transfers)",
  "delete from totals.purse_coins_kept",
  "insert into totals.purse_coins_kept select zoo_id, coins from purses",
  ...["deals", "matings", "reserve_residents", "contracts"].map((table) => `update ${table} set is_summed = true`),
  "update animals set is_summed = true where whereabouts = 'released'",
  "update escrows set is_summed = true where id in (select id from totals.terms where status <> 'open')",
];
