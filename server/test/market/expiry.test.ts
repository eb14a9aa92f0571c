import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { expireDue } from "../../src/market/kinds.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
afterEach(() => world.expectCleanBooks());

const onShowAt = async ({ zooId }) => (await readPublicZoo(world.db.sql, zooId)).offer?.id;
const statusOf = async ({ offer_id }) =>
  (await world.rows(`select status from offers where id = '${offer_id}'`))[0].status;

async function sellerOf(count) {
  const seller = await world.newPlayer({ ...ESTABLISHED, lions: [{}, {}, {}] });
  const offers = [];
  while (offers.length < count) offers.push(await seller.sell(12));
  return { seller, offers, listedAt: world.now() };
}

describe("an offer that nobody buys", () => {
  it("expires at its very tick while its zoo is closed, and leaves a later one on sale", async () => {
    const { seller, offers, listedAt } = await sellerOf(1);
    world.wait(1);
    const later = await seller.sell(12);
    await world.zoos.closeAll();

    await world.expireAt(listedAt + OFFER_TICKS - 1);
    expect(await statusOf(offers[0])).toBe("open");
    await world.expireAt(listedAt + OFFER_TICKS);
    expect([await statusOf(offers[0]), await onShowAt(seller)]).toEqual(["expired", later.offer_id]);

    expect(world.zoos.open).toEqual([]);
    expect(await (await world.newPlayer()).buy(offers[0])).toMatchObject({ code: "offer_gone" });
    expect(await world.holderOf(offers[0])).toEqual([seller.zooId, "listed"]);
  });

  it("gives its animal back as it was listed, free of charge, and is told in the report", async () => {
    const { seller, offers, listedAt } = await sellerOf(1);
    const [{ animal }] = (await seller.look()).offers;
    await world.expireAt(listedAt + OFFER_TICKS);

    await seller.touch();
    const zoo = await seller.look();
    expect(zoo.offers).toEqual([]);
    expect(zoo.animals.at(-1)).toMatchObject(animal);
    expect(zoo.report.events).toContainEqual(expect.objectContaining({ type: "offer_expired", animal_id: animal.id }));
    expect(await world.holderOf(offers[0])).toEqual([seller.zooId, "zoo"]);
    expect(await world.rows(`select from dashboard.ledger where offer_id = '${offers[0].offer_id}'`)).toEqual([]);
  });

  it("comes back to a zoo that rests, without waking it", async () => {
    const { seller, offers, listedAt } = await sellerOf(4);
    await world.expireAt(listedAt + OFFER_TICKS - 1);
    const resting = await seller.look();
    await world.zoos.closeAll();
    expect(await world.rows(`select wake_tick from zoos where id = '${seller.zooId}'`)).toEqual([{ wake_tick: null }]);

    await world.expireAt(listedAt + OFFER_TICKS);
    expect(await onShowAt(seller)).toBeUndefined();
    await world.expectCleanBooks();

    await seller.touch();
    const { tick, coins, report } = await seller.look();
    expect([tick, coins]).toEqual([resting.tick, resting.coins]);
    const told = report.events.filter(({ type }) => type === "offer_expired");
    expect(told.map(({ animal_id }) => animal_id)).toEqual(offers.map(({ animal_id }) => animal_id));
    expect(await world.holderOf(offers[3])).toEqual([seller.zooId, "zoo"]);
  });

  it("does not expire in the hand of a buyer, who can still buy it", async () => {
    const [kept, dropped] = [await sellerOf(1), await sellerOf(1)].map(({ offers }) => offers[0]);
    world.wait(OFFER_TICKS);
    const [buyer, idler] = [await world.newPlayer(), await world.newPlayer()];
    await buyer.send({ type: "hold_offer", offer_id: kept.offer_id });
    await idler.send({ type: "hold_offer", offer_id: dropped.offer_id });
    await world.prolongHolds();

    await world.expireAt(world.now());
    expect([await statusOf(kept), await statusOf(dropped)]).toEqual(["open", "open"]);

    expect(await buyer.buy(kept)).toMatchObject({ ok: true });
    await idler.send({ type: "release_hold" });
    await world.expireAt(world.now());
    expect([await statusOf(kept), await statusOf(dropped)]).toEqual(["sold", "expired"]);
  });

  it("is closed once, though several processes find it due together", async () => {
    const { seller } = await sellerOf(2);
    world.wait(OFFER_TICKS);
    await Promise.all([1, 2, 3].map(() => expireDue(world.db, world.now())));
    expect(await world.rows(`select from inbox where zoo_id = '${seller.zooId}'`)).toHaveLength(2);
  });
});
