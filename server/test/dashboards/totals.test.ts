import { readFileSync } from "node:fs";
import { REASONS } from "@builazoo/shared/catalog/reasons";
import { rankOf } from "@builazoo/shared/rules/renown";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it } from "vitest";
import { packageFile } from "../../src/host/package-files.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";
import { play } from "./played-world.ts";
import { asRoleIn, column, readIn } from "./reader.ts";

let world;
let cast;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
  cast = await play(world);
  await world.expectCleanBooks();
});

const asRole = (query, setUp) => asRoleIn(world, query, setUp);
const read = (query, setUp) => readIn(world, query, setUp);

/** A view's rows, read as the role, against the same from the game's tables. */
async function expectSame(fromViews, fromTables) {
  const valuesOf = (rows) => rows.map((row) => Object.values(row).map(String));
  const expected = valuesOf(await world.rows(fromTables));
  expect(expected.flat().filter((value) => !["0", "null"].includes(value))).not.toEqual([]);
  expect(valuesOf(await asRole(fromViews))).toEqual(expected);
}

describe("the dashboards' totals", () => {
  /** A stud's fee and a gift of coins move no animal. */
  const SALES = "select deal_id from hand_overs";
  const HELD = "account in ('purse', 'escrow')";

  it("know every reason that the game has", async () => {
    expect(column(await read("select reason from dashboard.reasons")).sort()).toEqual(Object.keys(REASONS).sort());
  });

  it("of the money supply end at what the purses and open deals hold", () =>
    expectSame(
      "select with_players, with_bots, in_escrow from dashboard.money_supply order by game_day desc limit 1",
      `select sum(coins) filter (where not is_bot) as players, sum(coins) filter (where is_bot) as bots,
          (select sum(coins) from escrows where id in (
            select id from wanted where status = 'open' union select id from proposals where status = 'open'
            union select id from auctions where status = 'open')) as escrow
        from purses join zoos on id = zoo_id`,
    ));

  it("of the money supply follow the ledger day by day", () =>
    expectSame(
      "select game_day, change, total from dashboard.money_supply order by 1",
      `select game_day, sum(amount) as change, sum(sum(amount)) over (order by game_day) as total
        from dashboard.ledger where ${HELD} group by 1 order by 1`,
    ));

  it("of sources and sinks are what the world's own accounts gave and took, and explain each day's change", async () => {
    await expectSame(
      "select game_day, reason, transfers, coins from dashboard.sources_and_sinks order by 1, 2",
      `select game_day, reason, count(*), -sum(amount) from dashboard.ledger
        where not ${HELD} and account <> 'market' group by 1, 2 order by 1, 2`,
    );
    await expectSame(
      "select game_day, sum(coins) from dashboard.sources_and_sinks group by 1 having sum(coins) <> 0 order by 1",
      "select game_day, change from dashboard.money_supply where change <> 0 order by 1",
    );
    expect(await read("select * from dashboard.sources_and_sinks where (kind = 'source') <> (coins > 0)")).toEqual([]);
  });

  it("of the price index are the ledger's purchases and fees", async () => {
    await expectSame(
      "select game_day, trades, turnover, fees from dashboard.price_index order by 1",
      `select game_day, count(*) filter (where reason = 'purchase'), sum(amount) filter (where reason = 'purchase'),
          -sum(amount) filter (where reason = 'fee') as fees
        from dashboard.ledger where account = 'market' and offer_id in (${SALES}) group by 1 order by 1`,
    );
    expect(await read("select game_day, price_index from dashboard.price_index order by 1 limit 2")).toEqual([
      { game_day: 1, price_index: (100 * (18 + 12)) / 24 },
      { game_day: 2, price_index: (100 * 9) / 12 },
    ]);
  });

  it("of the market are the coins in escrow, the listed animals and the purchases from a purse", async () => {
    const listed = "(select count(*) from animals join offers on offers.id = escrow_id)";
    await expectSame(
      "select sum(coins_bid) as bid, sum(offers) as offers, sum(coins_asked) as asked from dashboard.market_depth",
      `select sum(amount), ${listed}, (select sum(price) as asked from offers where status = 'open')
        from dashboard.ledger where account = 'escrow' and wanted_id in (select id from wanted)`,
    );
    await expectSame(
      "select sum(sold) as sold, sum(listed - sold - withdrawn - expired) as open, sum(still_open) from dashboard.time_to_sell",
      `select count(*) as sold, ${listed} as open, ${listed} from transfers
        where reason = 'purchase' and deal_id in (select id from offers)`,
    );
  });

  it("of the contracts are what the cities paid, and of renown what the zoos' snapshots hold", async () => {
    await expectSame(
      "select zoo_id, count(*), sum(coins) from dashboard.contracts where status = 'filled' group by 1 order by 1",
      "select to_zoo_id, count(*), sum(amount) from transfers where reason = 'contracts' group by 1 order by 1",
    );
    const snapshots = await world.rows(
      "select id, snapshot -> 'renown' as renown from zoos where status = 'open' order by 1",
    );
    expect(await read("select zoo_id as id, renown, rank from dashboard.renown order by 1")).toEqual(
      snapshots.map((zoo) => ({ ...zoo, rank: rankOf(zoo.renown) })),
    );
    const { zooId } = cast.supplier;
    expect(
      await read(
        `select contracts, returns, this_week = renown as is_recent from dashboard.renown where zoo_id = '${zooId}'`,
      ),
    ).toEqual([{ contracts: 2, returns: 1, is_recent: true }]);
  });

  it("of the prices by variant are the open sales", () =>
    expectSame(
      "select species, sum(sales), min(lowest_price), max(highest_price) from dashboard.variant_prices group by 1 order by 1",
      "select species, count(*), min(price), max(price) from dashboard.trades group by 1 order by 1",
    ));

  it("of the bots are their purses and their entries", () =>
    expectSame(
      "select zoo_id, granted + profit as purse, trading, sales, purchases, animals from dashboard.bot_results order by 1",
      `select zoo_id, coins,
          (select coalesce(sum(amount), 0) from dashboard.ledger l
            where l.zoo_id = b.zoo_id and num_nonnulls(offer_id, wanted_id) > 0 and reason <> 'contracts') as trading,
          (select count(*) from transfers where reason = 'sale' and to_zoo_id = b.zoo_id) as sales,
          (select count(*) from dashboard.trades where buyer_zoo_id = b.zoo_id) as purchases,
          (select count(*) from animals a where a.zoo_id = b.zoo_id and ended_at is null) as animals
        from bots b join purses using (zoo_id) order by 1`,
    ));

  it("of the census, the population and the deaths are the register's", async () => {
    const register = `select count(*) filter (where ended_at is null) as living, count(death_cause) as dead,
        count(*) filter (where whereabouts = 'released') as released from animals`;
    await expectSame("select sum(living) as a, sum(dead) as b, sum(released) as c from dashboard.census", register);
    await expectSame(
      `select (array_agg(living order by game_day desc))[1], sum(deaths) as b, sum(releases) as c from dashboard.population`,
      register,
    );
    await expectSame(
      "select cause, sum(deaths) from dashboard.deaths_by_cause group by 1 order by 1",
      "select death_cause, count(*) from animals where whereabouts = 'dead' group by 1 order by 1",
    );
  });

  it("of the animal events are the ledger's purchases and refunds, and the register's lives", async () => {
    await expectSame(
      `select game_day, event, count(*), sum(coins) from dashboard.animal_events
        where event in ('sale', 'refund') group by 1, 2 order by 1, 2`,
      `select tick / ${TICKS_PER_DAY} + 1 as day, replace(reason, 'purchase', 'sale'), count(*), sum(amount) from transfers
        where reason = 'refund' or reason = 'purchase' and deal_id in (${SALES}) group by 1, 2 order by 1, 2`,
    );
    await expectSame(
      `select distinct on (animal_id) animal_id, case event when 'sale' then other_zoo_id else zoo_id end,
          case event when 'sale' then 'truck' when 'listing' then 'listed' when 'death' then 'dead'
            when 'proposal' then 'listed' when 'auction' then 'listed'
            when 'departure' then 'truck' when 'arrival' then detail when 'release' then 'released' else 'zoo' end
        from dashboard.animal_events where animal_id is not null order by 1, happened_at desc, tick desc, step desc`,
      "select id, zoo_id, whereabouts from animals order by 1",
    );
  });
});

