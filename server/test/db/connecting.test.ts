import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import pg from "pg";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { findPostgres, serverHome, startCluster } from "../../../tools/staging/cluster.ts";
import { startPgBouncer } from "../../../tools/staging/pgbouncer.ts";
import { findProgram } from "../../../tools/staging/processes.ts";
import { runQuery } from "../../src/admin/queries.ts";
import { connectionTo } from "../../src/db/connection.ts";
import { applyMigrations, changeSchema } from "../../src/db/migrate.ts";
import { openDatabase, readOnlyOf } from "../../src/db/open.ts";
import { checkServer } from "../../src/db/server-check.ts";
import { log } from "../../src/host/log.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { runCommand, startServer } from "../support/server.ts";
import { atTheEnd, hasPostgres, queryPostgres, realPostgres } from "../support/storage.ts";

const pgbouncer = findProgram("pgbouncer");
const openssl = findProgram("openssl");

const LOCKS = `select from pg_locks
  where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())`;

const refusalOf = (url) =>
  checkServer(connectionTo(url)).then(
    () => "accepted",
    ({ message }) => message,
  );

describe.skipIf(!hasPostgres || !pgbouncer)("through PgBouncer", () => {
  async function pooled(url, settings) {
    const pooler = await startPgBouncer(pgbouncer, url, settings);
    atTheEnd(pooler.stop);
    return pooler.url;
  }

  it("in session mode, the game starts, trades and answers an admin, with its time limits", async () => {
    const direct = (await realPostgres()).DATABASE_URL;
    const DATABASE_URL = await pooled(direct, { pool_mode: "session" });
    const server = await startServer({ DATABASE_URL });
    const [seller, buyer] = [await server.signUp(), await server.signUp()];
    const { offer_id, price } = await seller.sell();
    expect(await buyer.send({ type: "buy_offer", offer_id, price })).toMatchObject({ status: 200 });
    expect(await server.call("/healthz")).toMatchObject({ status: 200 });
    await server.kill();

    const db = await openDatabase({ DATABASE_URL });
    atTheEnd(() => db.close());
    expect((await db.sql.execute(sql`show lock_timeout`)).rows).toEqual([{ lock_timeout: "8s" }]);
    const watched = "select count(*), pg_sleep(0.2) from trades";
    expect((await runQuery(readOnlyOf(db), watched, { seconds: 60, rows: 1, megabytes: 1 })).rows).toEqual([["1", ""]]);
    expect(await queryPostgres(direct, LOCKS)).toEqual([]);
  });

  it.each([
    { pool_mode: "transaction" },
    { pool_mode: "transaction", server_round_robin: 1 },
    { pool_mode: "statement" },
  ])("with %j, it is refused by name, and nothing is locked or written", async (settings) => {
    const direct = (await realPostgres()).DATABASE_URL;
    const DATABASE_URL = await pooled(direct, settings);
    // So that it has several connections to lend.
    await Promise.all([1, 2].map(() => queryPostgres(DATABASE_URL, "select pg_sleep(0.1)")));
    await expect(openDatabase({ DATABASE_URL })).rejects.toThrow(/PgBouncer.*pool_mode=session/);
    expect(
      await queryPostgres(direct, `${LOCKS} union all select from pg_namespace where nspname = 'drizzle'`),
    ).toEqual([]);
  });
});

describe.skipIf(!hasPostgres)("the migration lock", () => {
  it("is waited for aloud, with a way to free it that works", async () => {
    const { DATABASE_URL } = await realPostgres();
    const holder = new pg.Client(DATABASE_URL).on("error", () => {});
    await holder.connect();
    await holder.query("select pg_advisory_lock(hashtext('builazoo migrations'))");
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    const starting = applyMigrations(connectionTo(DATABASE_URL));

    await expect.poll(() => warn.mock.calls.join()).toContain("Waiting for the migration lock");
    await queryPostgres(DATABASE_URL, /select pg_terminate_backend\(\d+\)/.exec(warn.mock.calls.join())[0]);
    warn.mockRestore();
    await starting;
  });

  it("ends with its transaction, though the session goes on", async () => {
    const { DATABASE_URL } = await realPostgres();
    const counts = await changeSchema(connectionTo(DATABASE_URL), async (tx) => {
      const during = await queryPostgres(DATABASE_URL, LOCKS);
      await tx.execute(sql`rollback`);
      return [during.length, (await queryPostgres(DATABASE_URL, LOCKS)).length];
    });
    expect(counts).toEqual([1, 0]);
  });
});

it.skipIf(!hasPostgres)("every command refuses a LATIN1 database, with a statement that makes a good one", async () => {
  const { DATABASE_URL: other } = await realPostgres();
  const named = (pathname) => Object.assign(new URL(other), { pathname }).href;
  await queryPostgres(other, "create database latin encoding 'LATIN1' template template0");

  const backup = packageFile("server/test/upgrades/worlds/0014.gz");
  const commands = [["serve"], ["audit"], ["sql", "select 1"], ["backup", "zoo.gz"], ["restore", backup]];
  const outcomes = await Promise.all(commands.map((args) => runCommand(args, { DATABASE_URL: named("latin") })));
  const refusal = { exitCode: 2, stdout: "", stderr: expect.stringMatching(/^builazoo: .* is in LATIN1/) };
  expect(outcomes).toEqual(commands.map(() => refusal));

  const [statement, name] = /CREATE DATABASE (\w+) .*;/.exec(outcomes[0].stderr);
  await queryPostgres(other, statement);
  expect(await refusalOf(named(name))).toBe("accepted");
});

describe.skipIf(!hasPostgres || !openssl)("a private certificate", () => {
  let certificate;
  let url;

  beforeAll(async () => {
    const home = serverHome("certificate");
    atTheEnd(() => rmSync(home.cwd, { recursive: true }));
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=db.example -keyout key.pem -out cert.pem";
    execFileSync(openssl, request.split(" "), { ...home, stdio: "ignore" });
    certificate = join(home.cwd, "cert.pem");
    const files = { ssl_cert_file: certificate, ssl_key_file: join(home.cwd, "key.pem") };
    const cluster = await startCluster(findPostgres(), { ssl: "on", ...files });
    atTheEnd(cluster.stop);
    url = cluster.url;
  });

  const optionsIn = (message) =>
    message.match(/(?<=^ {2})\S*sslmode=\S+/gm).map((options) => `${url}?${options.replace("FILE", certificate)}`);

  it("gets advice that leads to an encrypted connection, and the password is not shown", async () => {
    const { exitCode, stderr } = await runCommand(["audit"], { DATABASE_URL: `${url}?sslmode=require` });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Its certificate is private")]);
    expect(stderr).not.toContain(new URL(url).password);

    const [trusting, unchecked] = optionsIn(stderr);
    // It is trusted now, but was made for another name.
    const [bySigner] = optionsIn(await refusalOf(trusting));
    for (const address of [unchecked, bySigner]) {
      expect(await refusalOf(address)).toBe("accepted");
      expect(await queryPostgres(address, "select from pg_stat_ssl where ssl and pid = pg_backend_pid()")).toHaveLength(
        1,
      );
    }
  });
});
