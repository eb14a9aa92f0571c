import { SPECIES } from "@builazoo/shared/catalog/species";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { nextSite } from "../../src/world/sites.ts";
import { foundZoo } from "../../src/zoos/lifecycle/founding.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld, playerOf } from "../support/world.ts";

// An egg is worth 10, a grown lion 12, and a legendary one 96.

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
afterEach(() => world.expectCleanBooks());

const tenSpares = (scene) => Promise.all(Array.from({ length: 10 }, () => world.newPlayer(scene)));
const outcomeOf = (reply) => reply.code ?? "ok";
const FIVE_OF_TEN = [...Array(5).fill("ok"), ...Array(5).fill("favour_too_large")];

async function receivedBy({ zooId }) {
  const [{ coins }] = await world.rows(
    `select coalesce(sum(coins), 0)::int as coins from favours where to_zoo_id = '${zooId}'`,
  );
  return coins;
}

/** An offer that is refused is withdrawn, so that the next is on show. */
async function trade(seller, buyer, price) {
  const offer = await seller.sell(price);
  const reply = await buyer.buy(offer);
  if (!reply.ok) await seller.send({ type: "cancel_offer", offer_id: offer.offer_id });
  return outcomeOf(reply);
}

describe("a new zoo", () => {
  it("can overpay by 20 coins in all, pays nothing when refused, and can always pay the value", async () => {
    const [seller, buyer] = [await world.newPlayer({ lions: [{}, {}, {}] }), await world.newPlayer()];
    const { offer_id } = await seller.sell(33);
    expect(await buyer.refusalOf({ type: "buy_offer", offer_id, price: 33 })).toBe("favour_too_large");
    await seller.send({ type: "reprice_offer", offer_id, price: 32 });

    expect(await buyer.buy({ offer_id, price: 32 })).toMatchObject({ ok: true });
    expect(await trade(seller, buyer, 13)).toBe("favour_too_large");
    expect(await trade(seller, buyer, 12)).toBe("ok");
    expect([(await buyer.look()).coins, await receivedBy(seller)]).toEqual([106, 20]);
  });

  it("can give a coin more for each visitor that it has had", async () => {
    const [seller, buyer] = [await world.newPlayer(), await world.newPlayer({ admitted: 7 })];
    expect([await trade(seller, buyer, 38), await trade(seller, buyer, 37)]).toEqual(["favour_too_large", "ok"]);
  });

  it("cannot pass on a legendary for little by hurting it first", async () => {
    const [spare, main] = [await world.newPlayer({ lions: [{ rarity: 5, health: 40 }] }), await world.newPlayer()];
    const { offer_id } = await spare.sell(40);

    for (const price of [40, 41, 75, 76]) {
      await spare.send({ type: "reprice_offer", offer_id, price });
      expect(outcomeOf(await main.buy({ offer_id, price }))).toBe(price < 76 ? "favour_too_large" : "ok");
    }
  });

  it("trades with a bot at any price in the band, either way", async () => {
    const { zooId } = await world.db.transaction(async (tx) =>
      foundZoo(tx, world.zoos.context.world, { name: "Bot", site: await nextSite(tx), lines: [SPECIES.lion] }),
    );
    const [bot, player] = [playerOf(world.zoos, zooId), await world.newPlayer()];

    expect([await trade(bot, player, 100), await trade(player, bot, 100)]).toEqual(["ok", "ok"]);
    expect([await receivedBy(bot), await receivedBy(player), (await player.look()).coins]).toEqual([0, 0, 145]);
  });
});

describe("established zoos", () => {
  it("trade a legendary at 500, and favour each other by at most 500 in any 24 hours", async () => {
    const seller = await world.newPlayer({ ...ESTABLISHED, lions: [{ rarity: 5 }, {}, {}] });
    const buyer = await world.newPlayer({ ...ESTABLISHED, gift: 1000 });

    expect([await trade(seller, buyer, 500), await trade(seller, buyer, 108)]).toEqual(["ok", "ok"]);
    expect([await receivedBy(seller), (await seller.look()).coins]).toEqual([500, 150 + 475 + 102]);

    const oneOver = await seller.sell(13);
    world.wait(TICKS_PER_DAY - 1);
    expect(await buyer.buy(oneOver)).toMatchObject({ code: "favour_too_large" });
    world.wait(1);
    expect(await buyer.buy(oneOver)).toMatchObject({ ok: true });
  });
});

describe("ten spare accounts bring a new zoo 100 coins and no more", () => {
  it("by overpaying", async () => {
    const main = await world.newPlayer({ lions: Array(10).fill({}) });
    const outcomes = [];
    for (const spare of await tenSpares()) outcomes.push(await trade(main, spare, 32));

    expect([outcomes, await receivedBy(main)]).toEqual([FIVE_OF_TEN, 100]);
    expect((await main.look()).coins).toBe(150 + 5 * 30);
  });

  it("by underpricing", async () => {
    const main = await world.newPlayer({ gift: 100 });
    const offers = await Promise.all((await tenSpares({ lions: [{ rarity: 3 }] })).map((spare) => spare.sell(16)));
    const outcomes = [];
    for (const [index, offer] of offers.entries()) {
      // The truck has three slots. The visitors of that wait are taken back, to keep the figures round.
      if (index === 3) {
        world.wait(90);
        await main.look();
        await world.stage(main.zooId, (zoo) => Object.assign(zoo, { admitted: 0 }));
      }
      outcomes.push(outcomeOf(await main.buy(offer)));
    }

    expect([outcomes, await receivedBy(main)]).toEqual([FIVE_OF_TEN, 100]);
  });

  it("by wanted orders", async () => {
    const main = await world.newPlayer({ lions: Array(10).fill({}) });
    const orders = await Promise.all((await tenSpares()).map((spare) => spare.want({ price: 32 })));
    const outcomes = [];
    for (const [index, wantedId] of orders.entries())
      outcomes.push(outcomeOf(await main.fill(wantedId, main.lions[index])));

    expect([outcomes, await receivedBy(main)]).toEqual([FIVE_OF_TEN, 100]);
    expect((await main.look()).coins).toBe(150 + 5 * 30);
  });

  it("by all acting at once", async () => {
    const main = await world.newPlayer({ lions: Array(4).fill({}) });
    const spares = await tenSpares({ lions: [{ rarity: 3 }] });
    const moves = [];
    for (const [index, spare] of spares.entries()) {
      await spare.look();
      if (index < 3) {
        const wantedId = await main.want({ price: 16 });
        moves.push(() => spare.fill(wantedId, spare.lions[0]));
      } else if (index < 7) {
        const offer = await main.sell(32, { reserved_for: spare.zooId });
        moves.push(() => spare.buy(offer));
      } else {
        const offer = await spare.sell(16);
        moves.push(() => main.buy(offer));
      }
    }

    const outcomes = (await Promise.all(moves.map((move) => move()))).map(outcomeOf);

    // The truck may also be full, since orders that are filled take its slots.
    expect(outcomes.filter((outcome) => !["favour_too_large", "truck_full"].includes(outcome))).toEqual(
      Array(5).fill("ok"),
    );
    expect(await receivedBy(main)).toBe(100);
    await world.expectNoneReopened([main, ...spares]);
  });
});
