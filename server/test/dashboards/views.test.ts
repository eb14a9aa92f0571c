import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { dashboards } from "../../../tools/grafana/dashboards.ts";
import { PANELS } from "../../src/admin/panels/panels.ts";
import { setUpDashboardRole } from "../../src/db/dashboard-role.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { auditFromCheckedPoint } from "../../src/ledger/audit.ts";
import { sumHistory } from "../../src/ledger/summing.ts";
import { hasPostgres, migratedEmbedded, realPostgres } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";
import { expectPlainRows } from "./plain-views.ts";
import { play } from "./played-world.ts";
import { asRoleIn, column, readIn } from "./reader.ts";

const GRAFANA = packageFile("grafana/dashboards");
const committed = new Map(
  readdirSync(GRAFANA).map((name) => [name, JSON.parse(readFileSync(`${GRAFANA}/${name}`, "utf8"))]),
);

it("Grafana's dashboards are those that `npx tsx tools/grafana/main.ts` makes now", () => {
  expect(committed).toEqual(dashboards());
  expect(new Set(PANELS.map(({ id }) => id)).size).toBe(PANELS.length);
});

const DATABASES = [["the embedded database", migratedEmbedded], ...(hasPostgres ? [["Postgres", realPostgres]] : [])];

describe.each(DATABASES)("the dashboards on %s", (_name, location) => {
  let world;
  let cast;
  let views;
  let panelsWhenEmpty;

  const asRole = (query, setUp) => asRoleIn(world, query, setUp);
  const read = (query, setUp) => readIn(world, query, setUp);
  const sum = async () => expect(await world.db.withConnection(sumHistory)).toEqual({ outcome: "summed" });

  beforeAll(async () => {
    world = await openTestWorld(await location());
    panelsWhenEmpty = await Promise.all(PANELS.map(({ sql }) => asRole(sql)));
    let founded = 0;
    // The history is summed four times on the way, and the last deals are left out of the totals.
    const newPlayer = async (traits) => {
      if (++founded > 4 && founded % 2 === 1) await sum();
      return world.newPlayer(traits);
    };
    cast = await play({ ...world, newPlayer });
    views = column(await world.rows("select viewname from pg_views where schemaname = 'dashboard'"));
  });

  describe("the schema", () => {
    it("has a comment on every view and column, and each view is in the manual", async () => {
      const comments = await world.rows(`
        select relname, attname, obj_description(c.oid, 'pg_class') || col_description(c.oid, attnum) as comment
        from pg_class c join pg_attribute on attrelid = c.oid where relnamespace = 'dashboard'::regnamespace`);
      expect(comments.length).toBeGreaterThan(100);
      expect(comments.filter(({ comment }) => !comment)).toEqual([]);
      const manual = readFileSync(packageFile("docs/hosts/dashboards.md"), "utf8");
      expect(views.filter((view) => !manual.includes(`| \`${view}\` |`))).toEqual([]);
    });

    it("depends on no credential, but to say whether there is a password", async () => {
      const uses = await world.rows(`
        select view_name, table_name || '.' || column_name as used from information_schema.view_column_usage
        where view_schema = 'dashboard' and table_name in ('accounts', 'tokens', 'world') order by 2`);
      expect(uses).toEqual(
        ["accounts.banned_at", "accounts.id", "accounts.password_hash"]
          .concat("world.origin_tick")
          .map((used) => ({ view_name: "zoos", used })),
      );
    });

    it("shows no credential, seed or account id in any row", async () => {
      const secure = `update accounts set login = 'SECRET login', password_hash = 'SECRET', recovery_hash = 'SECRET',
        banned_at = now() where id = (select owner_id from zoos where name = 'Seller'); update world set seed = 'SECRET'`;
      const secrets = column(await world.rows("select sha256 from tokens union select id::text from accounts"));
      const everything = views.map((view) => `select v::text from dashboard.${view} v`).join(" union all ");
      const shown = JSON.stringify(await asRole(everything, secure));
      expect(["SECRET", cast.seller.token, ...secrets].filter((secret) => shown.includes(secret))).toEqual([]);
      expect(
        await read("select name, is_secured, is_banned from dashboard.zoos where is_secured or is_banned", secure),
      ).toEqual([{ name: "Seller", is_secured: true, is_banned: true }]);
    });
  });

  it("give what the game's tables give, with part of the history summed and then all of it", async () => {
    const transfersIn = async (part) => (await world.rows(`table totals.transfers_${part}`)).length;
    expect(Math.min(await transfersIn("summed"), await transfersIn("unsummed"))).toBeGreaterThan(10);
    await expectPlainRows(world);
    expect(await auditFromCheckedPoint(world.db.sql)).toEqual([]);
    await sum();
    expect(await transfersIn("unsummed")).toBe(0);
    await expectPlainRows(world);
    await world.expectCleanBooks();
  });

  describe("the role", () => {
    it("may read every view, one made later too, and has no other right on anything", async () => {
      const rights = await asRole(
        `select relnamespace::regnamespace || '.' || relname || ' ' || privilege
        from pg_class, unnest('{select, insert, update, delete, truncate, references, trigger}'::text[]) privilege
        where relnamespace::regnamespace::text in ('public', 'drizzle', 'dashboard') and has_table_privilege(oid, privilege)
        union all
        select proname from pg_proc
        where pronamespace::regnamespace::text in ('public', 'dashboard') and has_function_privilege(oid, 'execute')`,
        "create view dashboard.later as select 1",
      );
      const reading = [...views, "later"].map((view) => `dashboard.${view} select`);
      // The audit calls that function, which only works on its arguments.
      expect(column(rights).sort()).toEqual([...reading, "patched"].sort());
    });

    it("gets back at a start the rights that it has lost", async () => {
      await world.rows("revoke select on dashboard.census from builazoo_dashboard");
      await expect(asRole("table dashboard.census")).rejects.toMatchObject({ cause: { code: "42501" } });
      await setUpDashboardRole(world.db.sql);
      expect(await asRole("table dashboard.census")).not.toEqual([]);
    });

    it.each([
      "select from public.tokens",
      "select from public.accounts",
      "select from public.world",
      "select from totals.purse_coins",
      "select totals.miscounts()",
      "select nextval('settler_numbers')",
      "select post_transfers('[]', 0)",
      "select store_zoo(null, null, null, null, null, null, null, null, null, null, null, null, null)",
      "update dashboard.animals set rarity = 5",
      "delete from dashboard.admin_actions",
      "create table public.mine ()",
      "create table dashboard.mine ()",
      "create temporary table mine ()",
      "create schema mine",
      "select lo_create(0)",
    ])("is refused: %s", async (query) => {
      await expect(asRole(query)).rejects.toMatchObject({ cause: { code: "42501" } });
    });

    it("runs the query of each of Grafana's panels, and lines get numbers along a rising axis", async () => {
      const panels = [...committed.values()].flatMap(({ panels }) => panels);
      expect(panels).toHaveLength(PANELS.length);
      for (const { title, type, targets } of panels) {
        const rows = await asRole(targets[0].rawSql);
        expect(rows.length === 0, title).toBe(title === "Letters set aside");
        if (type !== "trend") continue;
        expect(rows.flatMap(Object.values).every(Number.isFinite), title).toBe(true);
        expect(column(rows), title).toEqual([...new Set(column(rows))].sort((a, b) => a - b));
      }
    });

    it("finds only the list of reasons in an empty world", () => {
      expect(PANELS.filter((_, index) => panelsWhenEmpty[index].length > 0).map(({ id }) => id)).toEqual(["reasons"]);
    });
  });
});
