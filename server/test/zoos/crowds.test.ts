import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { POSTGRES_CONNECTIONS } from "../../src/db/open.ts";
import { hasPostgres, migratedPostgres } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

describe.skipIf(!hasPostgres)("more zoos than there are connections", () => {
  /** Their commits stall until `resume`, as they would on a database that is behind. */
  async function stalledCrowd() {
    const location = await migratedPostgres();
    const world = await openTestWorld(location);
    const crowd = [];
    while (crowd.length < 3 * POSTGRES_CONNECTIONS) {
      const { zooId } = await world.newPlayer();
      // A hatching or a new contract would have to be stored at once.
      await world.stage(zooId, (zoo) => {
        for (const egg of zoo.animals) egg.incubation = 10 * TICKS_PER_DAY;
        zoo.nextContractAt = 10 * TICKS_PER_DAY;
      });
      crowd.push(zooId);
    }
    const open = await Promise.all(crowd.map((zooId) => world.zoos.use(zooId, async (zoo) => zoo)));
    const locker = new pg.Client({ connectionString: location.DATABASE_URL });
    await locker.connect();
    await locker.query("begin; select from zoos for update");
    return { world, open, resume: () => locker.end() };
  }

  it("leave room for another player while they close", async () => {
    const { world, resume } = await stalledCrowd();

    const closing = world.zoos.closeAll();
    const newcomer = await world.newPlayer();
    expect(await newcomer.send({ type: "hire_keeper" })).toEqual({ ok: true });

    await resume();
    await closing;
    expect(await world.rows("select id from zoos where lease_until > now()")).toEqual([{ id: newcomer.zooId }]);
  });

  it("go on ticking past midnight, and are stored once there is room", async () => {
    const { world, open, resume } = await stalledCrowd();
    const stored = () => world.rows("select distinct (snapshot->>'worldTick')::int as tick from zoos");

    world.wait(TICKS_PER_DAY);
    const ticks = open.map((zoo) => zoo.tick());
    await Promise.race(ticks);

    await resume();
    await Promise.all(ticks);
    expect(await stored()).toHaveLength(2);
    world.wait(1);
    for (const zoo of open) await zoo.tick();
    for (const { tick } of await stored()) expect(tick).toBeGreaterThanOrEqual(world.now() - 1);
    await world.expectCleanBooks();
  });
});
