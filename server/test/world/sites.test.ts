import { IDLE_TICKS, TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { welcomeGuest } from "../../src/accounts/guests.ts";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { MapIndex } from "../../src/map/map-index.ts";
import { ownedBy } from "../../src/sim/zoo.ts";
import { FIRST_VIEW } from "../../src/world/sites.ts";
import { ZooDirectory } from "../../src/world/zoo-directory.ts";
import { isOffTheMap, vacateIdleSites } from "../../src/zoos/lifecycle/settling.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase, hasPostgres } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

const REAL_HOUR = 60 * TICKS_PER_HOUR;

let world;

async function viewOf(player) {
  const mapIndex = new MapIndex(world.db.sql);
  await mapIndex.refresh();
  const { position } = await player.look();
  return mapIndex.look({ ...position, width: 2 * FIRST_VIEW.across, height: 2 * FIRST_VIEW.down }, 100);
}

const isOffMap = ({ zooId }) => isOffTheMap(world.db.sql, zooId);

async function join() {
  const { zoo_id, token } = await welcomeGuest(world.zoos.context, "Passer-by");
  return { ...playerOf(world.zoos, zoo_id), guest: { zoo_id, token } };
}

async function expectAmongSellers(player) {
  const view = await viewOf(player);
  expect(view[0].id).toBe(player.zooId);
  expect(view.filter(({ offer }) => offer).length).toBeGreaterThanOrEqual(FIRST_VIEW.sellers);
}

describe("after 500 zoos were opened and abandoned", () => {
  const abandoned = [];
  let [location, seller, veteran, watcher] = [];

  beforeAll(async () => {
    location = await anyDatabase();
    world = await openTestWorld(location);
    await enlistBots(new BotRunner(world.zoos), 12);
    [seller, veteran, watcher] = [await join(), await join(), await join()];
    await seller.sell();
    await world.stage(veteran.zooId, (zoo) => Object.assign(zoo, { renown: 1 }));
    while (abandoned.length < 500) abandoned.push(await join());
  });
  afterEach(() => world.expectCleanBooks());

  it("none of them is moved while its owner may still be playing", async () => {
    expect(await world.rows("select from zoos where not has_site")).toEqual([]);
  });

  it("a newcomer opens among sellers an hour later, in the place of one of them", async () => {
    world.wait(REAL_HOUR);
    await world.rows(
      `update zoos set lease_holder = gen_random_uuid(), lease_until = now() + interval '25 seconds'
      where id = '${watcher.zooId}'`,
    );
    const newcomers = [await join(), await join()];
    await world.rows(`update zoos set lease_holder = null, lease_until = null where id = '${watcher.zooId}'`);

    for (const newcomer of newcomers) await expectAmongSellers(newcomer);
    expect(await world.rows("select from zoos where not has_site")).toHaveLength(2);
    expect(await Promise.all([seller, veteran, watcher].map(isOffMap))).toEqual([false, false, false]);
  });

  it("a point of renown holds a site for a real day more", async () => {
    world.wait(TICKS_PER_REAL_DAY);
    await world.rows(`update zoos set renown = 2 where not is_bot and id <> '${veteran.zooId}'`);
    await expectAmongSellers(await join());
    expect(await isOffMap(veteran)).toBe(true);
  });

  it.runIf(hasPostgres)(
    "no two share a site when newcomers and returning owners reach two processes at once",
    async () => {
      await world.zoos.closeAll();
      world.wait(IDLE_TICKS);
      // One sweep takes 500 at most.
      for (let sweep = 0; sweep < 2; sweep++) await vacateIdleSites(world.db.sql, world.now());
      await world.rows(`update world set origin_tick = ${world.now()}; update zoos set wake_tick = null`);
      await world.rows(
        `update bots set wake_tick = ${2 * world.now()}; update offers set expires_tick = ${2 * world.now()}`,
      );
      const server = await startServer({ ...location, BOTS: "12", TIME_SCALE: "0.01" });

      const [here, there] = [abandoned.slice(0, 4), abandoned.slice(4, 8)];
      const [rooms] = await Promise.all([
        Promise.all(there.map(({ guest }) => server.playAs(guest).join())),
        ...here.flatMap((player) => [player.touch(), join(), server.signUp()]),
      ]);
      const sites = await world.rows(`
      select distinct x, y from zoos
      where has_site and not is_bot and id <> '${seller.zooId}'
        and (x, y) = ((snapshot #>> '{position,x}')::int, (snapshot #>> '{position,y}')::int)`);
      expect(sites).toHaveLength(16);
      expect(sites).toEqual(expect.arrayContaining(rooms.map(({ state }) => ({ x: state.map_x, y: state.map_y }))));
      await server.stop();
      await expect(world.rows("update zoos set has_site = true")).rejects.toMatchObject({
        cause: { constraint: "one_zoo_per_site" },
      });
    },
  );
});

describe("an idle zoo", () => {
  beforeAll(async () => {
    world = await openTestWorld(await anyDatabase());
  });
  afterEach(() => world.expectCleanBooks());

  async function idleFor(ticks) {
    await world.zoos.closeAll();
    world.wait(ticks);
    await vacateIdleSites(world.db.sql, world.now());
  }

  it("gives up its site, can still be found and visited, and returns elsewhere with all that it had", async () => {
    const player = await world.newPlayer({ name: "Sleepy Hollow", gift: 70, lions: [{}] });
    await idleFor(IDLE_TICKS - 1);
    expect(await isOffMap(player)).toBe(false);
    await idleFor(1);
    expect(await viewOf(player)).toEqual([]);
    expect(await new ZooDirectory(world.db.sql).find("hollow")).toMatchObject([{ id: player.zooId }]);

    const before = await player.look();
    const successor = await join();
    expect([(await successor.look()).position, await isOffMap(player)]).toEqual([before.position, true]);
    expect(successor.zooId).not.toBe(player.zooId);

    expect(await player.send({ type: "dismiss_report" })).toMatchObject({ ok: true });
    const after = await player.look();
    const belongings = (zoo) => [ownedBy(zoo), zoo.coins, zoo.region, zoo.signatureColorId, zoo.contracts, zoo.plot];
    expect(belongings(after)).toEqual(belongings(before));
    expect(after.position).not.toEqual(before.position);
    expect((await viewOf(player))[0]).toMatchObject({ id: player.zooId, ...after.position });
  });

  it("gets its own site back if that is still free", async () => {
    const player = await join();
    const { position } = await player.look();
    await idleFor(IDLE_TICKS);
    expect(await isOffMap(player)).toBe(true);
    await player.touch();
    expect([(await player.look()).position, await isOffMap(player)]).toEqual([position, false]);
  });

  it("stays until its last offer or order has ended", async () => {
    const [seller, buyer] = [await join(), await join()];
    await seller.sell();
    await buyer.want();
    await idleFor(IDLE_TICKS);
    expect([await isOffMap(seller), await isOffMap(buyer)]).toEqual([false, false]);

    await world.expireAt(world.now());
    await idleFor(0);
    expect([await isOffMap(seller), await isOffMap(buyer)]).toEqual([true, true]);
  });

  it("that is deleted leaves its site to the next newcomer at once", async () => {
    const player = await join();
    const { position } = await player.look();
    await player.erase();
    expect((await (await join()).look()).position).toEqual(position);
  });
});
