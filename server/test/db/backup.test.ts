import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it } from "vitest";
import { dump } from "../../src/db/backup/dump.ts";
import { load } from "../../src/db/backup/load.ts";
import { checkBackup } from "../../src/db/backup/read-file.ts";
import { inTarget } from "../../src/db/backup/target.ts";
import { writeBackup } from "../../src/db/backup/write-file.ts";
import { migrate, migrationNames } from "../../src/db/migrate.ts";
import { openForReading } from "../../src/db/open.ts";
import { audit } from "../../src/ledger/audit.ts";
import { runCommand, startServer } from "../support/server.ts";
import { embedded, hasPostgres, migratedEmbedded, newFolder, queryPostgres, realPostgres } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

const AWKWARD_NAME = 'É "\\N" \u2028\n\t{🦁}, \'; --';
const NEVER = new AbortController().signal;

const folder = newFolder();
const newFile = () => join(folder, `${randomUUID()}.gz`);
const restore = async (file, location) => {
  const header = await checkBackup(file);
  return inTarget(location, (tx) => load(tx, file, header));
};

async function succeed(args, location) {
  expect(await runCommand(args, location)).toMatchObject({ exitCode: 0, stderr: "" });
}

/** An empty database whose owner is no superuser. */
async function ownedPostgres() {
  const url = new URL((await realPostgres()).DATABASE_URL);
  const [name, password] = [url.pathname.slice(1), randomUUID()];
  await queryPostgres(
    url.href,
    `create role ${name} login password '${password}'; alter database ${name} owner to ${name}`,
  );
  return { DATABASE_URL: Object.assign(url, { username: name, password }).href };
}

/** Every row and sequence, and the guards, read without the backup's own code. */
async function contentsOf(db) {
  const rows = async (query) => (await db.sql.execute(query)).rows;
  const contents = {
    sequences: await rows("select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1"),
    triggers: await rows("select tgname, tgenabled from pg_trigger where not tgisinternal order by 1"),
    keys: await rows("select conname, convalidated from pg_constraint where contype = 'f' order by 1"),
    violations: await audit(db.sql),
  };
  await rows("set timezone = 'UTC'");
  const tables = "select format('%I.%I', schemaname, tablename) as name from pg_tables";
  for (const { name } of await rows(`${tables} where schemaname in ('public', 'dashboard')`)) {
    contents[name] = (await rows(`select t::text from ${name} t`)).map(({ t }) => t).sort();
  }
  return contents;
}

async function read(location) {
  const db = await openForReading(location);
  return contentsOf(db).finally(() => db.close());
}