describe("the dashboards", () => {
  async function trailOf({ id }) {
    const events = await read(`select event, zoo_id, game_day, coins from dashboard.animal_events
        where animal_id = '${id}' order by happened_at, tick, step`);
    const roleOf = (zooId) => Object.keys(cast).find((role) => cast[role].zooId === zooId);
    return events.map(({ event, zoo_id, game_day, coins }) =>
      [game_day, roleOf(zoo_id), event, coins].join(" ").trim(),
    );
  }

  it("tell where each lion went", async () => {
    const { traded, wanted, unsold, lost } = cast.lions;
    expect(await trailOf(traded)).toEqual([
      ...["1 seller birth", "1 seller listing 30", "1 seller withdrawal 30", "1 seller listing 18"],
      ...["1 seller sale 18", "1 buyer delivery 18", "2 buyer release"],
    ]);
    expect(await trailOf(wanted)).toEqual(["1 seller birth", "1 seller sale 12", "1 buyer delivery 12"]);
    expect(await trailOf(unsold)).toEqual([
      "1 seller birth",
      "2 seller listing 40",
      "10 seller expiry 40",
      "12 seller listing 50",
    ]);
    expect((await trailOf(lost)).slice(2)).toEqual(["2 seller sale 9", "2 leaver delivery 9", "2 leaver release"]);
    expect(await trailOf(cast.supplier.lions[0])).toEqual([
      "10 supplier birth",
      `10 supplier departure ${cast.supplier.contracts[0].coins}`,
      "10 supplier arrival",
    ]);
    expect(await trailOf(cast.elder.lions[0])).toEqual(["1 elder birth", "1 elder death"]);
  });

  it("time the sales of listed lions, and not the wanted one", async () => {
    expect(
      await read("select sold, median_hours, p90_hours from dashboard.time_to_sell where species = 'lion'"),
    ).toEqual([{ sold: 5, median_hours: 0, p90_hours: 1.5 }]);
  });

  it("suspect the zoo that spare accounts feed, and no honest trader", async () => {
    const suspects = "select name, feeders, deleted_feeders, coins, feeder_zoo_ids from dashboard.suspected_funnelling";
    const feeder_zoo_ids = cast.funnel.spares.map(({ zooId }) => zooId).sort();
    expect(await read(suspects)).toEqual([{ name: "Main", feeders: 3, deleted_feeders: 1, coins: 54, feeder_zoo_ids }]);

    const favour = (from, to, coins) => `insert into favours select id, '${from.zooId}', '${to.zooId}', ${coins}, 0
        from deals where id not in (select deal_id from favours) limit 1;`;
    const namesAfter = async (...favours) => column(await read(`${suspects} order by 1`, favours.join("")));
    const { seller, elder, funnel } = cast;
    expect(await namesAfter(favour(elder, seller, 500))).toEqual(["Main", "Seller"]);
    expect(await namesAfter(favour(elder, seller, 500), favour(seller, elder, 1))).toEqual(["Main"]);
    expect(await namesAfter(favour(funnel.spares[1], seller, 18))).toEqual([]);
  });

  it("remember who played on which day, after replies are forgotten and accounts deleted", async () => {
    const { seller, buyer, leaver } = cast;
    const noon = (daysAgo) =>
      `date_trunc('day', now(), 'UTC') + interval '12 hours' - ${daysAgo} * interval '24 hours'`;
    const command = ({ zooId }, daysAgo) =>
      `insert into command_outcomes values ('${zooId}', gen_random_uuid(), '', '{}', ${noon(daysAgo)});`;
    // The session's own zone must not move a day.
    const past = `set local timezone = 'Pacific/Kiritimati'; update zoos set created_at = ${noon(9)};
        ${command(seller, 9)} ${command(seller, 8)} ${command(seller, 8)} ${command(leaver, 8)} ${command(buyer, 2)}
        insert into command_outcomes select zoo_id, gen_random_uuid(), '', '{}', ${noon(8)} from bots;
        delete from command_outcomes`;

    const activity = column(await read("select active_players from dashboard.player_activity order by day", past));
    expect(activity.slice(0, 9)).toEqual([11, 2, 0, 0, 0, 0, 0, 1, 0]);
    expect(await read("select * from dashboard.retention", past)).toMatchObject([
      { players: 11, deleted: 2, back_on_day_1: 2, back_on_day_7: 1, back_on_day_30: null },
    ]);
    const active = column(await world.rows("select distinct zoo_id from active_days"));
    expect(active).toContain(leaver.zooId);
    expect(active).not.toContain(cast.elder.zooId);
  });

  it("recover the active days of an older world from its replies, or else from its market", async () => {
    const backfill = readFileSync(packageFile("migrations/0010_active_days.sql"), "utf8").split("breakpoint").at(-1);
    const backAfter = async (change) => {
      const older = `update zoos set created_at = created_at - interval '48 hours';
        ${change}; delete from active_days; ${backfill}`;
      return column(await read("select max(returning_players) from dashboard.player_activity", older));
    };
    // All but the elder, the supplier and the stud's owner have listed or bought.
    expect(await backAfter("delete from command_outcomes")).toEqual([8]);
    const elderPlays = `insert into command_outcomes values ('${cast.elder.zooId}', gen_random_uuid(), '', '{}')`;
    expect(await backAfter(elderPlays)).toEqual([11]);
  });
});
