import { randomUUID } from "node:crypto";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { stageDisk } from "../../../tools/staging/disk.ts";
import { MEGABYTE } from "../../src/host/disk.ts";
import { runCommand, startServer } from "../support/server.ts";
import { atTheEnd } from "../support/storage.ts";

const ADMIN_TOKEN = "the-hosts-own-token";
const DISK_IS_FULL = { code: "database_unavailable", message: expect.stringMatching(/disk is full.*same id/) };

// Making a world takes seconds, so these tests follow one another in the same one.
describe("the embedded database's disk", () => {
  let disk;
  let server;
  let players;
  /** By player, the name that its animal was last told it has. */
  const names = new Map();

  const settingsOn = ({ settings }) => ({ ...settings, ADMIN_TOKEN, TIME_SCALE: "0.01" });

  async function rename(player, command = { id: randomUUID(), name: randomUUID().slice(0, 12) }) {
    const answer = await player.send({ type: "rename_animal", animal_id: player.animalId, ...command });
    if (answer.status === 200) names.set(player, command.name);
    return { ...answer, command };
  }

  async function expectNothingLost() {
    for (const player of players) expect((await player.zoo()).animals[0].name).toBe(names.get(player));
  }

  async function cutPower() {
    await server.kill();
    disk.cutPower();
    server = await server.startAgain();
  }

  beforeAll(async () => {
    disk = await stageDisk();
    atTheEnd(disk.remove);
    server = await startServer(settingsOn(disk));
    players = await Promise.all(Array.from({ length: 10 }, () => server.signUp()));
    for (const player of players) player.animalId = (await player.zoo()).animals[0].id;
  });

  it("is flushed before each answer", async () => {
    for (const player of players) {
      const before = disk.flushes();
      expect(await rename(player)).toMatchObject({ status: 200 });
      expect(disk.flushes()).toBeGreaterThan(before);
    }
  });

  it("keeps a new world, and all that was acknowledged in it, through a power cut", async () => {
    await Promise.all(players.map((player) => rename(player)));
    await cutPower();
    await expectNothingLost();
  });

  it("is not filled by an admin's copy, which says what it needs", async () => {
    disk.fill(70 * MEGABYTE);
    const reason = /is full: \d+ MB are free, and a copy of the world needs \d+ MB/;
    const query = await server.call("/api/admin/query", { token: ADMIN_TOKEN, body: { sql: "select 1" } });
    const backup = await runCommand(["backup", "zoo.gz"], disk.settings);

    expect(query).toMatchObject({ status: 503, body: { message: expect.stringMatching(reason) } });
    expect(backup).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(reason) });
    expect(readdirSync(join(disk.settings.DATA_DIR, "copies"))).toEqual([]);
    expect(await rename(players[0])).toMatchObject({ status: 200 });
  });

  it("is named when it is full, once in the log, and play goes on once it is freed", async () => {
    disk.fill();
    let refused;
    for (let turn = 0; turn < 300 && refused?.status !== 503; turn++) refused = await rename(players[turn % 10]);
    expect(refused).toMatchObject({ status: 503, body: DISK_IS_FULL });
    expect(await server.call("/healthz")).toMatchObject({ status: 503, body: DISK_IS_FULL });

    disk.free();
    await expect.poll(() => server.call("/healthz")).toMatchObject({ status: 200 });
    await expectNothingLost();
    for (const player of players) expect(await rename(player)).toMatchObject({ status: 200 });
    const errors = server.printed.stderr.split("\n").filter((line) => line.includes('"level":"error"'));
    expect(errors).toEqual([expect.stringContaining("disk is full")]);
  });

  it("is named by a start that it stops", async () => {
    await server.stop();
    disk.fill();
    const start = await runCommand(["serve"], { ...disk.settings, PORT: "0" });
    expect(start).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("its disk is full") });
    disk.free();
  });

  it("keeps a world that was put there unflushed, from its first start on", async () => {
    const other = await stageDisk();
    atTheEnd(other.remove);
    cpSync(disk.settings.DATA_DIR, other.settings.DATA_DIR, { recursive: true });
    disk = other;
    server = await startServer({ ...settingsOn(disk), PORT: new URL(server.url).port });
    await rename(players[0]);

    await cutPower();
    await expectNothingLost();
  });
});
