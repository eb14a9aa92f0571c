import { randomUUID } from "node:crypto";
import { MARKET_BAND } from "@builazoo/shared/economy";
import { WANTED_TICKS } from "@builazoo/shared/rules/market/wanted";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { wakeDueZoos } from "../../src/zoos/lifecycle/waking.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
afterEach(() => world.expectCleanBooks());

const zooWith = (...lions) => world.newPlayer({ ...ESTABLISHED, lions });
const posting = (terms) => ({ type: "post_wanted", species: "lion", price: 12, ...terms });
const filling = (wanted_id, { id }) => ({ type: "fill_wanted", wanted_id, animal_id: id });

async function transfersOf(wantedId) {
  const rows = await world.rows(`
    select coalesce(from_zoo_id::text, from_account) as "from", coalesce(to_zoo_id::text, to_account) as "to",
      amount::int, reason
    from transfers
    where escrow_id = '${wantedId}' or deal_id = (select id from deals where escrow_id = '${wantedId}')
    order by id`);
  return rows.map(Object.values);
}

describe("a wanted order's coins", () => {
  it("go to escrow, and from there to whoever fills it, less the fee", async () => {
    const [buyer, seller] = [await zooWith(), await zooWith({})];
    const wantedId = await buyer.want({ price: 41 });
    expect((await buyer.look()).coins).toBe(109);

    const { offer_id } = await seller.fill(wantedId, seller.lions[0]);

    expect(await transfersOf(wantedId)).toEqual([
      [buyer.zooId, "escrow", 41, "deposit"],
      ["escrow", "market", 41, "purchase"],
      ["market", seller.zooId, 38, "sale"],
      ["market", "fees", 3, "fee"],
    ]);
    await world.expectCleanBooks();
    expect(await seller.look()).toMatchObject({ coins: 188, deeds: { sales: 1 } });
    expect(await buyer.look()).toMatchObject({ coins: 109, wanted: [], trips: [{ offerId: offer_id }] });
    expect(await world.rows(`select * from dashboard.trades where offer_id = '${offer_id}'`)).toMatchObject([
      { animal_id: seller.lions[0].id, seller_zoo_id: seller.zooId, buyer_zoo_id: buyer.zooId, price: 41, fee: 3 },
    ]);
  });

  it("come back whole, and once, when its own zoo cancels it", async () => {
    const [buyer, other] = [await zooWith(), await zooWith({})];
    const wanted_id = await buyer.want({ price: 41 });
    expect(await other.refusalOf({ type: "cancel_wanted", wanted_id })).toBe("wanted_gone");

    expect(await buyer.send({ type: "cancel_wanted", wanted_id })).toEqual({ ok: true });

    expect(await buyer.refusalOf({ type: "cancel_wanted", wanted_id })).toBe("wanted_gone");
    expect(await other.refusalOf(filling(wanted_id, other.lions[0]))).toBe("wanted_gone");
    expect(await buyer.look()).toMatchObject({ coins: 150, wanted: [] });
    expect((await transfersOf(wanted_id)).slice(1)).toEqual([["escrow", buyer.zooId, 41, "refund"]]);
  });

  it("come back whole when its time is up, to a closed zoo too, whose report tells of it", async () => {
    const buyer = await zooWith();
    const [wantedId, postedAt] = [await buyer.want({ price: 41 }), world.now()];
    await world.zoos.closeAll();

    await world.expireAt(postedAt + WANTED_TICKS - 1);
    expect(await transfersOf(wantedId)).toHaveLength(1);
    await world.expireAt(postedAt + WANTED_TICKS);
    expect((await transfersOf(wantedId)).slice(1)).toEqual([["escrow", buyer.zooId, 41, "refund"]]);
    await world.expectCleanBooks();

    await buyer.touch();
    const { wanted, report } = await buyer.look();
    expect(wanted).toEqual([]);
    expect(report.events).toContainEqual({ type: "wanted_expired", species: "lion", refund: 41 });
  });
});

