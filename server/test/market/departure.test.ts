import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { readTrips } from "../../src/map/traffic.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
afterEach(() => world.expectCleanBooks());

const zooOfLions = () => world.newPlayer({ ...ESTABLISHED, lions: [{}, {}, {}] });
const whereaboutsIn = async ({ zooId }) =>
  (await world.rows(`select whereabouts from animals where zoo_id = '${zooId}'`)).map(({ whereabouts }) => whereabouts);

async function closureOf({ zooId }) {
  const closures = `select to_account, amount::int from transfers where reason = 'closure' and from_zoo_id = '${zooId}'`;
  return (await world.rows(closures)).map(Object.values);
}

describe("a zoo that is deleted", () => {
  it("loses its offers, held or not, and its orders, whose coins leave the world with its purse", async () => {
    const [leaver, other] = [await zooOfLions(), await zooOfLions()];
    const offers = [await leaver.sell(), await leaver.sell(), await leaver.sell(12, { reserved_for: other.zooId })];
    const wantedId = await leaver.want({ price: 30 });
    await other.send({ type: "hold_offer", offer_id: offers[0].offer_id });

    await leaver.erase();

    for (const offer of offers) expect(await other.buy(offer)).toMatchObject({ code: "offer_gone" });
    expect(await other.fill(wantedId, other.lions[0])).toMatchObject({ code: "wanted_gone" });
    expect(await whereaboutsIn(leaver)).toEqual(Array(5).fill("released"));
    expect(await closureOf(leaver)).toEqual([["mint", 150]]);
  });

  it("releases what is on its truck, and still delivers what it has sold", async () => {
    const [leaver, other] = [await zooOfLions(), await zooOfLions()];
    const [bought, sold] = [await other.sell(12), await leaver.sell(20)];
    await leaver.buy(bought);
    await other.buy(sold);

    await leaver.erase();

    expect(await readTrips(world.db.sql, [leaver.zooId, other.zooId])).toMatchObject([{ offerId: sold.offer_id }]);
    expect((await other.look()).coins).toBe(150 + 11 - 20);
    world.wait(90);
    await other.look();
    expect(await world.holderOf(bought)).toEqual([leaver.zooId, "released"]);
    expect(await world.holderOf(sold)).toEqual([other.zooId, "zoo"]);
  });

  it("leaves nothing behind of the letters that it never read, of any kind", async () => {
    const leaver = await zooOfLions();
    await leaver.sell(12);
    await leaver.want({ price: 30 });
    world.wait(1);
    const sold = await leaver.sell(20);
    const filled = await leaver.want({ price: 12 });
    const filler = await zooOfLions();
    await filler.fill(filled, filler.lions[0]);
    await world.expireAt(world.now() + OFFER_TICKS - 1);
    await (await zooOfLions()).buy(sold);
    const letters = `select from inbox where zoo_id = '${leaver.zooId}'`;
    expect(await world.rows(letters)).toHaveLength(4);

    await leaver.erase();

    expect(await world.rows(letters)).toEqual([]);
    expect(await whereaboutsIn(leaver)).toEqual(Array(5).fill("released"));
    expect(await closureOf(leaver)).toEqual([["mint", 150 - 12 + 19]]);
  });

  it("keeps neither its name, its snapshot nor its replies, and cannot be opened again", async () => {
    const leaver = await world.newPlayer({ name: "A private name" });
    await leaver.send({ type: "buy_egg" });

    await leaver.erase();

    expect(await world.rows(`select name, snapshot, wake_tick from zoos where id = '${leaver.zooId}'`)).toEqual([
      { name: "", snapshot: {}, wake_tick: null },
    ]);
    for (const table of ["command_outcomes", "dashboard.zoos"]) {
      expect(await world.rows(`select from ${table} where zoo_id = '${leaver.zooId}'`)).toEqual([]);
    }
    expect(await leaver.send({ type: "buy_egg" })).toMatchObject({ code: "unknown_zoo" });
  });
});
