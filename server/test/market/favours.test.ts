import { SPECIES } from "@builazoo/shared/catalog/species";
import { MARKET_BAND, PROBATION } from "@builazoo/shared/economy";
import { ACTIVE_TICKS, endOfWeek, weekOf } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { readGoingPrices } from "../../src/market/going-prices.ts";
import { readAllowances } from "../../src/market/probation/allowances.ts";
import { quoteOffers } from "../../src/market/probation/quotes.ts";
import { SUPPLY_KEPT_TICKS } from "../../src/market/supply.ts";
import { nextZooNumber } from "../../src/world/sites.ts";
import { foundZoo } from "../../src/zoos/lifecycle/founding.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld, playerOf } from "../support/world.ts";

const { gives, receivesAWeek } = PROBATION;
// Tawny lions are common in this world. The prices are read before any blue one is born, so those stay scarce.
const LEGENDARY = { rarity: 5 };
const BLUE = { colorId: 10 };

let world;
let prices;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
  await world.newPlayer({ lions: Array(20).fill({ isBarred: true }) });
  prices = await readGoingPrices(world.db, world.now());
});
afterEach(() => world.expectCleanBooks());

const newcomer = (...lions) => world.newPlayer({ lions, gift: 500 });
const veteran = (...lions) => world.newPlayer({ ...ESTABLISHED, lions, gift: 500 });
const goingAt = (zoo, place = 0) => prices.of(zoo.lions[place]);
const outcomeOf = (reply) => reply.code ?? "ok";
const listing = ({ id }, price) => ({ type: "list_animal", animal_id: id, price });
const buying = ({ offer_id, price }) => ({ type: "buy_offer", offer_id, price });
const ordering = (price) => ({ type: "post_wanted", species: "lion", price });
const filling = (wanted_id, { id }) => ({ type: "fill_wanted", wanted_id, animal_id: id });
const allowanceOf = async ({ zooId }) => (await readAllowances(world.db.sql, [zooId], world.now()))(zooId);
const favoursTo = async ({ zooId }) =>
  (await world.rows(`select coins from favours where to_zoo_id = '${zooId}'`)).map(({ coins }) => coins);

/** What the zoo is told of an offer before it acts. */
async function limitShownTo(viewer, { offer_id }) {
  const offer = (await viewer.browse()).find(({ id }) => id === offer_id);
  const prices = await readGoingPrices(world.db, world.now());
  return (await quoteOffers(world.db.sql, prices, { zooId: viewer.zooId, tick: world.now() }, [offer]))(offer).limit;
}

/** Has newcomers' favours take up all of a zoo's week but this room. */
async function leaveRoom(zoo, room) {
  const [seller, buyer] = [await veteran({}), await veteran()];
  const offer = await seller.sell();
  await buyer.buy(offer);
  await world.rows(`insert into favours (deal_id, from_zoo_id, to_zoo_id, coins, tick)
    values ('${offer.offer_id}', '${seller.zooId}', '${zoo.zooId}', ${receivesAWeek - room}, ${world.now()})`);
}

