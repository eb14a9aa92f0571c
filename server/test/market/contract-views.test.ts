import { IDLE_TICKS, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it } from "vitest";
import { contractFor } from "../../../tools/staging/deliveries.ts";
import { readTrips } from "../../src/map/traffic.ts";
import { readContractPrices } from "../../src/market/offers/for-contracts.ts";
import { readLeaderboards, readStandings } from "../../src/world/leaderboards.ts";
import { offerContract } from "../support/contracts.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

/** Sends off a lion of the player's. `arrive` lets the truck get there. */
async function dispatch(player, renown) {
  const contract = await offerContract(world, player, { renown });
  const command = { type: "fill_contract", contract_id: contract.id, animal_id: player.lions.pop().id };
  const { due_tick } = await player.send(command);
  async function arrive() {
    world.wait(due_tick - world.now());
    await player.look();
  }
  return { contract, due_tick, arrive };
}

it("shows a delivery on the map, from its zoo to the city, until it is there", async () => {
  const player = await world.newPlayer({ lions: [{}] });
  const { contract, due_tick, arrive } = await dispatch(player, 1);
  const { x, y } = contract.city;
  const seller = (await player.look()).position;
  expect(await readTrips(world.db.sql, [player.zooId])).toMatchObject([
    { zooId: player.zooId, isDelivery: true, seller, buyer: { x, y }, dueAt: due_tick },
  ]);
  await arrive();
  expect(await readTrips(world.db.sql)).toEqual([]);
});

it("prices each contract by the cheapest offer that has what it asks for", async () => {
  const lions = [{ colorId: 3 }, { colorId: 4 }, { colorId: 4, rarity: 3 }];
  const [seller, buyer] = [await world.newPlayer({ ...ESTABLISHED, lions }), await world.newPlayer()];
  for (const price of [11, 12, 13]) await seller.sell(price);
  const zoo = await buyer.look();
  const asks = [{}, { color_id: 4 }, { least_rarity: 2 }, { color_id: 5 }, { kind: "breeding", color_id: 4 }];
  const contracts = asks.map((ask) => contractFor(zoo, ask));
  const { prices } = await readContractPrices(world.db.sql, { id: zoo.id, ...zoo.position }, contracts);
  expect(contracts.map(({ id }) => prices[id])).toEqual([11, 12, 13, null, null]);
});

describe("the rankings", () => {
  const boardsOf = async ({ zooId }) =>
    readLeaderboards(world.db.sql, zooId, world.now(), await readStandings(world.db.sql, world.now()));
  const scoresOn = ({ top }) => top.map(({ name, score }) => [name, score]);

  it("count renown for the week and for all time, and leave out a zoo for as long as it is idle", async () => {
    // The other tests' zoos are idle by then.
    world.wait(IDLE_TICKS + TICKS_PER_REAL_WEEK);
    const early = await world.newPlayer({ name: "Early", lions: [{}] });
    const steady = await world.newPlayer({ name: "Steady", lions: [{}, {}] });
    await (await dispatch(early, 9)).arrive();
    await (await dispatch(steady, 3)).arrive();
    expect((await boardsOf(steady)).week_renown.own).toMatchObject({ rank: 2, score: 3 });

    world.wait(TICKS_PER_REAL_WEEK);
    await (await dispatch(steady, 2)).arrive();
    const { week_renown, renown } = await boardsOf(early);
    expect(scoresOn(week_renown)).toEqual([["Steady", 2]]);
    expect(week_renown.own).toMatchObject({ rank: 2, score: 0 });
    expect(scoresOn(renown)).toEqual([
      ["Early", 9],
      ["Steady", 5],
    ]);

    world.wait(IDLE_TICKS - TICKS_PER_REAL_WEEK / 2);
    const idle = await boardsOf(early);
    expect(Object.values(idle).flatMap(({ top }) => top.map(({ name }) => name))).not.toContain("Early");
    expect(idle.renown).toMatchObject({ top: [{ name: "Steady", rank: 1 }], own: { name: "Early", score: 9 } });

    expect(await early.send({ type: "buy_egg" })).toMatchObject({ ok: true });
    expect((await boardsOf(steady)).renown.own.rank).toBe(2);
  });
});
