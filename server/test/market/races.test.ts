import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { ownedBy } from "../../src/sim/zoo.ts";
import { hasPostgres, migratedPostgres } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

describe.skipIf(!hasPostgres)("races on real Postgres", () => {
  let world;
  const players = (count) => Promise.all(Array.from({ length: count }, () => world.newPlayer(ESTABLISHED)));
  const outcomes = (replies) => replies.map((reply) => reply.code ?? "ok").sort();

  beforeAll(async () => {
    world = await openTestWorld(await migratedPostgres());
  });
  afterEach(() => world.expectCleanBooks());

  it("give one offer to one of 32 buyers, and charge that one alone", async () => {
    const [seller, ...buyers] = await players(33);
    await Promise.all(buyers.map((buyer) => buyer.look()));
    const offer = await seller.sell();

    const replies = await Promise.all(buyers.map((buyer) => buyer.buy(offer)));

    expect(outcomes(replies)).toEqual([...Array(31).fill("offer_gone"), "ok"]);
    for (const [index, buyer] of buyers.entries()) {
      const { coins, trips } = await buyer.look();
      expect([coins, trips.length]).toEqual(replies[index].ok ? [130, 1] : [150, 0]);
    }
    expect((await seller.look()).coins).toBe(169);
  });

  it("let zoos buy from each other at once, with takings to post, and never deadlock", async () => {
    for (let round = 0; round < 8; round++) {
      const ring = await players(round % 2 === 0 ? 2 : 5);
      const offers = await Promise.all(ring.map((player) => player.sell()));
      // Some rounds leave visitors' coins to be posted with the purchase.
      world.wait(round < 4 ? 130 : 0);

      const replies = await Promise.all(ring.map((player, index) => player.buy(offers.at(index - 1))));

      expect(outcomes(replies)).toEqual(ring.map(() => "ok"));
      await world.expectNoneReopened(ring);
    }
  });

  it("leave one animal when a cancel meets a purchase", async () => {
    for (let round = 0; round < 20; round++) {
      const [seller, buyer] = await players(2);
      const offer = await seller.sell();
      await buyer.look();

      const [cancel, purchase] = await Promise.all([
        seller.send({ type: "cancel_offer", offer_id: offer.offer_id }),
        buyer.buy(offer),
      ]);

      expect(outcomes([cancel, purchase])).toEqual(["offer_gone", "ok"]);
      const zoos = [await seller.look(), await buyer.look()];
      const owns = zoos.map((zoo) => ownedBy(zoo).some(({ id }) => id === offer.animal_id));
      expect(owns).toEqual([cancel.ok, purchase.ok]);
      expect(zoos.map(({ coins }) => coins)).toEqual(purchase.ok ? [169, 130] : [150, 150]);
      await world.expectNoneReopened([seller, buyer]);
    }
  });

  it("charge once for a purchase that is sent ten times at once", async () => {
    const [seller, buyer] = await players(2);
    const [offer, id] = [await seller.sell(), randomUUID()];

    const replies = await Promise.all(Array.from({ length: 10 }, () => buyer.buy(offer, id)));

    expect(replies).toEqual(Array(10).fill({ ...replies[0], ok: true }));
    expect(await buyer.look()).toMatchObject({ coins: 130, trips: [{ offerId: offer.offer_id }] });
  });

  it("do not let one purse pay for two purchases at once", async () => {
    const [buyer, ...sellers] = await players(3);
    const offers = await Promise.all(sellers.map((seller) => seller.sell(100)));
    expect(outcomes(await Promise.all(offers.map((offer) => buyer.buy(offer))))).toEqual(["not_enough_coins", "ok"]);
  });

  it("keep the books clean through random trading", async () => {
    const traders = await players(6);
    const nth = (items, number) => items[number % items.length] ?? { id: randomUUID(), price: 1 };
    const moves = {
      list_animal: async (zoo, number) => ({ animal_id: nth(zoo.animals, number).id, price: 21 }),
      cancel_offer: async (zoo, number) => ({ offer_id: nth(zoo.offers, number).id }),
      buy_egg: async () => ({}),
      async buy_offer(_zoo, number, trader) {
        const { id, price } = nth((await trader.browse()).slice(0, 3), number);
        return { offer_id: id, price };
      },
    };
    const move = fc.tuple(fc.constantFrom(...Object.keys(moves), "list_animal", "buy_offer"), fc.nat());
    const done = [];

    for (const volley of fc.sample(fc.array(move, { minLength: 18, maxLength: 18 }), { seed: 2567, numRuns: 15 })) {
      world.wait(500);
      const turns = volley.map(async ([type, number], index) => {
        const trader = traders[index % traders.length];
        const reply = await trader.send({ type, ...(await moves[type](await trader.look(), number, trader)) });
        done.push(reply.ok ? type : reply.code);
      });
      await Promise.all([...turns, world.expectCleanBooks()]);
    }

    expect(done).not.toContain("internal_error");
    const buyers = traders.map(({ zooId }) => `'${zooId}'`);
    const trades = await world.rows(`select from dashboard.trades where buyer_zoo_id in (${buyers})`);
    expect(trades.length).toBe(done.filter((outcome) => outcome === "buy_offer").length);
    expect(trades.length).toBeGreaterThan(10);
    await world.expectNoneReopened(traders);
  });
});
