import { beforeAll, describe, expect, it } from "vitest";
import { enlistBots } from "../../src/bots/roster.ts";
import { playTurn } from "../../src/bots/turn.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

describe("bots", () => {
  let world;
  let bots;

  async function playHours(hours, hoursPerTurn = 1) {
    for (let hour = 0; hour < hours; hour += hoursPerTurn) {
      world.wait(60 * hoursPerTurn);
      for (const bot of bots) await playTurn(world.zoos, bot);
    }
  }

  const count = async (from) => (await world.rows(`select from ${from}`)).length;

  beforeAll(async () => {
    world = await openTestWorld(await anyDatabase());
    await enlistBots(world.zoos, 4);
    bots = await world.rows(`select number, zoo_id as "zooId" from bots order by number`);
  });

  it("each open with an offer on show and one behind it, listed by a player's command", async () => {
    expect(bots).toHaveLength(4);
    expect(await count("offers where status = 'open'")).toBe(8);
    expect(await count("command_outcomes")).toBe(8);
  });

  it("are not founded again at the next start, but more can join", async () => {
    await enlistBots(world.zoos, 5);
    expect(await count("dashboard.zoos where is_bot")).toBe(5);
  });

  it("buy a player's fair offer after the players have had a minute to see it, and never a dear one", async () => {
    const [fair, greedy] = [await world.newPlayer(), await world.newPlayer()];
    const [bargain, dear] = [await fair.sell(10), await greedy.sell(12)];
    const tradesOf = ({ offer_id }) => count(`dashboard.trades where offer_id = '${offer_id}'`);

    world.wait(59);
    for (let round = 0; round < 3; round++) for (const bot of bots) await playTurn(world.zoos, bot);
    expect(await tradesOf(bargain)).toBe(0);

    await playHours(12);
    expect([await tradesOf(bargain), await tradesOf(dear)]).toEqual([1, 0]);
  });

  it("keep something on sale, their animals alive and the books clean over the days", async () => {
    await playHours(36);
    const sellers = await world.rows("select distinct seller_zoo_id from offers where status = 'open'");
    expect(sellers.map(({ seller_zoo_id }) => seller_zoo_id)).toEqual(
      expect.arrayContaining(bots.map(({ zooId }) => zooId)),
    );
    expect(await count("dashboard.animals where death_cause <> 'old_age'")).toBe(0);
    await world.expectCleanBooks();
  });

  it("still trade, breed and keep their animals alive after a whole year of seasons", async () => {
    const tradesBefore = await count("trades");
    for (let day = 0; day < 28; day++) {
      // Presence lasts five hours, so they never count as away.
      await playHours(24, 4);
      expect(
        await count("(select distinct seller_zoo_id from offers where status = 'open') as sellers"),
      ).toBeGreaterThanOrEqual(4);
    }
    expect(await count("trades")).toBeGreaterThan(tradesBefore);
    expect(await count("animals where parent_a_id is not null")).toBeGreaterThan(20);
    expect(await count("dashboard.animals where death_cause <> 'old_age'")).toBe(0);
    for (const { zooId } of bots) {
      const { coins, offers, keepers } = await playerOf(world.zoos, zooId).look();
      expect([coins > 40, offers.length > 0, keepers.length]).toEqual([true, true, 1]);
    }
    await world.expectCleanBooks();
  });
});
