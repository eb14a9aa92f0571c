import { randomUUID } from "node:crypto";
import { AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import { PROPOSAL_TICKS } from "@builazoo/shared/rules/market/proposals";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { banZoo } from "../../src/admin/actions.ts";
import { openSocietysAuction } from "../../src/market/auctions/society.ts";
import { closeBroken, expireDue } from "../../src/market/kinds.ts";
import { hasPostgres, migratedPostgres } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

const DEALERS = 6;
const VOLLEYS = 30;

const nth = (items, number) => items[number % items.length] ?? { id: randomUUID(), zoo_id: randomUUID(), coins: 1 };
const depositsOf = (zoo, wanted) => zoo.deposits.filter(({ kind }) => kind === wanted);

/** Each aims at what was there before the volley, so that moves meet on the same few rows. */
const MOVES = {
  send_proposal: ({ zoo, others }, number) => ({
    zoo_id: nth(others, number).zoo_id,
    ...(number % 3 !== 0 && { take_animal_id: nth(others, number).id }),
    ...(number % 5 < 3 && { give_animal_id: nth(zoo.animals, number).id }),
    ...(number % 5 === 0 ? { take_coins: 15 } : { give_coins: number % 5 === 1 ? 0 : 20 }),
  }),
  counter: ({ zoo, received }, number) => ({
    type: "send_proposal",
    zoo_id: nth(received, number).zoo_id,
    counters: nth(received, number).id,
    give_animal_id: nth(zoo.animals, number).id,
    take_coins: 30,
  }),
  accept_proposal: ({ received }, number) => ({ proposal_id: nth(received, number).id }),
  decline_proposal: ({ received }, number) => ({ proposal_id: nth(received, number).id }),
  withdraw_proposal: ({ zoo }, number) => ({ proposal_id: nth(depositsOf(zoo, "proposal"), number).id }),
  offer_stud: ({ zoo }, number) => ({ animal_id: nth(zoo.animals, number).id, fee: 9 }),
  withdraw_stud: ({ zoo }, number) => ({ animal_id: zoo.studs[number % 2]?.animal_id ?? randomUUID() }),
  hire_stud: ({ zoo, studs }, number) => ({
    stud_id: nth(studs, number).id,
    animal_id: nth(zoo.animals, number).id,
    fee: 9,
  }),
  start_auction: ({ zoo }, number) => ({ animal_id: nth(zoo.animals, number).id, price: 10 }),
  cancel_auction: ({ zoo }) => ({ auction_id: depositsOf(zoo, "auction").at(-1)?.id ?? randomUUID() }),
  place_bid: ({ auctions }, number) => ({
    auction_id: nth(auctions, number).id,
    coins: nth(auctions, number).coins + (number % 30),
  }),
  release_animal: ({ zoo }, number) => ({ animal_id: nth(zoo.animals, number).id }),
  list_animal: ({ zoo }, number) => ({ animal_id: nth(zoo.animals, number).id, price: 12 }),
  buy_offer: ({ offers }, number) => ({ offer_id: nth(offers, number).id, price: 12 }),
  post_wanted: () => ({ species: "lion", price: 12 }),
  fill_wanted: ({ zoo, orders }, number) => ({
    wanted_id: nth(orders, number).id,
    animal_id: nth(zoo.animals, number).id,
  }),
};

const OFTEN = [
  "send_proposal",
  "send_proposal",
  "send_proposal",
  "accept_proposal",
  "place_bid",
  "place_bid",
  "hire_stud",
];
const types = fc.constantFrom(...Object.keys(MOVES), ...OFTEN);
const moves = fc.array(fc.tuple(types, fc.noBias(fc.nat())), { minLength: 3 * DEALERS, maxLength: 3 * DEALERS });

it.skipIf(!hasPostgres)(
  "leaves clean books and no escrow after a crowd's deals, expiries, bans and deletions",
  async () => {
    const world = await openTestWorld(await migratedPostgres());
    const newDealer = () => world.newPlayer({ ...ESTABLISHED, gift: 900, lions: Array(12).fill({}) });
    const dealers = await Promise.all(Array.from({ length: DEALERS }, newDealer));
    const banned = [];
    const transactions = vi.spyOn(world.db, "transaction");
    const done = [];
    await openSocietysAuction(world.db, world.zoos.context.world);

    for (const [round, volley] of fc.sample(fc.noBias(moves), { seed: 1511, numRuns: VOLLEYS }).entries()) {
      world.wait(30);
      const seen = await Promise.all(dealers.map((dealer) => lookAround(world, dealer)));
      const turns = volley.map(async ([move, number], index) => {
        const reply = await dealers[index % DEALERS].send({
          type: move,
          ...MOVES[move](seen[index % DEALERS], number),
        });
        done.push(reply.ok ? move : reply.code);
      });
      turns.push(closeBroken(world.db, world.now()));
      if (round % 2 === 1) turns.push(hasten(world, "auctions", "ends_tick"));
      if (round % 3 === 1) turns.push(hasten(world, "proposals", "expires_tick"));
      if (round % 4 === 3) {
        const place = (round >> 2) % DEALERS;
        const actor = { zooId: dealers[place].zooId, tick: world.now() };
        const isBan = round % 12 === 7;
        if (isBan) banned.push(dealers[place]);
        const leaving = isBan ? world.db.transaction((tx) => banZoo(tx, actor, {})) : dealers[place].erase();
        turns.push(leaving.then(async () => dealers.splice(place, 1, await newDealer())));
      }
      await Promise.all([...turns, world.expectCleanBooks()]);
    }

    for (const dealer of dealers) await dealer.leave();
    await world.expireAt(world.now() + Math.max(PROPOSAL_TICKS, AUCTION_TICKS));
    await world.expectCleanBooks();
    world.wait(100);
    const zoos = await Promise.all([...dealers, ...banned].map((dealer) => dealer.look()));
    await world.expectCleanBooks();
    const count = async (rows) => (await world.rows(`select from ${rows}`)).length;
    expect(zoos.flatMap(({ deposits }) => deposits)).toEqual([]);
    expect(await count("animals where whereabouts in ('listed', 'truck')")).toBe(0);
    expect(await world.rows("select sum(amount)::int from dashboard.ledger where account = 'escrow'")).toEqual([
      { sum: 0 },
    ]);

    // A refusal rolls its transaction back by throwing. A deadlock would too.
    const failed = transactions.mock.settledResults.filter(({ type, value }) => type !== "fulfilled" && !value.refusal);
    expect(failed).toEqual([]);
    expect(done).not.toContain("internal_error");
    const times = (outcome) => done.filter((other) => other === outcome).length;
    expect(Object.keys(MOVES).filter((move) => times(move) === 0)).toEqual([]);
    expect(await count("deals where kind = 'proposal'")).toBe(times("accept_proposal"));
    expect(await count("deals where kind = 'stud'")).toBe(times("hire_stud"));
    expect(await count("deals where kind = 'auction'")).toBeGreaterThanOrEqual(3);
    expect(await count("proposals where ending in ('expired', 'zoo_gone', 'animal_gone')")).toBeGreaterThanOrEqual(6);
  },
);

async function lookAround(world, dealer) {
  const id = `'${dealer.zooId}'`;
  return {
    zoo: await dealer.look(),
    offers: await dealer.browse(),
    orders: await world.rows("select id from wanted where status = 'open' order by rank"),
    others: await world.rows(
      `select id, zoo_id from animals where whereabouts = 'zoo' and zoo_id <> ${id} order by id`,
    ),
    studs: await world.rows("select id from animals where stud_fee is not null order by id"),
    auctions: await world.rows(
      "select id, price + 1 as coins from auctions where status = 'open' order by rank limit 3",
    ),
    received: await world.rows(`
      select id, from_zoo_id as zoo_id from proposals where to_zoo_id = ${id} and status = 'open' order by rank`),
  };
}

/** The oldest row falls due in the midst of the volley, without days being lived through. */
async function hasten(world, table, column) {
  const oldest = `select id from ${table} where status = 'open' order by rank limit 1`;
  await world.rows(`update ${table} set ${column} = 0 where id = (${oldest})`);
  await expireDue(world.db, world.now());
}
