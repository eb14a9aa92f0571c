import { randomUUID } from "node:crypto";
import { MARKET_BAND } from "@builazoo/shared/economy";
import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;
let seller;
let buyer;
let rival;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
beforeEach(async () => {
  [seller, buyer, rival] = await Promise.all([1, 2, 3].map(() => world.newPlayer(ESTABLISHED)));
});
afterEach(() => world.expectCleanBooks());

const holding = ({ offer_id }) => ({ type: "hold_offer", offer_id });
const buying = ({ offer_id, price }) => ({ type: "buy_offer", offer_id, price });
const repricing = ({ offer_id }, price) => ({ type: "reprice_offer", offer_id, price });
const onShowAt = async ({ zooId }) => (await readPublicZoo(world.db.sql, zooId)).offer;

async function hold(player, offer) {
  expect(await player.send(holding(offer))).toEqual({ ok: true });
  await world.prolongHolds();
}

const endHold = ({ offer_id }, secondsAgo) =>
  world.rows(`update offers set held_until = now() - interval '${secondsAgo} seconds' where id = '${offer_id}'`);

describe("a hold", () => {
  it("lasts 8 real seconds", async () => {
    const offer = await seller.sell();
    const [{ before }] = await world.rows("select clock_timestamp()::text as before");
    await buyer.send(holding(offer));

    const takenMeanwhile = `held_until - interval '8 seconds' between '${before}' and clock_timestamp()`;
    expect(await world.rows(`select id, held_by from offers where ${takenMeanwhile}`)).toEqual([
      { id: offer.offer_id, held_by: buyer.zooId },
    ]);
  });

  it("keeps an offer for its holder, and costs a rival nothing", async () => {
    const offer = await seller.sell();
    await hold(buyer, offer);

    expect(await rival.refusalOf(buying(offer))).toBe("offer_held");
    expect(await rival.refusalOf(holding(offer))).toBe("offer_held");
    expect(await buyer.buy(offer)).toMatchObject({ ok: true });
    expect((await buyer.look()).coins).toBe(130);
  });

  it.each([
    ["has run out", (offer) => endHold(offer, 1)],
    ["is released", () => buyer.send({ type: "release_hold" })],
    ["is moved to another offer, since a zoo has only one", async () => hold(buyer, await rival.sell())],
  ])("lets the rival be served once it %s", async (_how, end) => {
    const offer = await seller.sell();
    await hold(buyer, offer);
    expect(await rival.buy(offer)).toMatchObject({ code: "offer_held" });

    await end(offer);
    expect(await rival.buy(offer)).toMatchObject({ ok: true });
  });

  it("is not released by another zoo, nor lost by a refused attempt at a second", async () => {
    const offer = await seller.sell();
    await hold(buyer, offer);

    await rival.send({ type: "release_hold" });
    expect(await buyer.refusalOf(holding(await seller.sell(20, { reserved_for: rival.zooId })))).toBe("offer_reserved");
    expect(await rival.buy(offer)).toMatchObject({ code: "offer_held" });
  });

  it("cannot be renewed while it lasts, nor for 20 seconds after", async () => {
    const offer = await seller.sell();
    await hold(buyer, offer);
    expect(await buyer.send(holding(offer))).toMatchObject({ code: "hold_too_soon" });

    await endHold(offer, 10);
    expect(await buyer.send(holding(offer))).toMatchObject({ code: "hold_too_soon" });
    await endHold(offer, 20);
    expect(await buyer.send(holding(offer))).toEqual({ ok: true });
  });

  it("cannot be passed straight to another zoo, so that two cannot keep an offer by turns", async () => {
    const offer = await seller.sell();
    await hold(buyer, offer);
    await buyer.send({ type: "release_hold" });
    expect(await rival.send(holding(offer))).toMatchObject({ code: "hold_too_soon" });
    await endHold(offer, 3);
    expect(await rival.send(holding(offer))).toEqual({ ok: true });
  });

  it("is not needed to buy, even just after it was released", async () => {
    const offer = await seller.sell();
    await hold(buyer, offer);
    await buyer.send({ type: "release_hold" });

    expect(await buyer.send(holding(offer))).toMatchObject({ code: "hold_too_soon" });
    expect(await buyer.buy(offer)).toMatchObject({ ok: true });
  });

  it("is refused on one's own offer, on a withdrawn one and on one that never was", async () => {
    const offer = await seller.sell();
    expect(await seller.refusalOf(holding(offer))).toBe("own_offer");
    await seller.send({ type: "cancel_offer", offer_id: offer.offer_id });
    expect(await buyer.refusalOf(holding(offer))).toBe("offer_gone");
    expect(await buyer.refusalOf(holding({ offer_id: randomUUID() }))).toBe("unknown_offer");
  });
});

