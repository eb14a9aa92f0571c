import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { applyDefinitions, detachViews } from "../../src/db/definitions.ts";
import { migrationNames } from "../../src/db/migrate.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
  await world.newPlayer();
});

const filesIn = (folder) =>
  readdirSync(packageFile(`server/src/db/sql/${folder}`))
    .map((file) => file.replace(".sql", ""))
    .sort();
const column = async (query) => (await world.rows(query)).flatMap(Object.values).sort();

it("has a file for each function and view of the database, and none beside", async () => {
  expect(await column("select proname from pg_proc where pronamespace = 'public'::regnamespace")).toEqual(
    filesIn("functions"),
  );
  expect(await column("select viewname from pg_views where schemaname = 'dashboard'")).toEqual(filesIn("views"));
});

it("leaves the defining of them out of new migrations", () => {
  const defines = (name) =>
    /CREATE (OR REPLACE )?(VIEW|FUNCTION)/i.test(readFileSync(packageFile(`migrations/${name}.sql`), "utf8"));
  expect(migrationNames().filter(defines).at(-1)).toBe("0016_one_statement_purchases");
});

it("applies again only a definition whose text has changed", async () => {
  expect(await world.db.transaction(applyDefinitions)).toEqual([]);
  await world.rows("update drizzle.definitions set hash = 'older' where name in ('census', 'forbid')");
  expect(await world.db.transaction(applyDefinitions)).toEqual(["forbid", "census"]);
});

it("frees the tables for a migration, and keeps a host's own view on top", async () => {
  await world.rows("create view public.mine as select animal_id from dashboard.animals");
  await world.db.transaction(async (tx) => {
    await detachViews(tx);
    await tx.execute("alter table animals alter name type varchar; alter table animals alter name type text");
    await applyDefinitions(tx);
  });
  expect(await world.rows("table public.mine")).toHaveLength(2);
});
