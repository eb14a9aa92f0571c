import { join } from "node:path";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import pg from "pg";
import { beforeAll, describe, expect, it } from "vitest";
import { applyDefinitions, detachViews } from "../../src/db/definitions.ts";
import { audit, auditFromCheckedPoint } from "../../src/ledger/audit.ts";
import { sumHistory } from "../../src/ledger/summing.ts";
import { expectPlainRows } from "../dashboards/plain-views.ts";
import { play } from "../dashboards/played-world.ts";
import { runCommand } from "../support/server.ts";
import { atTheEnd, hasPostgres, migratedPostgres, newFolder, realPostgres } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

const sum = ({ db }) => db.withConnection(sumHistory);
const detailsOf = (violations) => violations.map(({ detail }) => detail);

/** Coins from the mint to the suppliers, which no purse or snapshot has to agree with. */
const posting = (amount, more = {}) => {
  const row = { from_account: "mint", to_account: "suppliers", amount, reason: "grant", tick: 0, ...more };
  return `insert into transfers (${Object.keys(row)}) values (${Object.values(row).map((value) => `'${value}'`)})`;
};

describe.runIf(hasPostgres)("summing the history", () => {
  let location;
  let world;

  beforeAll(async () => {
    location = await migratedPostgres();
    world = await openTestWorld(location);
    await play(world);
  });

  const point = async () => (await world.rows("table dashboard.checked_point"))[0];
  const behindTheGuards = (statement) =>
    world.db.transaction((tx) => tx.execute(`set local session_replication_role = replica; ${statement}`));

  /** What the ordinary audit and the full one find. The damage is undone afterwards. */
  const auditsAfter = (damage) =>
    world.db.withConnection(async (connection) => {
      await connection.execute(`begin; set local session_replication_role = replica; ${damage}`);
      try {
        return [await auditFromCheckedPoint(connection), await audit(connection)];
      } finally {
        await connection.execute("rollback");
      }
    });

  const OLD_DEAL = "(select id from deals where kind = 'offer' order by tick limit 1)";
  const FAULTS_IN_RECORDS = [
    ["a fee that left the ledger", `delete from transfers where reason = 'fee' and deal_id = ${OLD_DEAL}`],
    ["a deal at another price", `update deals set price = price + 1 where id = ${OLD_DEAL}`],
    ["a sold offer without its deal", `delete from deals where id = ${OLD_DEAL}`],
    ["a withdrawn offer that says it was sold", "update offers set status = 'sold' where status = 'cancelled'"],
    ["a refund from nowhere", "update transfers set from_account = 'mint' where reason = 'refund'"],
    [
      "a contract that paid too much",
      "update contracts set coins = 1 where id in (select deal_id from hand_overs where delivered_at is not null)",
    ],
    [
      "a dead animal in a city",
      "update animals set whereabouts = 'city', death_cause = null where whereabouts = 'dead'",
    ],
    ["an animal without its place in the reserve", "delete from reserve_residents"],
    ["a stud's deal without its mating", "delete from matings"],
  ];

  it.each(FAULTS_IN_RECORDS)("before the checked point passes it, both audits find %s", async (_what, damage) => {
    const [ordinary, full] = await auditsAfter(damage);
    expect(ordinary).not.toEqual([]);
    expect(ordinary).toEqual(full);
  });

  it("sums nothing and goes on reporting a fault, until it is mended", async () => {
    await world.rows(`update deals set price = price + 1 where id = ${OLD_DEAL}`);
    const violations = await auditFromCheckedPoint(world.db.sql);
    expect(detailsOf(violations)).toEqual([expect.stringContaining("was made at 19")]);
    expect(await sum(world)).toEqual({ outcome: "unclean", violations });
    expect(await point()).toEqual({ transfer_id: "0", checked_at: null });
    expect(await auditFromCheckedPoint(world.db.sql)).toEqual(violations);

    await world.rows(`update deals set price = price - 1 where id = ${OLD_DEAL}`);
    const outcomes = await Promise.allSettled([sum(world), sum(world), sum(world)]);
    expect(outcomes).toContainEqual({ status: "fulfilled", value: { outcome: "summed" } });
    expect(await world.rows("table totals.transfers_unsummed")).toEqual([]);
    await world.expectCleanBooks();
  });

  it.each([...FAULTS_IN_RECORDS, ["a total that is wrong", "update totals.coin_days_kept set sinks = 0"]])(
    "behind the checked point, the full audit alone finds %s",
    async (_what, damage) => {
      const [ordinary, full] = await auditsAfter(damage);
      expect(ordinary).toEqual([]);
      expect(full).not.toEqual([]);
    },
  );

  it.each([
    ["a purse that was raised", "update purses set coins = coins + 1"],
    ["animals that a snapshot lost", `update zoos set snapshot = (snapshot::jsonb || '{"animals": []}')::json`],
    ["an open order whose deposit is short", "update escrows set coins = coins + 1 where kind = 'wanted'"],
    ["an old order that is open again", "update wanted set status = 'open' where status = 'cancelled'"],
    [
      "a new fee for an old deal",
      `insert into transfers (from_account, to_account, amount, reason, deal_id, tick) values ('market', 'fees', 1, 'fee', ${OLD_DEAL}, 0)`,
    ],
    [
      "a new deal for an offer that was withdrawn",
      `insert into deals (id, kind, escrow_id, seller, buyer, price, fee, is_private, tick)
      select gen_random_uuid(), 'offer', id, 'society', 'city', 0, 0, true, 0 from offers where status = 'cancelled'`,
    ],
  ])("after it, both still find %s", async (_what, damage) => {
    const [ordinary, full] = await auditsAfter(damage);
    expect(ordinary).not.toEqual([]);
    expect(ordinary).toEqual(full.filter(({ promise }) => promise !== "totals_agree"));
  });

  it("does not pass a transfer that commits after a later one", async () => {
    const late = new pg.Client(location.DATABASE_URL);
    await late.connect();
    atTheEnd(() => late.end());
    const [{ id }] = await world.rows(`select ${OLD_DEAL} as id`);
    await late.query(`begin; ${posting(7, { reason: "fee", deal_id: id })}`);
    await world.rows(posting(5));
    const before = await point();
    expect(await sum(world)).toEqual({ outcome: "busy" });
    expect(await point()).toEqual(before);

    const summing = sum(world);
    await late.query("commit");
    expect(await summing).toMatchObject({ outcome: "unclean", violations: [{ promise: "coins_conserved" }] });
    await behindTheGuards("update transfers set deal_id = null where amount = 7 and tick = 0");
    expect(await sum(world)).toEqual({ outcome: "summed" });
    await world.expectCleanBooks();
  });

  it("gives the same percentiles and trends over many waits, prices and days, some of them long past", async () => {
    const sales = (count) => `
      select setseed(0.${count});
      with sale as (
        select gen_random_uuid() as id, (random() * 700 * ${TICKS_PER_DAY})::bigint as tick, (random() ^ 4 * 259200)::bigint as wait,
          1 + (random() * 20)::integer as price, a.id as animal_id, a.zoo_id, a.type
        from generate_series(1, ${count}), (select * from animals where whereabouts = 'zoo' order by id limit 5) a
      ), held as (insert into escrows (id, kind, coins) select id, 'offer', 0 from sale),
      offered as (
        insert into offers (id, seller_zoo_id, animal_id, species, stage, value, price, status, listed_tick, priced_tick, expires_tick, closed_tick)
        select id, zoo_id, animal_id, type, 'mature', 9, price, 'sold', tick - wait, 0, 0, tick from sale
      ), dealt as (
        insert into deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
        select id, 'offer', id, 'zoo', zoo_id, 'zoo', zoo_id, price, 0, false, tick from sale
      ), handed as (
        insert into hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, animal, species, value, tick, due_tick, delivered_at)
        select id, animal_id, zoo_id, zoo_id, '{}', type, 9, tick, tick, now() from sale
      )
      insert into transfers (from_account, to_account, amount, reason, deal_id, tick)
      select 'mint', 'market', price, reason, id, tick from sale, unnest('{purchase, sale}'::text[]) reason;
      update zoos set stored_tick = 701 * ${TICKS_PER_DAY}, created_at = created_at - interval '7 days';
      insert into active_days (zoo_id, day) select id, created_at::date + 1 from zoos on conflict do nothing`;
    await world.rows(sales(60));
    expect(await sum(world)).toEqual({ outcome: "summed" });
    await world.rows(sales(21));
    expect(await world.rows("select span from dashboard.chart_scale")).toEqual([{ span: 4 }]);
    await expectPlainRows(world);
    expect(await sum(world)).toEqual({ outcome: "summed" });
    await expectPlainRows(world);
    await world.expectCleanBooks();
  });

  it("counts the totals again when a host asks, and after a migration", async () => {
    const spoil = () => world.rows("delete from totals.fates_kept");
    await spoil();
    expect(await runCommand(["audit"], location)).toMatchObject({ exitCode: 0 });
    expect(await runCommand(["audit", "--full"], location)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("totals_agree: the total fates lacks"),
    });
    await world.rows("select recount_totals()");
    await world.expectCleanBooks();

    await spoil();
    await world.db.transaction((tx) => detachViews(tx).then(() => applyDefinitions(tx)));
    await world.expectCleanBooks();
  });

  it("carries on from the same point after a backup and a restore", async () => {
    const [file, target] = [join(newFolder(), "world.gz"), await realPostgres()];
    expect(await runCommand(["backup", file], location)).toMatchObject({ exitCode: 0 });
    expect(await runCommand(["restore", file], target)).toMatchObject({ exitCode: 0 });
    const restored = await openTestWorld(target);
    expect(await restored.rows("table dashboard.checked_point")).toEqual([await point()]);
    await restored.newPlayer();
    expect(await sum(restored)).toEqual({ outcome: "summed" });
    await restored.expectCleanBooks();
  });
});
