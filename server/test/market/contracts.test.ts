import { randomUUID } from "node:crypto";
import { CONTRACT_TERMS, CONTRACTS } from "@builazoo/shared/economy";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { audit } from "../../src/ledger/audit.ts";
import { FencedError } from "../../src/zoos/lifecycle/lease.ts";
import { offerContract } from "../support/contracts.ts";
import { anyDatabase, hasPostgres, migratedPostgres } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

const LONGEST_TRIP = 90;
const { coins: PAY, renown: RENOWN } = CONTRACT_TERMS.species;

let world;

const fill = (player, contract, animal, id = randomUUID()) =>
  player.send({ id, type: "fill_contract", contract_id: contract.id, animal_id: animal.id });

async function paidTo({ zooId }, reason) {
  const entries = await world.rows(
    `select amount from dashboard.ledger where zoo_id = '${zooId}' and reason = '${reason}'`,
  );
  return entries.map(({ amount }) => Number(amount));
}

/** A lion that began in one zoo, and has just reached another. */
async function boughtLion() {
  const [breeder, trader] = [await world.newPlayer({ lions: [{}] }), await world.newPlayer()];
  expect(await trader.buy(await breeder.sell(12))).toMatchObject({ ok: true });
  world.wait(LONGEST_TRIP);
  return { breeder, trader, lion: breeder.lions[0] };
}

afterEach(() => world.expectCleanBooks());

describe("a contract", () => {
  beforeAll(async () => {
    world = await openTestWorld(await anyDatabase());
  });

  it("of a newcomer's can be filled at once from an offer close by, for a profit", async () => {
    const runner = new BotRunner(world.zoos);
    await enlistBots(runner, 4);
    await runner.playDue(10);
    const newcomer = await world.newPlayer();
    const [contract] = (await newcomer.look()).contracts;
    const [{ id, price, animal }] = (await newcomer.browse())
      .filter((offer) => offer.animal.type === contract.species && offer.animal.incubation === 0)
      .sort((a, b) => a.price - b.price);

    expect(price).toBeLessThan(contract.coins);
    expect(await newcomer.buy({ offer_id: id, price })).toMatchObject({ ok: true });
    world.wait(LONGEST_TRIP);
    expect(await fill(newcomer, contract, animal)).toMatchObject({ ok: true });
  });

  it("pays its zoo, and a tenth on top to the animal's breeder, who hears of it", async () => {
    const { breeder, trader, lion } = await boughtLion();
    const contract = await offerContract(world, trader, { coins: 160, renown: 3 });

    const { due_tick } = await fill(trader, contract, lion);
    await world.expectCleanBooks();
    expect(await world.holderOf({ animal_id: lion.id })).toEqual([trader.zooId, "truck"]);
    world.wait(due_tick - world.now());

    const to = { kind: "city", ...contract.city };
    expect(await trader.notices({ topic: "deliveries" })).toMatchObject([
      { type: "contract_filled", animal_id: lion.id, to, coins: 160, renown: 3, is_read: false },
    ]);
    expect(await breeder.notices({ topic: "deliveries" })).toMatchObject([
      { type: "breeder_paid", coins: 16, city: to.name },
    ]);
    expect([await paidTo(trader, "contracts"), await paidTo(breeder, "breeder_shares")]).toEqual([[160], [16]]);
    expect(await world.holderOf({ animal_id: lion.id })).toEqual([trader.zooId, "city"]);
    expect(await world.rows(`select renown from zoos where id = '${trader.zooId}'`)).toEqual([{ renown: 3 }]);
  });

  it("pays no share for the zoo's own animal, nor to a zoo that was deleted", async () => {
    const { breeder, trader, lion } = await boughtLion();
    const owner = await world.newPlayer({ lions: [{}] });
    await breeder.erase();
    expect(await fill(trader, await offerContract(world, trader), lion)).toMatchObject({ ok: true });
    expect(await fill(owner, await offerContract(world, owner), owner.lions[0])).toMatchObject({ ok: true });
    expect(await world.rows(`select from inbox where zoo_id in ('${breeder.zooId}', '${owner.zooId}')`)).toEqual([]);
  });

  it("leaves clean books when its zoo is deleted with the animal on the road", async () => {
    const owner = await world.newPlayer({ lions: [{}] });
    await fill(owner, await offerContract(world, owner), owner.lions[0]);
    await owner.erase();
    expect(await world.holderOf({ animal_id: owner.lions[0].id })).toEqual([owner.zooId, "released"]);
  });

  it.each([
    [
      "an animal that came back from its city",
      "update animals set whereabouts = 'released' where id = 'LION'",
      "one_holder",
    ],
    [
      "an animal in a city to which none went",
      "update hand_overs set destination = null where animal_id = 'LION'",
      "one_holder",
    ],
    [
      "a pay that was not the contract's",
      "update contracts set coins = coins - 1 where id = 'DEAL'",
      "coins_conserved",
    ],
    ["a contract filled after its end", "update contracts set expires_tick = 0 where id = 'DEAL'", "coins_conserved"],
  ])("is audited: %s", async (_name, damage, promise) => {
    const owner = await world.newPlayer({ lions: [{}] });
    const contract = await offerContract(world, owner);
    await fill(owner, contract, owner.lions[0]);
    world.wait(LONGEST_TRIP);
    await owner.look();

    const damaged = world.db.transaction(async (tx) => {
      await tx.execute(damage.replace("LION", owner.lions[0].id).replace("DEAL", contract.id));
      throw Object.assign(new Error("Rolled back"), { violations: await audit(tx) });
    });
    await expect(damaged).rejects.toMatchObject({ violations: [{ promise }] });
  });

  it("that came while its owner was away is in their news and their report, once", async () => {
    const player = await world.newPlayer();
    const first = (await player.look()).contracts;
    await world.zoos.closeAll();
    world.wait(TICKS_PER_REAL_DAY / 2);
    await player.touch();

    const { contracts, report } = await player.look();
    const contractsIn = (events) => events.flatMap(({ contract }) => contract ?? []);
    expect(contracts).toHaveLength(CONTRACTS.first.count + 3);
    expect([...first, ...contractsIn(report.events)]).toEqual(contracts);
    expect([...first, ...contractsIn(await player.notices()).reverse()]).toEqual(contracts);
  });
});

