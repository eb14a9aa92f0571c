import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { runCommand, startServer } from "../support/server.ts";
import { hasPostgres, migratedPostgres, newFolder, queryPostgres, realPostgres } from "../support/storage.ts";

describe.skipIf(!hasPostgres)("real Postgres", () => {
  let location;
  let server;
  let player;

  const query = (text) => queryPostgres(location.DATABASE_URL, text);
  const healthStatus = async () => (await server.call("/healthz")).status;

  /** For all the game's connections, which are ended so that they take it up. */
  async function setReadOnly(isReadOnly) {
    const name = new URL(location.DATABASE_URL).pathname.slice(1);
    await query(`begin read write; alter database ${name} set default_transaction_read_only = ${isReadOnly}; commit`);
    await query(
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and pid <> pg_backend_pid()`,
    );
  }

  beforeAll(async () => {
    location = await migratedPostgres();
    server = await startServer(location);
    player = await server.signUp();
  });

  it("is unhealthy for as long as it answers but cannot store", async () => {
    await setReadOnly(true);
    await expect.poll(async () => (await server.call("/api/leaderboards", player)).status).toBe(200);
    expect(await player.send({ type: "buy_egg" })).toMatchObject({ status: 503 });
    expect(await healthStatus()).toBe(503);

    await setReadOnly(false);
    await expect.poll(healthStatus).toBe(200);
    expect(await player.send({ type: "buy_egg" })).toMatchObject({ status: 200 });
  });

  it("looks a command up by its index after a restore, though the backup held few", async () => {
    const [file, target] = [join(newFolder(), "zoo.gz"), await realPostgres()];
    await runCommand(["backup", file], location);
    expect(await runCommand(["restore", file], target)).toMatchObject({ exitCode: 0 });

    const lookUp = `select from command_outcomes where zoo_id = '${player.zooId}' and command_id = '${player.zooId}'`;
    const [step] = await queryPostgres(target.DATABASE_URL, `explain ${lookUp}`);
    expect(step["QUERY PLAN"]).toMatch(/^Index/);
  });
});
