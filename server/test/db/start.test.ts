import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import journal from "../../../migrations/meta/_journal.json";
import { freePort } from "../../../tools/staging/processes.ts";
import { applyMigrations } from "../../src/db/migrate.ts";
import { runCommand, startServer } from "../support/server.ts";
import { anyDatabase, embedded, hasPostgres, queryPostgres, realPostgres } from "../support/storage.ts";

describe.skipIf(!hasPostgres)("starting on real Postgres", () => {
  it("applies each migration once when eight try together", async () => {
    const { DATABASE_URL } = await realPostgres();
    await Promise.all(Array.from({ length: 8 }, () => applyMigrations({ connectionString: DATABASE_URL })));
    expect(await queryPostgres(DATABASE_URL, "table drizzle.__drizzle_migrations")).toHaveLength(
      journal.entries.length,
    );
  });

  it("makes one world and one set of bots when two processes start together", async () => {
    const settings = { ...(await realPostgres()), BOTS: "6" };
    const servers = await Promise.all([startServer(settings), startServer(settings)]);

    for (const server of servers) expect(await server.call("/healthz")).toMatchObject({ status: 200 });
    expect(await queryPostgres(settings.DATABASE_URL, "table dashboard.zoos")).toHaveLength(6);
    expect(await queryPostgres(settings.DATABASE_URL, "table dashboard.violations")).toEqual([]);
  });

  it("refuses a database that a newer program has migrated", async () => {
    const location = await realPostgres();
    await applyMigrations({ connectionString: location.DATABASE_URL });
    const later = "insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)";
    await queryPostgres(location.DATABASE_URL, later);

    const { exitCode, stderr } = await runCommand(["serve"], location);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("written by a newer Builazoo")]);
  });
});

describe("starting on the embedded database", () => {
  let location;
  let server;

  beforeAll(async () => {
    location = await embedded();
    server = await startServer(location);
  });

  it("refuses a second server on the same DATA_DIR, and the first plays on", async () => {
    const { exitCode, stderr } = await runCommand(["serve"], { ...location, PORT: "0" });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`DATA_DIR ${location.DATA_DIR} is already in use`)]);
    expect((await (await server.signUp()).zoo()).coins).toBe(150);
  });

  it("keeps to the engine version of the worlds that exist, which another version could not open", () => {
    expect(readFileSync(join(location.DATA_DIR, "postgres/PG_VERSION"), "utf8").trim()).toBe("19");
  });

  it("names the port when it is taken", async () => {
    const { exitCode, stderr } = await runCommand(["serve"], {
      ...(await anyDatabase()),
      BOTS: "0",
      PORT: new URL(server.url).port,
    });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("another program uses that port")]);
  });
});

it("names DATABASE_URL, and not its password, when nothing answers there", async () => {
  const DATABASE_URL = `postgres://zoo:secret@127.0.0.1:${await freePort()}/zoo`;
  const { exitCode, stderr } = await runCommand(["serve"], { DATABASE_URL });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Cannot connect to the database at DATABASE_URL")]);
  expect(stderr).not.toContain("secret");
});