describe.skipIf(!hasPostgres)("a backup", () => {
  const file = newFile();
  let original;
  let buyer;
  let onSale;
  let onPostgres;

  beforeAll(async () => {
    const location = await migratedEmbedded();
    const world = await openTestWorld(location);
    const seller = await world.newPlayer({ ...ESTABLISHED, lions: [{}, {}] });
    buyer = await world.newPlayer({ ...ESTABLISHED, gift: 500 });
    expect(await buyer.buy(await seller.sell())).toMatchObject({ ok: true });
    await buyer.want();
    onSale = await seller.sell();
    await world.db.sql.execute(`update zoos set name = $name$${AWKWARD_NAME}$name$ where id = '${seller.zooId}'`);
    await world.rows("update world set origin_tick = origin_tick + 0.1::float8 + 0.2::float8");
    // Enough for several batches.
    await world.rows(`insert into transfers (from_account, to_account, amount, reason, tick)
      select 'mint', 'suppliers', 9007199254740993 / n / n, 'grant', n from generate_series(1, 12000) n`);

    await succeed(["backup", file], location);
    expect(await world.rows("select from zoos where lease_holder is not null")).toHaveLength(2);
    await world.rows("update zoos set lease_holder = null, lease_until = null");
    expect(await world.rows("delete from map_changes returning zoo_id")).not.toEqual([]);
    original = await contentsOf(world.db);
    await world.close();

    onPostgres = await ownedPostgres();
    await succeed(["restore", file], onPostgres);
  });

  const edited = (edit) => gzipSync(edit(gunzipSync(readFileSync(file)).toString()));
  const saved = (bytes) => {
    const path = newFile();
    writeFileSync(path, bytes);
    return path;
  };

  it("takes a world from the embedded database to Postgres and back, where it plays on", async () => {
    expect(original.violations).toEqual([]);
    expect(await read(onPostgres)).toEqual(original);

    const [back, home] = [newFile(), await embedded()];
    await succeed(["backup", back], onPostgres);
    await succeed(["restore", back], home);
    expect(await read(home)).toEqual(original);

    const server = await startServer(home);
    const player = server.playAs({ token: buyer.token, zoo_id: buyer.zooId });
    await expect.poll(async () => (await player.ask("/api/offers")).body.offers).toHaveLength(1);
    expect(await player.send({ type: "cancel_wanted", wanted_id: (await player.zoo()).wanted[0].id })).toMatchObject({
      status: 200,
    });
    expect(
      await (await server.signUp()).send({ type: "buy_offer", offer_id: onSale.offer_id, price: onSale.price }),
    ).toMatchObject({ status: 200 });
    await server.stop();
  });

  it("is private to its user, and replaces no file", async () => {
    const before = readFileSync(file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await runCommand(["backup", file], onPostgres)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("already exists"),
    });
    await expect(writeBackup(file, ["It appeared meanwhile"], NEVER)).rejects.toThrow("already exists");
    expect(readFileSync(file)).toEqual(before);
  });

  it("leaves no file when it fails", async () => {
    const empty = newFolder();
    const { exitCode, stderr } = await runCommand(["backup", join(empty, "zoo.gz")], await realPostgres());
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("holds no Builazoo world")]);
    expect(readdirSync(empty)).toEqual([]);
  });

  it("is of one instant, though trades go on while it is read", async () => {
    const world = await openTestWorld(await realPostgres());
    const players = [await world.newPlayer({ ...ESTABLISHED, lions: [{}] }), await world.newPlayer(ESTABLISHED)];
    async function* whileTrading(pieces) {
      for await (const piece of pieces) {
        yield piece;
        if (!piece.includes('"public.deals"')) continue;
        expect(await players[1].buy(await players[0].sell())).toMatchObject({ ok: true });
      }
    }
    const [during, copy] = [newFile(), await realPostgres()];
    await world.db.transaction((tx) => writeBackup(during, whileTrading(dump(tx)), NEVER));
    await restore(during, copy);

    expect(await world.rows("table deals")).toHaveLength(1);
    expect(await read(copy)).toMatchObject({ violations: [], "public.deals": [] });
  });

  it("by an older release gets the later migrations, and a host's own additions are named and left out", async () => {
    const [old, older, copy] = [await realPostgres(), newFile(), await realPostgres()];
    await inTarget(old, async (tx) => {
      await migrate(tx, "0003_leaderboards");
      await tx.execute(`
        insert into accounts values ('${buyer.zooId}');
        insert into zoos select id, id, 'Old', true, 0, 0, 0, 0, 1, 2, '{"admitted": 7}' from accounts;
        insert into bots select 1, id from zoos;
        create table notes as select 'mine' as note;
        alter table zoos add remark text`);
    });
    await succeed(["backup", older], old);

    expect(await restore(older, copy)).toEqual(["public.notes", "public.zoos.remark"]);
    const query = (text) => queryPostgres(copy.DATABASE_URL, text);
    expect(await query("select personality, renown from bots, zoos")).toEqual([{ personality: "breeder", renown: 0 }]);
    expect(await query("table drizzle.__drizzle_migrations")).toHaveLength(migrationNames().length);
  });

  it("is not restored over a world", async () => {
    const { exitCode, stderr } = await runCommand(["restore", file], onPostgres);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("already holds a world")]);
    expect(await read(onPostgres)).toEqual(original);
  });

  it.each([
    ["empty", () => "", "is empty"],
    ["not gzipped", () => "SQLite format 3", "is not a Builazoo backup"],
    ["another program's", () => gzipSync("-- PostgreSQL database dump\n"), "is not a Builazoo backup"],
    ["cut in half", () => readFileSync(file).subarray(0, statSync(file).size / 2), "is damaged: it is cut short"],
    ["short of its last byte", () => readFileSync(file).subarray(0, -1), "is damaged: it is cut short"],
    ["short of its last line", () => edited((text) => text.replace(/.*\n$/, "")), "is damaged: it is cut short"],
    ["short of a row", () => edited((text) => text.replace(/^\[.*\n/m, "")), "rows, and should have"],
    ["corrupt", () => readFileSync(file).map((byte, at) => (at === 9000 ? ~byte : byte)), "is damaged"],
    ["of a newer format", () => edited((text) => text.replace('"version":1', '"version":2')), "newer Builazoo"],
    ["of a newer schema", () => edited((text) => text.replace(migrationNames().at(-1), "9999_x")), "newer Builazoo"],
  ])("that is %s is refused before any database is made", async (_fault, bytes, complaint) => {
    const DATA_DIR = join(folder, "untouched");
    await expect(restore(saved(bytes()), { DATA_DIR })).rejects.toThrow(complaint);
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  it("whose rows do not fit together changes nothing", async () => {
    const orphaned = saved(edited((text) => text.replace(`["${buyer.zooId}"`, `["${randomUUID()}"`)));
    const location = await realPostgres();
    const { exitCode, stderr } = await runCommand(["restore", orphaned], location);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/was not restored: .* foreign key/)]);
    expect(await queryPostgres(location.DATABASE_URL, "table pg_stat_user_tables")).toEqual([]);
  });
});
