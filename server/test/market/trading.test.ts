import { randomUUID } from "node:crypto";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { wakeDueZoos } from "../../src/zoos/lifecycle/waking.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;
let seller;
let buyer;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
beforeEach(async () => {
  seller = await world.newPlayer(ESTABLISHED);
  buyer = await world.newPlayer(ESTABLISHED);
});
afterEach(() => world.expectCleanBooks());

describe("a purchase", () => {
  it("moves the price from the buyer, less a 5% fee, to the seller, in balanced entries", async () => {
    const offer = await seller.sell(41);
    await buyer.buy(offer);

    expect([(await buyer.look()).coins, (await seller.look()).coins]).toEqual([109, 188]);
    const entries = await world.rows(`
      select account, zoo_id, amount::int, reason from dashboard.ledger
      where offer_id = '${offer.offer_id}' order by transfer_id, amount`);
    expect(entries.map(Object.values)).toEqual([
      ["purse", buyer.zooId, -41, "purchase"],
      ["market", null, 41, "purchase"],
      ["market", null, -38, "sale"],
      ["purse", seller.zooId, 38, "sale"],
      ["market", null, -3, "fee"],
      ["fees", null, 3, "fee"],
    ]);
    expect(await world.rows(`select * from dashboard.trades where offer_id = '${offer.offer_id}'`)).toMatchObject([
      { animal_id: offer.animal_id, seller_zoo_id: seller.zooId, buyer_zoo_id: buyer.zooId, price: 41, fee: 3 },
    ]);
  });

  it("passes the animal from escrow to the truck, and to the buyer at the very tick that was promised", async () => {
    const offer = await seller.sell();
    expect(await world.holderOf(offer)).toEqual([seller.zooId, "listed"]);

    const { due_tick } = await buyer.buy(offer);
    world.wait(due_tick - 1 - (await buyer.look()).worldTick);
    await buyer.look();
    expect(await world.holderOf(offer)).toEqual([buyer.zooId, "truck"]);

    world.wait(1);
    expect((await buyer.look()).animals.map(({ id }) => id)).toContain(offer.animal_id);
    expect(await world.holderOf(offer)).toEqual([buyer.zooId, "zoo"]);
  });

  it("is paid to a closed zoo, and delivered to one", async () => {
    const offer = await seller.sell();
    await world.zoos.closeAll();
    await buyer.buy(offer);
    await world.zoos.closeAll();
    await world.expectCleanBooks();

    world.wait(90);
    await wakeDueZoos(world.zoos);
    expect(await world.holderOf(offer)).toEqual([buyer.zooId, "zoo"]);
    const { offers, coins } = await seller.look();
    expect(offers).toEqual([]);
    expect(coins).toBeGreaterThanOrEqual(169);
  });

  it("cannot be sold on for 2 game days", async () => {
    const offer = await seller.sell();
    const { due_tick } = await buyer.buy(offer);
    const resell = () => buyer.send({ type: "list_animal", animal_id: offer.animal_id, price: 20 });

    world.wait(due_tick + 2 * 24 * 60 - 1 - (await buyer.look()).worldTick);
    expect(await resell()).toMatchObject({ code: "recently_bought" });
    world.wait(1);
    expect(await resell()).toMatchObject({ ok: true });
  });
});

describe("a purchase that is refused costs nothing", () => {
  async function expectRefusal(code, player, { offer_id, price }) {
    expect(await player.refusalOf({ type: "buy_offer", offer_id, price })).toBe(code);
  }

  it("at another price than the offer's", async () => {
    await expectRefusal("price_changed", buyer, { ...(await seller.sell(20)), price: 19 });
  });

  it("for an offer that never was", async () => {
    await expectRefusal("unknown_offer", buyer, { offer_id: randomUUID(), price: 20 });
  });

  it("for one's own offer", async () => {
    await expectRefusal("own_offer", seller, await seller.sell());
  });

  it("for an offer that was withdrawn", async () => {
    const offer = await seller.sell();
    await seller.send({ type: "cancel_offer", offer_id: offer.offer_id });
    await expectRefusal("offer_gone", buyer, offer);
    expect(await world.holderOf(offer)).toEqual([seller.zooId, "zoo"]);
  });

  it("beyond the purse", async () => {
    await buyer.buy(await seller.sell(100));
    await expectRefusal("not_enough_coins", buyer, await seller.sell(51));
  });

  it("with three animals on the truck", async () => {
    const other = await world.newPlayer(ESTABLISHED);
    for (const from of [seller, seller, other]) await buyer.buy(await from.sell());
    await expectRefusal("truck_full", buyer, await other.sell());
  });
});

describe("a stall", () => {
  const faceOf = ({ zooId }) => readPublicZoo(world.db.sql, zooId);

  it("has all its offers on sale at once, in any order, and the newest on its sign", async () => {
    const [first, second] = [await seller.sell(), await seller.sell()];
    const found = (await buyer.browse()).filter((offer) => offer.seller.id === seller.zooId);
    expect(found.map(({ id }) => id)).toEqual([second.offer_id, first.offer_id]);
    expect(await faceOf(seller)).toMatchObject({ offer: { id: second.offer_id }, stall: { count: 2 } });

    expect(await buyer.buy(first)).toMatchObject({ ok: true });
    expect(await faceOf(seller)).toMatchObject({ offer: { id: second.offer_id }, stall: { count: 1 } });
    expect(await buyer.buy(second)).toMatchObject({ ok: true });
    expect(await faceOf(seller)).toMatchObject({ offer: null, stall: { count: 0 } });
  });

  it("tells the map of a change to an offer that is not on its sign", async () => {
    const [{ offer_id }] = [await seller.sell(), await seller.sell()];
    const stamps = [(await faceOf(seller)).stall.stamp];
    for (const command of [{ type: "reprice_offer", price: 21 }, { type: "cancel_offer" }]) {
      await seller.send({ ...command, offer_id });
      stamps.push((await faceOf(seller)).stall.stamp);
    }
    expect(new Set(stamps).size).toBe(3);
  });
});

describe("an offer", () => {
  it("cannot be withdrawn by another zoo", async () => {
    const offer = await seller.sell();
    expect(await buyer.send({ type: "cancel_offer", offer_id: offer.offer_id })).toMatchObject({ code: "offer_gone" });
    expect(await world.holderOf(offer)).toEqual([seller.zooId, "listed"]);
  });
});

describe("a command's id", () => {
  it("gets its first answer again, even once the zoo was closed", async () => {
    const [offer, id] = [await seller.sell(), randomUUID()];
    const first = await buyer.buy(offer, id);
    await world.zoos.closeAll();

    expect(await buyer.buy(offer, id.toUpperCase())).toEqual(first);
    expect((await buyer.look()).coins).toBe(130);
  });

  it("gets it whether an optional field is undefined or left out", async () => {
    const command = { id: randomUUID(), type: "post_wanted", species: "lion", price: 12 };
    const first = await buyer.send({ ...command, color_id: undefined });
    expect([first.ok, await buyer.send(command)]).toEqual([true, first]);
  });

  it("is refused for another command, but is free for another zoo", async () => {
    const id = randomUUID();
    await buyer.send({ id, type: "buy_egg" });
    expect(await buyer.buy(await seller.sell(), id)).toMatchObject({ code: "id_reused" });
    expect(await seller.send({ id, type: "buy_egg" })).toMatchObject({ ok: true });
  });
});