describe("a buyer on probation", () => {
  it("pays a scarce variant's going price, and that is no favour", async () => {
    const [seller, buyer] = [await veteran({ ...BLUE, rarity: 3 }, { rarity: 3 }), await newcomer()];
    expect(goingAt(seller)).toBeGreaterThan(goingAt(seller, 1) + gives);
    await leaveRoom(seller, 0);

    expect(await buyer.buy(await seller.sell(goingAt(seller)))).toMatchObject({ ok: true });
    expect(await allowanceOf(buyer)).toMatchObject({ can_give: gives });
  });

  it("can overpay only so much in all, is told beforehand, and pays nothing when refused", async () => {
    const [seller, buyer] = [await veteran({}, {}, {}), await newcomer()];
    const going = goingAt(seller);
    const [over, within, next] = [
      await seller.sell(going + gives + 1),
      await seller.sell(going + gives),
      await seller.sell(going + 1),
    ];
    expect(await limitShownTo(buyer, over)).toEqual({ cap: "giving", favour: gives + 1, room: gives });
    expect(await buyer.refusalOf(buying(over))).toBe("favour_too_large");
    expect([await limitShownTo(buyer, within), outcomeOf(await buyer.buy(within))]).toEqual([null, "ok"]);
    expect(await limitShownTo(buyer, next)).toEqual({ cap: "giving", favour: 1, room: 0 });
    expect(await buyer.refusalOf(buying(next))).toBe("favour_too_large");
    expect(await favoursTo(seller)).toEqual([gives]);
  });

  it("is judged as it orders, by all its open orders, and whoever fills one is not refused", async () => {
    const [seller, buyer] = [await veteran({}), await newcomer()];
    const going = prices.ofVariant("lion", null, 1);
    expect(await buyer.refusalOf(ordering(going + gives + 1))).toBe("favour_too_large");
    const cancelled = await buyer.want({ price: going + gives });
    expect(await buyer.refusalOf(ordering(going + 1))).toBe("favour_too_large");
    await buyer.send({ type: "cancel_wanted", wanted_id: cancelled });

    expect(await seller.fill(await buyer.want({ price: going + gives }), seller.lions[0])).toMatchObject({ ok: true });
    expect([await favoursTo(seller), (await allowanceOf(buyer)).can_give]).toEqual([[gives], 0]);
  });
});

describe("a seller on probation", () => {
  it("is judged as it lists, by all its open offers, and its buyer is not refused", async () => {
    const [seller, buyer] = [await newcomer(LEGENDARY, LEGENDARY), await veteran()];
    const going = goingAt(seller);
    expect(await seller.send(listing(seller.lions[0], going - gives - 1))).toMatchObject({
      code: "favour_too_large",
      message: expect.stringContaining(`at least ${going - gives} coins`),
    });
    const offer = await seller.sell(going - gives);
    expect(await seller.refusalOf(listing(seller.lions[1], going - 1))).toBe("favour_too_large");

    expect(await buyer.buy(offer)).toMatchObject({ ok: true });
    expect(await favoursTo(buyer)).toEqual([gives]);
    expect(await seller.refusalOf(listing(seller.lions[1], going - 1))).toBe("favour_too_large");
  });

  it("is judged as it reprices, and gets back what an offer no longer gives", async () => {
    const seller = await newcomer(LEGENDARY);
    const going = goingAt(seller);
    const { offer_id } = await seller.sell(going - 1);
    const repricing = (price) => ({ type: "reprice_offer", offer_id, price });
    expect(await seller.refusalOf(repricing(going - gives - 1))).toBe("favour_too_large");

    const left = [];
    for (const command of [repricing(going - gives), repricing(going - 5), { type: "cancel_offer", offer_id }]) {
      await seller.send(command);
      left.push((await allowanceOf(seller)).can_give);
    }
    expect(left).toEqual([0, gives - 5, gives]);
  });

  it("cannot pass on a legendary for little by hurting it first, nor by filling a low order", async () => {
    const [spare, main] = [await newcomer({ ...LEGENDARY, health: 40 }, LEGENDARY), await veteran()];
    const lowest = goingAt(spare, 1) - gives;
    expect(await spare.refusalOf(listing(spare.lions[0], lowest - 1))).toBe("favour_too_large");
    expect(await spare.refusalOf(filling(await main.want({ price: lowest - 1 }), spare.lions[0]))).toBe(
      "favour_too_large",
    );
    expect(await spare.fill(await main.want({ price: lowest }), spare.lions[0])).toMatchObject({ ok: true });
  });

  it("can always ask a one-star animal's value, though its buyer's week counts the whole favour", async () => {
    const [seller, buyer] = [await newcomer(BLUE, BLUE), await veteran()];
    await seller.sell(MARKET_BAND.min);
    expect(await seller.refusalOf(listing(seller.lions[1], 11))).toBe("favour_too_large");
    await buyer.buy(await seller.sell(12));
    expect(await favoursTo(buyer)).toEqual([goingAt(seller) - 12]);
  });
});