describe("a reserved offer", () => {
  it("is seen, held and bought by its one zoo alone, at the usual fee", async () => {
    const offer = await seller.sell(20, { reserved_for: buyer.zooId });
    const isSeenBy = async (player) => (await player.browse()).some(({ id }) => id === offer.offer_id);

    expect([await isSeenBy(buyer), await isSeenBy(rival), await onShowAt(seller)]).toEqual([true, false, null]);
    expect(await rival.refusalOf(buying(offer))).toBe("offer_reserved");
    expect(await rival.refusalOf(holding(offer))).toBe("offer_reserved");

    await hold(buyer, offer);
    await buyer.buy(offer);
    expect([(await buyer.look()).coins, (await seller.look()).coins]).toEqual([130, 169]);
  });

  it.each([
    ["before", 0],
    ["after", 1],
  ])("leaves the sign to an offer that anyone can buy, when it is listed %s that one", async (_when, place) => {
    const offers = [];
    for (const turn of [0, 1]) offers.push(await seller.sell(10, turn === place ? { reserved_for: buyer.zooId } : {}));

    const ends = (await seller.look()).offers.map(({ expiresAt }) => expiresAt - world.now());
    expect(ends).toEqual([OFFER_TICKS, OFFER_TICKS]);
    expect((await onShowAt(seller)).id).toBe(offers[1 - place].offer_id);
    expect(await buyer.buy(offers[place])).toMatchObject({ ok: true });
  });

  it("cannot be for the seller, a deleted zoo or one that never was", async () => {
    const listing = { type: "list_animal", animal_id: (await seller.look()).animals[0].id, price: 10 };
    await rival.erase();

    expect(await seller.refusalOf({ ...listing, reserved_for: seller.zooId })).toBe("own_offer");
    expect(await seller.refusalOf({ ...listing, reserved_for: rival.zooId })).toBe("unknown_zoo");
    expect(await seller.refusalOf({ ...listing, reserved_for: randomUUID() })).toBe("unknown_zoo");
  });
});

describe("a new price", () => {
  it("leaves an offer its place in the stall and its end", async () => {
    const [, last] = [await seller.sell(20), await seller.sell(20)];
    const { expiresAt } = await onShowAt(seller);
    world.wait(5);

    expect(await seller.send(repricing(last, 15))).toEqual({ ok: true });
    expect(await onShowAt(seller)).toMatchObject({ id: last.offer_id, price: 15, expiresAt });
    expect((await seller.look()).offers.map(({ price }) => price)).toEqual([20, 15]);
  });

  it("during a hold costs the holder nothing, who keeps the hold and may pay the new price", async () => {
    const offer = await seller.sell(20);
    await hold(buyer, offer);
    await seller.send(repricing(offer, 25));

    expect(await buyer.refusalOf(buying(offer))).toBe("price_changed");
    expect(await rival.buy({ ...offer, price: 25 })).toMatchObject({ code: "offer_held" });
    await buyer.buy({ ...offer, price: 25 });
    expect([(await buyer.look()).coins, (await seller.look()).coins]).toEqual([125, 173]);
  });

  it("is anywhere in the market's band", async () => {
    const offer = await seller.sell();
    expect(await seller.refusalOf(repricing(offer, MARKET_BAND.max + 1))).toBe("price_out_of_band");
    for (const price of Object.values(MARKET_BAND))
      expect(await seller.send(repricing(offer, price))).toEqual({ ok: true });
  });

  it("is for the seller to set, and only until the sale", async () => {
    const offer = await seller.sell(20);
    expect(await rival.refusalOf(repricing(offer, 5))).toBe("offer_gone");
    expect(await buyer.buy(offer)).toMatchObject({ ok: true });
    expect(await seller.refusalOf(repricing(offer, 30))).toBe("offer_gone");
  });
});
