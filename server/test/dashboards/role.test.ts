import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { findPostgres, startCluster } from "../../../tools/staging/cluster.ts";
import { setUpDashboardRole } from "../../src/db/dashboard-role.ts";
import { sqlOn } from "../../src/db/database.ts";
import { migrate } from "../../src/db/migrate.ts";
import { openDatabase } from "../../src/db/open.ts";
import { log } from "../../src/host/log.ts";
import { atTheEnd, hasPostgres, queryPostgres } from "../support/storage.ts";

// A role belongs to a whole cluster, so these tests have one of their own.

const READ_AS_ROLE = "set role builazoo_dashboard; select from dashboard.zoos";

describe.runIf(hasPostgres)("making the dashboard role", () => {
  let superuser;
  const made = [];

  /** The address of an empty database, for the new user that owns it. */
  async function newHost(attributes) {
    const name = `host_${randomUUID().slice(0, 8)}`;
    await queryPostgres(superuser, `create role ${name} login password '${name}' ${attributes}`);
    await queryPostgres(superuser, `create database ${name} owner ${name}`);
    made.push(name);
    return Object.assign(new URL(superuser), { username: name, password: name, pathname: name }).href;
  }

  /** Gives what it warns of. */
  async function start(DATABASE_URL) {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    const db = await openDatabase({ DATABASE_URL });
    await setUpDashboardRole(db.sql).finally(() => db.close());
    const warning = warn.mock.lastCall?.[0];
    warn.mockRestore();
    return warning;
  }

  beforeAll(async () => {
    const cluster = await startCluster(findPostgres());
    atTheEnd(cluster.stop);
    superuser = cluster.url;
  });
  afterEach(async () => {
    for (const name of made.splice(0)) await queryPostgres(superuser, `drop database ${name} with (force)`);
    await queryPostgres(superuser, "drop role if exists builazoo_dashboard");
  });

  it("waits for another database that is making it, and shares it", async () => {
    const url = await newHost("createrole");
    const other = new pg.Client(superuser);
    await other.connect();
    atTheEnd(() => other.end());
    await other.query("begin");
    await migrate(sqlOn(other));

    const starting = openDatabase({ DATABASE_URL: url });
    await expect.poll(() => queryPostgres(superuser, "select from pg_locks where not granted")).toHaveLength(1);
    await other.query("commit");
    await (await starting).close();

    const grants = "select has_table_privilege('builazoo_dashboard', 'dashboard.retention', 'select') as reads";
    expect(await queryPostgres(url, grants)).toEqual([{ reads: true }]);
    await other.query("drop owned by builazoo_dashboard");
  });

  it("lets a user who may create roles switch to it, however many processes start at once", async () => {
    const url = await newHost("createrole");
    const db = await openDatabase({ DATABASE_URL: url });
    await queryPostgres(url, READ_AS_ROLE);
    await Promise.all(Array.from({ length: 8 }, () => setUpDashboardRole(db.sql))).finally(() => db.close());
    expect(await queryPostgres(url, "select rolcanlogin from pg_roles where rolname = 'builazoo_dashboard'")).toEqual([
      { rolcanlogin: false },
    ]);
  });

  it.each([
    ["does not exist", "select", /: (CREATE ROLE builazoo_dashboard NOLOGIN; GRANT .*)$/],
    ["exists", "create role builazoo_dashboard", /: (GRANT builazoo_dashboard TO host_\w+;)$/],
  ])("opens the world of a user who may not, if it %s, and says what mends it", async (_case, before, remedy) => {
    await queryPostgres(superuser, before);
    const url = await newHost("nocreaterole");
    const warning = await start(url);
    expect(warning).toMatch(remedy);
    await expect(queryPostgres(url, READ_AS_ROLE)).rejects.toThrow("builazoo_dashboard");

    await queryPostgres(superuser, remedy.exec(warning)[1]);
    expect(await start(url)).toBeUndefined();
    await queryPostgres(url, READ_AS_ROLE);
  });
});
