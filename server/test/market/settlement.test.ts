import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { movesOf } from "../../src/ledger/postings.ts";
import { readPublicZoo } from "../../src/map/public-zoos.ts";
import { settlementOf } from "../../src/market/deals/settlement.ts";
import { buyOffer } from "../../src/market/offers/purchase.ts";
import { onTheSign } from "../../src/sim/market/listings.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

const zooWith = (...lions) => world.newPlayer({ ...ESTABLISHED, lions });

/** Settles it as a commit would, reads the result, and undoes it all, since no snapshot is stored with it. */
function tryDeal(deal, query) {
  return world.db.withConnection(async (connection) => {
    await connection.execute("begin");
    try {
      const { rows } = await connection.$client.query("select settle_deal($1, $2) as code", [
        settlementOf(deal),
        movesOf(deal.transfers),
      ]);
      return [rows[0].code, ...(await connection.execute(query)).rows.map(Object.values)];
    } finally {
      await connection.execute("rollback");
    }
  });
}

describe("the one settlement", () => {
  const unpaid = () => ({
    id: randomUUID(),
    tick: world.now(),
    price: 0,
    fee: 0,
    isPrivate: true,
    transfers: [],
    letters: [],
  });
  const holders = (id) => `select id, zoo_id, whereabouts from animals where deal_id = '${id}' order by zoo_id`;

  it("moves two animals each way, for a kind that it has never heard of", async () => {
    const [a, b] = [await zooWith({}), await zooWith({})].sort((x, y) => (x.zooId < y.zooId ? -1 : 1));
    const give = (from, to) => ({ animal: from.lions[0], fromZooId: from.zooId, to, dueTick: world.now() + 9 });
    const deal = { ...unpaid(), kind: "swap", seller: a, buyer: b, handOvers: [give(a, b), give(b, a)] };
    expect(await tryDeal(deal, holders(deal.id))).toEqual([
      null,
      [b.lions[0].id, a.zooId, "truck"],
      [a.lions[0].id, b.zooId, "truck"],
    ]);
  });

  it("sends an animal to a city on its own zoo's truck, and pays from one of the world's accounts", async () => {
    const seller = await zooWith({});
    const { id, ...terms } = unpaid();
    const deal = {
      ...{ ...terms, id, kind: "contract", seller, buyer: "city", price: 50 },
      handOvers: [{ animal: seller.lions[0], fromZooId: seller.zooId, to: "city", dueTick: world.now() + 9 }],
      transfers: [{ from: "mint", to: seller, amount: 50, reason: "sale", dealId: id }],
    };
    const query = `select buyer, a.zoo_id, whereabouts, coins::int from deals d
      join animals a on a.deal_id = d.id join purses using (zoo_id) where d.id = '${id}'`;
    expect(await tryDeal(deal, query)).toEqual([null, ["city", seller.zooId, "truck", 200]]);
  });

  it("fails for an animal that is in another escrow", async () => {
    const [seller, buyer] = [await zooWith({}), await zooWith()];
    await seller.sell();
    const handOvers = [{ animal: seller.lions[0], fromZooId: seller.zooId, to: buyer, dueTick: 0 }];
    await expect(tryDeal({ ...unpaid(), kind: "gift", seller, buyer, handOvers }, "select")).rejects.toThrow(
      "neither with zoo",
    );
  });

  it.for([
    ["repriced", ({ seller, offer_id }) => seller.send({ type: "reprice_offer", offer_id, price: 21 })],
    ["withdrawn", ({ seller, offer_id }) => seller.send({ type: "cancel_offer", offer_id })],
    ["picked up by another", ({ rival, offer_id }) => rival.send({ type: "hold_offer", offer_id })],
    ["bought by another", ({ rival, offer_id }) => rival.buy({ offer_id, price: 20 })],
  ])("writes nothing for an offer that was %s after it was judged", async ([, interfere]) => {
    const [seller, buyer, rival] = [await zooWith({}), await zooWith(), await zooWith()];
    const { offer_id, price } = await seller.sell(20);
    const trader = { zooId: buyer.zooId, tick: world.now(), isBot: false, zoo: await buyer.look() };
    const { deal } = await buyOffer(world.db.sql, trader, { offerId: offer_id, price });
    const bought = `select kind from deals where buyer_zoo_id = '${buyer.zooId}'`;
    expect(await tryDeal(deal, bought)).toEqual([null, ["offer"]]);

    expect(await interfere({ seller, rival, offer_id })).toMatchObject({ ok: true });
    for (const favour of [{ fromZooId: buyer.zooId, toZooId: seller.zooId, coins: 1 }, undefined])
      expect(await tryDeal({ ...deal, favour }, bought)).toEqual(["stale"]);
    await world.expectCleanBooks();
  });
});

it("shows the same offer on the map as its zoo has on its sign", async () => {
  const [seller, friend] = [await zooWith({}, {}, {}, {}), await zooWith()];
  const property = fc.asyncProperty(
    fc.constantFrom("list", "list", "reserve", "cancel"),
    fc.nat(5),
    async (step, place) => {
      const { offers, animals } = await seller.look();
      if (step === "cancel" && offers[place]) await seller.send({ type: "cancel_offer", offer_id: offers[place].id });
      if (step !== "cancel" && animals[0]) {
        const terms = step === "reserve" && { reserved_for: friend.zooId };
        await seller.send({ type: "list_animal", animal_id: animals[0].id, price: 12, ...terms });
      }
      expect((await readPublicZoo(world.db.sql, seller.zooId)).offer?.id).toBe(onTheSign(await seller.look())?.id);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 40, endOnFailure: true });
});
