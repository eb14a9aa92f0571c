import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { runQuery } from "../../src/admin/queries.ts";
import { readOnlyOf } from "../../src/db/open.ts";
import { runCommand } from "../support/server.ts";
import { hasPostgres, migratedEmbedded, queryPostgres, realPostgres } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

const LIMITS = { seconds: 60, rows: 100, megabytes: 1 };
const ENDLESS = "select count(*) from (select generate_series(1, 1e15::bigint)) numbers";
const READ_TOKENS = "query_to_xml('select * from public.tokens', true, true, '')";
const nested = (sql) => `query_to_xml($$${sql}$$, true, true, '')`;

/** As a careful host sets it up: the game's user owns its database, and is no superuser. */
async function ownedPostgres(rights = "createrole") {
  const { DATABASE_URL } = await realPostgres();
  const url = new URL(DATABASE_URL);
  url.username = `owner_${randomUUID().slice(0, 8)}`;
  await queryPostgres(
    DATABASE_URL,
    `create role ${url.username} login ${rights} password '${url.password}';
    alter database ${url.pathname.slice(1)} owner to ${url.username}`,
  );
  return { DATABASE_URL: url.href };
}

const DATABASES = [
  ["the embedded database", migratedEmbedded],
  ...(hasPostgres
    ? [
        ["Postgres, as a superuser", realPostgres],
        ["Postgres, as the database's owner", ownedPostgres],
      ]
    : []),
];