describe("any price in the band will do, and is no favour,", () => {
  const extremes = async (a, b) => [
    outcomeOf(await b.buy(await a.sell(300))),
    outcomeOf(await a.buy(await b.sell(MARKET_BAND.min))),
    ...(await favoursTo(a)),
    ...(await favoursTo(b)),
  ];

  it("between zoos that are past probation", async () => {
    expect(await extremes(await veteran({}), await veteran(LEGENDARY))).toEqual(["ok", "ok"]);
  });

  it("with a bot", async () => {
    const { zooId } = await world.db.transaction(async (tx) =>
      foundZoo(tx, world.zoos.context.world, { name: "Bot", number: await nextZooNumber(tx), lines: [SPECIES.lion] }),
    );
    expect(await extremes(playerOf(world.zoos, zooId), await newcomer({}))).toEqual(["ok", "ok"]);
  });
});

describe("what a zoo receives in a week", () => {
  it("is capped however many accounts act at once, in every way", async () => {
    const main = await veteran({}, {}, {}, {});
    await leaveRoom(main, 2 * gives);
    const moves = [];
    for (const way of ["fills", "fills", "buys", "buys", "buys", "sells", "orders"]) {
      const spare = await newcomer(LEGENDARY);
      const [low, high] = [goingAt(spare) - gives, goingAt(main) + gives];
      if (way === "fills") moves.push([spare, filling(await main.want({ price: low }), spare.lions[0])]);
      if (way === "buys") moves.push([spare, buying(await main.sell(high))]);
      if (way === "sells") moves.push([main, buying(await spare.sell(low))]);
      if (way === "orders") moves.push([main, filling(await spare.want({ price: high }), main.lions[3])]);
      await spare.look();
    }

    const replies = await Promise.all(moves.map(([zoo, command]) => zoo.send(command)));

    expect(replies.map(outcomeOf).sort()).toEqual([...Array(5).fill("favour_too_large"), "ok", "ok"]);
    expect((await favoursTo(main)).reduce((sum, coins) => sum + coins)).toBe(receivesAWeek);
    await world.expectNoneReopened(moves.map(([zoo]) => zoo));
  });

  it("is shown to whichever zoo would act, and starts afresh with the next week", async () => {
    world.wait(endOfWeek(weekOf(world.now())) - 1 - world.now());
    const [main, spare] = [await veteran({}), await newcomer(LEGENDARY)];
    prices = await readGoingPrices(world.db, world.now());
    await leaveRoom(main, 4);
    const [cheap, dear] = [await spare.sell(goingAt(spare) - 5), await main.sell(goingAt(main) + 5)];

    expect(await limitShownTo(main, cheap)).toEqual({ cap: "receiving", favour: 5, room: 4 });
    expect(await limitShownTo(spare, dear)).toEqual({ cap: "giving", favour: 5, room: 4 });
    expect(await main.refusalOf(buying(cheap))).toBe("favour_too_large");
    world.wait(1);
    expect([await main.buy(cheap), await spare.buy(dear)].map(outcomeOf)).toEqual(["ok", "ok"]);
  });
});

it("counts the animals of the active zoos, again once the prices are a few game hours old", async () => {
  const violetLions = async () => (await readGoingPrices(world.db, world.now())).demandFor("lion", 7).alive;
  world.wait(SUPPLY_KEPT_TICKS);
  const before = await violetLions();
  await veteran({ colorId: 7 });
  world.wait(SUPPLY_KEPT_TICKS - 1);
  expect(await violetLions()).toBe(before);
  world.wait(1);
  expect(await violetLions()).toBe(before + 1);
  world.wait(ACTIVE_TICKS);
  expect(await violetLions()).toBe(0);
});
