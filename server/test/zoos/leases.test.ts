import { randomUUID } from "node:crypto";
import { EGG_COSTS, STARTING_PURSE } from "@builazoo/shared/economy";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { openDatabase } from "../../src/db/open.ts";
import { hasNoSession } from "../../src/db/session-marks.ts";
import { FencedError, releaseLease, takeLease } from "../../src/zoos/lifecycle/lease.ts";
import { endPredecessorsLeases, newHolder } from "../../src/zoos/lifecycle/succession.ts";
import { hasPostgres, migratedPostgres } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

describe.skipIf(!hasPostgres)("one writer a zoo, on real Postgres", () => {
  let location;
  let world;
  let zooId;
  let first;
  let rival;

  beforeAll(async () => {
    location = await migratedPostgres();
    world = await openTestWorld(location);
  });
  beforeEach(async () => {
    ({ zooId } = await world.newPlayer());
    first = await world.zoos.use(zooId, async (zoo) => zoo);
    rival = playerOf(world.anotherProcess(), zooId);
  });
  afterEach(() => world.expectCleanBooks());

  const row = async () => (await world.rows(`select * from zoos where id = '${zooId}'`))[0];
  const letLeaseLapse = () => world.rows(`update zoos set lease_until = now() where id = '${zooId}'`);

  it.each([
    ["a command", (zoo) => zoo.command({ id: randomUUID(), type: "buy_egg", kind: "local" })],
    ["a command of one statement", (zoo) => zoo.command({ id: randomUUID(), type: "hire_keeper" })],
    ["its closing snapshot", (zoo) => zoo.close()],
    ["a tick's events", (zoo) => zoo.tick(world.wait(40))],
  ])("a stale epoch cannot write %s", async (_what, write) => {
    await letLeaseLapse();
    await rival.send({ type: "buy_egg" });
    const stored = await row();

    await expect(write(first)).rejects.toThrow(FencedError);

    expect(await row()).toEqual(stored);
    expect(stored).toMatchObject({ epoch: "2", snapshot: { coins: STARTING_PURSE - EGG_COSTS.local.price } });
    expect(world.zoos.open).not.toContain(first);
  });

  it("makes another process wait until the holder has closed the zoo", async () => {
    const order = [];
    const waiting = rival.send({ type: "buy_egg" }).then(() => order.push("rival"));
    await first.command({ id: randomUUID(), type: "buy_egg", kind: "local" });
    order.push("holder");
    await first.close();
    await waiting;

    expect(order).toEqual(["holder", "rival"]);
    expect((await rival.look()).coins).toBe(STARTING_PURSE - 2 * EGG_COSTS.local.price);
  });

  it("leaves a newer lease alone when an older one is given up", async () => {
    await letLeaseLapse();
    await rival.look();
    const stored = await row();
    await releaseLease(world.db.sql, first.lease, null);
    expect(await row()).toEqual(stored);
  });

  it("passes at once only from a process that had the same port and has no session left", async () => {
    const place = { HOST: "127.0.0.1", PORT: 2567 };
    const [earlier, successor] = [newHolder(place), newHolder(place)];
    const takeOver = async (holder) => {
      await endPredecessorsLeases(world.db.sql, holder);
      return takeLease(world.db.sql, zooId, holder).catch(({ refusal }) => refusal.code);
    };
    await first.close();
    const earliersDatabase = await openDatabase(location, earlier);
    await takeLease(earliersDatabase.sql, zooId, earlier);
    expect(await takeOver(successor)).toBe("zoo_busy");

    await earliersDatabase.close();
    await expect.poll(() => hasNoSession(world.db.sql, earlier)).toBe(true);
    expect(await takeOver(newHolder({ ...place, PORT: 2568 }))).toBe("zoo_busy");
    expect(await takeOver(successor)).toMatchObject({ epoch: 3, wasLeftOpen: true });
  });

  it("renews a lease that is still held, and lets go of the watchers of one that was lost", async () => {
    let isClosed = false;
    await first.watch({ zooChanged() {}, zooClosed: () => (isClosed = true) });
    await letLeaseLapse();
    await world.zoos.keepLeases();
    expect(await world.rows(`select from zoos where id = '${zooId}' and lease_until > now()`)).toHaveLength(1);
    expect(isClosed).toBe(false);

    await letLeaseLapse();
    await rival.look();
    await world.zoos.keepLeases();
    expect(isClosed).toBe(true);
  });
});