describe.each(DATABASES)("an admin's query on %s", (_name, locate) => {
  let location;
  let world;
  let player;
  const isEmbedded = locate === migratedEmbedded;
  const copies = () => readdirSync(join(location.DATA_DIR, "copies"));
  const runningQueries = () =>
    world.rows(`select from pg_stat_activity
      where datname = current_database() and state = 'active' and query like 'select confined%'`);
  const ask = (sql, limits) => runQuery(readOnlyOf(world.db), sql, { ...LIMITS, ...limits });
  const refusalOf = (sql, limits) =>
    ask(sql, limits).then(
      (result) => result,
      ({ refusal }) => `${refusal.code}: ${refusal.message}`,
    );

  beforeAll(async () => {
    location = await locate();
    world = await openTestWorld(location);
    player = await world.newPlayer({ name: "=1+1" });
  });

  it("runs as the dashboards' role, and gives exact values under their names", async () => {
    const { columns, rows, is_cut } = await ask(`
      select current_user::text, name, 9007199254740993 as n, -1.50 as n, is_bot, null as nothing,
        '"a"'::jsonb as json, '2030-01-02 03:04:05+02'::timestamptz as at from zoos; -- a comment`);
    expect(columns.map(({ name, kind }) => `${name} ${kind}`).join()).toBe(
      "current_user text,name text,n number,n number,is_bot boolean,nothing text,json json,at time",
    );
    expect(rows).toEqual([
      ["builazoo_dashboard", "=1+1", "9007199254740993", "-1.50", "false", null, '"a"', "2030-01-02T01:04:05+00:00"],
    ]);
    expect(is_cut).toBe(false);
    expect(await ask("select name from zoos where false")).toMatchObject({ columns: [{ name: "name" }], rows: [] });
    expect((await ask("explain select 1")).rows[0][0]).toContain("Result");
  });

  it.each([
    ["select * from public.tokens", "permission denied"],
    ["select seed from public.world", "permission denied"],
    ["select rolpassword from pg_authid", "permission denied"],
    ["select pg_read_file('PG_VERSION')", "permission denied"],
    [`select ${READ_TOKENS}`, "permission denied"],
    [`select set_config('role', 'none', true), ${READ_TOKENS}`, "cannot set parameter"],
    [`select set_config('role', null, false), ${READ_TOKENS}`, "cannot set parameter"],
    [`select set_config('session_authorization', session_user, true), ${READ_TOKENS}`, "cannot set parameter"],
    ["select set_config('transaction_read_only', 'off', true)", "read-write mode"],
    ["commit; delete from public.tokens", "multiple commands"],
    ["reset role", "returns rows"],
    ["do $$ begin delete from public.tokens; end $$", "returns rows"],
    ["copy (select 1) to stdout", "returns rows"],
    ["", "returns rows"],
    ["with gone as (delete from public.tokens returning 1) select * from gone", /read-only|permission denied/],
    ["update dashboard.animals set rarity = 5 returning 1", /read-only|permission denied/],
    ["explain analyze create table public.loot as select 1", /read-only|permission denied/],
    ["select nextval('public.settler_numbers')", /read-only|permission denied/],
    ["select coin from zoos", /"coin" does not exist, at character 8.*"zoos.coins"/],
  ])("refuses %j", async (sql, cause) => {
    const refusal = await refusalOf(sql);
    expect(refusal).toMatch(/^bad_query: /);
    expect(refusal).toMatch(cause);
  });

  it("leaves nothing behind, even where Postgres 15 lets it reset the read-only state", async () => {
    await refusalOf("select set_config('transaction_read_only', null, true), lo_create(0)");
    await ask("select set_config('extra_float_digits', '-10', false)");
    expect((await ask("select count(*), 1.23456789::float8 from pg_largeobject_metadata")).rows).toEqual([
      ["0", "1.23456789"],
    ]);
    expect(await world.rows("select from pg_namespace where nspname like 'confined%'")).toEqual([]);
  });

  it("is cut at the limits on rows and size, errors included", async () => {
    const count = async (sql) => ask(sql).then(({ rows, is_cut }) => [rows.length, is_cut]);
    expect(await count("select generate_series(1, 100)")).toEqual([100, false]);
    expect(await count("select generate_series(1, 1e15::bigint)")).toEqual([100, true]);
    expect(await count("select repeat('x', 400000) from generate_series(1, 3)")).toEqual([2, true]);
    expect(await ask("select repeat('x', 5000000)", { megabytes: 100 })).toMatchObject({ rows: [], is_cut: true });
    expect((await refusalOf("select repeat('x', 2000000)::integer")).length).toBeLessThan(1100);
  });

  it("cannot lift its time limit", async () => {
    const lifting = `select set_config('statement_timeout', '0', false), (${ENDLESS})`;
    expect(await refusalOf(lifting, { seconds: 0.2 })).toBe(
      "bad_query: The query was stopped at its time limit of 0.2 s.",
    );
    if (isEmbedded) expect(copies()).toEqual([]);
    else await expect.poll(runningQueries).toEqual([]);
  });

  // Each would end by itself, at a few times the limit.
  it.runIf(isEmbedded || process.platform === "linux").each([
    ["a huge value", "select md5(repeat(name, 2e8::integer)) from zoos"],
    ["an aggregate", "select cardinality(array_agg(repeat('x', 100000) || n)) from generate_series(1, 9000) n"],
    [
      "a sort that lifts work_mem",
      `select set_config('work_mem', '1GB', true), ${nested("select count(long) from (select repeat(n::text, 2000) as long from generate_series(1, 150000) n order by 1) sorted")}`,
    ],
  ])("is stopped at its limit of memory, in %s", async (_what, sql) => {
    expect(await refusalOf(sql)).toBe("bad_query: The query was stopped at its limit of 512 MB of memory.");
  });

  it("is stopped at its limit of temporary files, which it cannot lift", async () => {
    const recursion = `with recursive numbers (n, filler) as (
      select 1, '' union all select n + 1, repeat('x', 10000) from numbers where n < 200000) select count(*) from numbers`;
    expect(await refusalOf(recursion, { temporaryMb: 20 })).toBe(
      "bad_query: The query was stopped at its limit of 20 MB of temporary files.",
    );
    for (const value of ["'-1'", "null"]) {
      expect(await refusalOf(`select set_config('temp_file_limit', ${value}, true)`)).toContain("permission denied");
    }
  });

  it("cannot flood the game with notices", async () => {
    const noisy = "select count(to_tsquery('english', 'the' || repeat(' ', n % 2))) from generate_series(1, 100) n";
    expect((await ask(noisy)).rows).toEqual([["100"]]);
    const lifting = `select set_config('client_min_messages', 'notice', true), (${noisy})`;
    expect(await refusalOf(lifting)).toContain("client_min_messages");
  });

  if (!isEmbedded) {
    it("cannot end the game's connections", async () => {
      const [{ pid }] = await world.rows("select pg_backend_pid() as pid");
      expect(await refusalOf(`select pg_terminate_backend(${pid})`)).toMatch(/^bad_query: .*terminate/);
    });
  }

  if (locate !== ownedPostgres) {
    it("is a command too, while the game runs", async () => {
      const csv = await runCommand(["sql", "--csv", "select name, -5 as loss from dashboard.zoos"], location);
      expect(csv).toEqual({ exitCode: 0, stdout: "name,loss\n'=1+1,-5\n", stderr: "" });
    });
  }

  if (locate === realPostgres) {
    it("as a command, exits 2 with the cause, while the audit works as ever", async () => {
      const failure = (text) => ({ exitCode: 2, stdout: "", stderr: expect.stringContaining(text) });
      expect(await runCommand(["sql", "select chr(27)::integer"], location)).toEqual(failure('integer: "\\u001b"'));
      expect(await runCommand(["audit"], location)).toMatchObject({ exitCode: 0 });
    });
  }

  it("leaves the game free while it runs, and ends with it", async () => {
    const [first, second] = await Promise.all([ask("select 1"), ask("select 2")]);
    expect(second.copied_at).toBe(first.copied_at);
    const endless = refusalOf(ENDLESS);
    if (isEmbedded) expect(copies()).toHaveLength(1);
    else await expect.poll(runningQueries).toHaveLength(1);

    expect(await Promise.race([endless, player.sell()])).toHaveProperty("offer_id");
    await world.close();
    expect(await endless).toMatch(/^database_unavailable/);
    if (isEmbedded) expect(copies()).toEqual([]);
  });

  if (isEmbedded) {
    it("works as a command once the game has stopped", async () => {
      const sql = "select count(*) from animals where whereabouts = 'listed'";
      expect(JSON.parse((await runCommand(["sql", "--json", sql], location)).stdout)).toEqual([{ count: 1 }]);
      expect(copies()).toEqual([]);
    });
  }
});

it.runIf(hasPostgres)("says what to do when the game's user may not take the role", async () => {
  const { db } = await openTestWorld(await ownedPostgres("nocreaterole"));
  await expect(runQuery(readOnlyOf(db), "select 1", LIMITS)).rejects.toThrow("select set_up_dashboard_role()");
});
