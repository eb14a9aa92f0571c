import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { isOutage } from "../../src/db/database.ts";
import { postgresFolder } from "../../src/db/embedded/data-dir.ts";
import { EmbeddedDatabase } from "../../src/db/embedded/embedded-database.ts";
import { startEngine } from "../../src/db/embedded/engine.ts";
import { maintain } from "../../src/db/embedded/maintenance.ts";
import { openDatabase } from "../../src/db/open.ts";
import { MEGABYTE, sizeOfTree } from "../../src/host/disk.ts";
import { atTheEnd, migratedEmbedded } from "../support/storage.ts";

/** Rows of 20 KB that are stored apart from their table and written whole, as a zoo's snapshot is. */
const MAKE_ZOOS = `create table pretend_zoos (id integer primary key, snapshot text);
  alter table pretend_zoos alter snapshot set storage external;
  insert into pretend_zoos select id, repeat('x', 20000) from generate_series(1, 50) id`;
const WRITE_A_MEGABYTE = "update pretend_zoos set snapshot = reverse(snapshot)";

/** Postgres exits when it is sent a message of an unknown type. */
function sendFatalMessage(connection) {
  connection.$client.connection.stream.write(Buffer.from("!\0\0\0\x04"));
  return connection.execute("select 1");
}

// Making a world takes seconds, so these tests follow one another in the same one.
describe("the embedded engine", () => {
  let location;
  let db;

  const ask = async (query) => Object.values((await db.sql.execute(query)).rows[0])[0];
  const tableSize = () => ask("select pg_total_relation_size('pretend_zoos')::float8");
  const logFolder = () => join(postgresFolder(location.DATA_DIR), "pg_wal");

  async function write(megabytes) {
    for (let turn = 0; turn < megabytes; turn++) await db.sql.execute(WRITE_A_MEGABYTE);
  }

  beforeAll(async () => {
    location = await migratedEmbedded();
    const engine = await startEngine(postgresFolder(location.DATA_DIR), { sharesFlushes: true });
    const keeping = engine.keepRunning(2000);
    db = new EmbeddedDatabase(engine, () => keeping.stop().then(engine.stop));
    atTheEnd(() => db.close());
    await db.sql.execute(`${MAKE_ZOOS}; create table notes (note text)`);
  });

  it("shares a flush among commits that come together", async () => {
    const countFlushes = async () => {
      await db.sql.execute("select pg_stat_force_next_flush()");
      return ask("select sum(fsyncs)::integer from pg_stat_io where object = 'wal'");
    };
    const before = await countFlushes();
    await Promise.all(Array.from({ length: 20 }, () => db.sql.execute("insert into notes values ('together')")));
    // Reading the count can itself write to the log, which costs a second flush.
    expect([1, 2]).toContain((await countFlushes()) - before);
  });

  it.each([
    ["dies", sendFatalMessage],
    ["hangs", (connection) => connection.execute("do $$ begin loop null; end loop; end $$")],
  ])("comes back when it %s, and never acknowledges what it had not flushed", async (fault, strike) => {
    await db.sql.execute(`insert into notes values ('before it ${fault}')`);
    const outcomes = await Promise.allSettled([
      db.sql.execute("insert into notes values ('not yet flushed')"),
      db.withConnection(strike),
    ]);

    expect(outcomes.map(({ reason }) => isOutage(reason))).toEqual([true, true]);
    await expect.poll(() => ask("select array_agg(note) from notes")).toContain(`before it ${fault}`);
  });

  it("keeps its tables and its log level, however much is written", async () => {
    for (let round = 0; round < 24; round++) {
      await write(4);
      await db.sql.execute("select pg_stat_force_next_flush()");
      await maintain(db.sql);
    }
    expect(await tableSize()).toBeLessThan(8 * MEGABYTE);
    expect(await sizeOfTree(logFolder())).toBeLessThanOrEqual(64 * MEGABYTE);
  });

  it("gives back at its next start what was wasted while nothing maintained it", async () => {
    await write(20);
    expect(await tableSize()).toBeGreaterThan(20 * MEGABYTE);
    await db.close();
    const spare = "0000000100000000000000F0";
    writeFileSync(join(logFolder(), spare), "");

    db = await openDatabase(location);
    expect(await tableSize()).toBeLessThan(2 * MEGABYTE);
    expect(await ask("select sum(length(snapshot))::integer from pretend_zoos")).toBe(50 * 20_000);
    expect(readdirSync(logFolder())).not.toContain(spare);
  });

  it("notices by itself that a table has grown", async () => {
    await db.sql.execute("analyze notes");
    await db.sql.execute("insert into notes select 'one of many' from generate_series(1, 5000)");
    await expect.poll(() => ask("select reltuples from pg_class where relname = 'notes'")).toBeGreaterThan(4000);
  });
});