describe("a wanted order", () => {
  it.each([
    ["of its species", {}, { type: "tiger" }, {}],
    ["of its colour", { color_id: 0 }, { colorId: 1 }, { colorId: 0 }],
    ["of its rarity or better", { least_rarity: 3 }, { rarity: 2 }, { rarity: 4 }],
    ["that is not old", {}, { age: 80_000, lifespan: 100_000 }, { age: 79_999, lifespan: 100_000 }],
    ["that is not ill, though it may be an egg", {}, { isIll: true }, { age: 0, incubation: 60 }],
  ])("takes only an animal %s", async (_what, terms, unfit, fit) => {
    const [buyer, seller] = [await zooWith(), await zooWith(unfit, fit)];
    const wantedId = await buyer.want({ ...terms, price: 30 });

    expect(await seller.refusalOf(filling(wantedId, seller.lions[0]))).toBe("not_as_wanted");
    expect(await seller.fill(wantedId, seller.lions[1])).toMatchObject({ ok: true });
  });

  it("takes no child, sibling or cousin of the animal that it names", async () => {
    const [mother, grandfather] = [forebear("a"), forebear("aa")];
    const buyer = await zooWith({ pedigree: [mother, grandfather] });
    const lines = [[forebear("b", buyer.lions[0])], [mother], [forebear("ba", grandfather)], [forebear("a")]];
    const seller = await zooWith(...lines.map((pedigree) => ({ pedigree })));
    const wantedId = await buyer.want({ not_kin_to: buyer.lions[0].id });

    for (const kin of seller.lions.slice(0, 3))
      expect(await seller.refusalOf(filling(wantedId, kin))).toBe("not_as_wanted");
    expect(await seller.fill(wantedId, seller.lions[3])).toMatchObject({ ok: true });
  });

  it("is filled once, by another zoo, with an animal on its grounds", async () => {
    const [buyer, seller] = [await zooWith({}), await zooWith({}, {}, {})];
    const [listed, first, second] = seller.lions;
    const wantedId = await buyer.want();
    await seller.sell();

    expect(await buyer.refusalOf(filling(wantedId, buyer.lions[0]))).toBe("own_offer");
    expect(await seller.refusalOf(filling(wantedId, buyer.lions[0]))).toBe("unknown_animal");
    expect(await seller.refusalOf(filling(wantedId, listed))).toBe("animal_away");
    expect(await seller.refusalOf(filling(randomUUID(), first))).toBe("wanted_gone");
    expect(await seller.fill(wantedId, first)).toMatchObject({ ok: true });
    expect(await seller.refusalOf(filling(wantedId, second))).toBe("wanted_gone");
    expect(await buyer.refusalOf({ type: "cancel_wanted", wanted_id: wantedId })).toBe("wanted_gone");
  });

  it("is one of three at most, within the market's band and the purse", async () => {
    const buyer = await zooWith();
    expect(await buyer.refusalOf(posting({ price: MARKET_BAND.max + 1 }))).toBe("price_out_of_band");
    expect(await buyer.refusalOf(posting({ price: 151, least_rarity: 2 }))).toBe("not_enough_coins");
    expect(await buyer.refusalOf(posting({ not_kin_to: randomUUID() }))).toBe("unknown_animal");

    for (const terms of [{ price: 3 }, { price: 100 }, { price: 20, least_rarity: 5 }]) await buyer.want(terms);
    expect(await buyer.refusalOf(posting())).toBe("too_many_wanted");
    expect((await buyer.look()).coins).toBe(27);
  });
});

describe("the animal that fills an order", () => {
  it("reaches an absent owner, is told in the report, and cannot be sold on at once", async () => {
    const [buyer, seller] = [await zooWith(), await zooWith({})];
    const [wantedId, animal_id] = [await buyer.want(), seller.lions[0].id];
    world.wait(600);
    await buyer.look();
    await world.zoos.closeAll();
    await seller.fill(wantedId, seller.lions[0]);
    expect(await world.holderOf({ animal_id })).toEqual([buyer.zooId, "truck"]);

    await wakeDueZoos(world.zoos);
    expect(await world.rows(`select from inbox where zoo_id = '${buyer.zooId}'`)).toHaveLength(1);
    world.wait(TICKS_PER_DAY);
    await wakeDueZoos(world.zoos);
    expect(await world.holderOf({ animal_id })).toEqual([buyer.zooId, "zoo"]);

    expect(await buyer.refusalOf(filling(await seller.want(), { id: animal_id }))).toBe("recently_bought");
    const told = (await buyer.look()).report.events.filter((event) => event.animal_id === animal_id);
    expect(told.slice(0, 2).map(({ type }) => type)).toEqual(["wanted_filled", "animal_delivered"]);
  });

  it("has the last place of a full zoo kept for it", async () => {
    const [buyer, seller] = [await zooWith(...Array(57).fill({ isBarred: true })), await zooWith({})];
    const wantedId = await buyer.want();
    expect(await buyer.refusalOf({ type: "buy_egg" })).toBe("zoo_full");
    expect(await buyer.refusalOf(posting())).toBe("zoo_full");

    await seller.fill(wantedId, seller.lions[0]);
    world.wait(90);

    const { animals, trips } = await buyer.look();
    expect([animals.length, animals.at(-1).id, trips]).toEqual([60, seller.lions[0].id, []]);
  });
});