describe.skipIf(!hasPostgres)("a contract, on real Postgres", () => {
  beforeAll(async () => {
    world = await openTestWorld(await migratedPostgres());
  });

  it("pays once, when its command is retried and two animals are sent for it, and after a crash", async () => {
    const player = await world.newPlayer({ lions: [{}, {}] });
    const contract = await offerContract(world, player);
    const [id, [lion, other]] = [randomUUID(), player.lions];

    const replies = await Promise.all(
      [lion, lion, other, lion].map((animal) => fill(player, contract, animal, animal === lion ? id : undefined)),
    );
    await world.zoos.use(player.zooId, async (zoo) => zoo.drop());
    await world.rows(`update zoos set lease_until = now() where id = '${player.zooId}'`);
    const successor = playerOf(world.anotherProcess(), player.zooId);

    expect(replies.map(({ code }) => code)).toEqual([undefined, undefined, "contract_gone", undefined]);
    expect(await fill(successor, contract, lion, id)).toEqual(replies[0]);
    expect(await fill(successor, contract, other)).toMatchObject({ code: "contract_gone" });
    world.wait(LONGEST_TRIP);
    expect(await successor.look()).toMatchObject({ renown: RENOWN, deliveries: [] });
    expect(await paidTo(player, "contracts")).toEqual([PAY]);
  });

  it("pays once when a process that has lost the zoo fills it too", async () => {
    const player = await world.newPlayer({ lions: [{}, {}] });
    const contract = await offerContract(world, player);
    const lost = await world.zoos.use(player.zooId, async (zoo) => zoo);
    await world.rows(`update zoos set lease_until = now() where id = '${player.zooId}'`);
    const successor = playerOf(world.anotherProcess(), player.zooId);
    await successor.look();

    const [late, inTime] = await Promise.allSettled([
      fill({ send: (command) => lost.command(command) }, contract, player.lions[0]),
      fill(successor, contract, player.lions[1]),
    ]);
    expect([late.reason, inTime.value]).toMatchObject([expect.any(FencedError), { ok: true }]);
    expect(await paidTo(player, "contracts")).toEqual([PAY]);
  });

  it("that races its expiry is paid and loses its animal, or neither", async () => {
    const outcomes = new Set();
    for (let round = 0; round < 8; round++) {
      const player = await world.newPlayer({ lions: [{}] });
      const contract = await offerContract(world, player, { expires_at: world.now() + 1 });
      if (round % 2 === 0) await player.look();

      // The clock moves at a later step of the command in each round.
      const filling = fill(player, contract, player.lions[0]);
      for (let step = 0; step < round; step++) await world.rows("select 1");
      if (round === 7) await filling;
      const [{ code = "ok" }] = await Promise.all([filling, world.expireAt(contract.expires_at), player.look()]);

      const [, whereabouts] = await world.holderOf({ animal_id: player.lions[0].id });
      const expected = code === "ok" ? ["truck", [PAY]] : ["zoo", []];
      expect([whereabouts, await paidTo(player, "contracts")]).toEqual(expected);
      outcomes.add(code);
    }
    expect(outcomes).toEqual(new Set(["ok", "contract_gone"]));
  });
});
