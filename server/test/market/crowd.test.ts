import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { expireDue } from "../../src/market/kinds.ts";
import { hasPostgres, migratedPostgres } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

const TRADERS = 6;
const VOLLEYS = 24;

const nth = (items, number) => items[number % items.length] ?? { id: randomUUID(), price: 1 };

/** Each aims at what the zoo and the market had before the volley, so that moves meet on the same few rows. */
const MOVES = {
  list_animal: ({ zoo, traders }, number) => ({
    animal_id: nth(zoo.animals, number).id,
    price: 10 + (number % 9),
    ...(number % 4 === 0 && { reserved_for: nth(traders, number >> 2).zooId }),
  }),
  reprice_offer: ({ zoo }, number) => ({ offer_id: nth(zoo.offers, number).id, price: 10 + (number % 9) }),
  cancel_offer: ({ zoo }, number) => ({ offer_id: nth(zoo.offers, number).id }),
  hold_offer: ({ offers }, number) => ({ offer_id: nth(offers, number).id }),
  release_hold: () => ({}),
  buy_offer: ({ offers }, number) => ({ offer_id: nth(offers, number).id, price: nth(offers, number).price }),
  post_wanted: (_seen, number) => ({ species: "lion", price: 10 + (number % 9) }),
  cancel_wanted: ({ zoo }, number) => ({ wanted_id: nth(zoo.wanted, number).id }),
  fill_wanted: ({ zoo, orders }, number) => ({
    wanted_id: nth(orders, number).id,
    animal_id: nth(zoo.animals, number).id,
  }),
};

const types = fc.constantFrom(...Object.keys(MOVES), "list_animal", "list_animal", "buy_offer", "post_wanted");
const moves = fc.array(fc.tuple(types, fc.noBias(fc.nat())), { minLength: 3 * TRADERS, maxLength: 3 * TRADERS });

it.skipIf(!hasPostgres)("keeps the books clean while a crowd trades, offers expire and zoos are deleted", async () => {
  const world = await openTestWorld(await migratedPostgres());
  const newTrader = () => world.newPlayer({ ...ESTABLISHED, gift: 500, lions: Array(8).fill({}) });
  const traders = await Promise.all(Array.from({ length: TRADERS }, newTrader));
  const transactions = vi.spyOn(world.db, "transaction");
  const done = [];

  for (const [round, volley] of fc.sample(fc.noBias(moves), { seed: 2567, numRuns: VOLLEYS }).entries()) {
    world.wait(30);
    const orders = await world.rows("select id from wanted where status = 'open' order by rank");
    const seen = await Promise.all(
      traders.map(async (trader) => ({ zoo: await trader.look(), offers: await trader.browse(), orders, traders })),
    );
    const turns = volley.map(async ([type, number], index) => {
      const reply = await traders[index % TRADERS].send({ type, ...MOVES[type](seen[index % TRADERS], number) });
      done.push(reply.ok ? type : reply.code);
    });
    // The oldest rows fall due in the midst of the volley, without a week being lived through.
    if (round % 2 === 1) turns.push(hasten(world, "offers"), hasten(world, "wanted"));
    if (round % 4 === 3) {
      const place = (round >> 2) % TRADERS;
      turns.push(traders[place].erase().then(async () => traders.splice(place, 1, await newTrader())));
    }
    await Promise.all([...turns, world.expectCleanBooks()]);
    await world.rows("update offers set held_until = held_until - interval '1 minute'");
  }

  await Promise.all(traders.map((trader) => trader.look()));
  await world.expectCleanBooks();
  await world.expectNoneReopened(await world.rows('select id as "zooId" from zoos'));
  // A refusal rolls its transaction back by throwing. A deadlock would too.
  const failed = transactions.mock.settledResults.filter(({ type, value }) => type !== "fulfilled" && !value.refusal);
  expect(failed).toEqual([]);
  expect(done).not.toContain("internal_error");

  const times = (outcome) => done.filter((other) => other === outcome).length;
  const count = async (rows) => (await world.rows(`select from ${rows}`)).length;
  expect(Object.keys(MOVES).filter((type) => times(type) < 4)).toEqual([]);
  expect(await count("deals")).toBe(times("buy_offer") + times("fill_wanted"));
  expect(await count("offers where status = 'expired'")).toBeGreaterThanOrEqual(3);
  expect(await count("wanted where status = 'expired'")).toBeGreaterThanOrEqual(3);
  expect(await count("zoos where status = 'deleted'")).toBe(VOLLEYS / 4);
});

async function hasten(world, table) {
  const oldest = `select id from ${table} where status = 'open' order by rank limit 1`;
  await world.rows(`update ${table} set expires_tick = 0 where id = (${oldest})`);
  await expireDue(world.db, world.now());
}
