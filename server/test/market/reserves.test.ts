import { randomUUID } from "node:crypto";
import { nativesOf } from "@builazoo/shared/catalog/species";
import { RESERVES } from "@builazoo/shared/economy";
import { LEAST_HEALTH } from "@builazoo/shared/rules/market/deliveries";
import { goalFor, renownFrom } from "@builazoo/shared/rules/market/reserves";
import { endOfWeek, TICKS_PER_DAY, TICKS_PER_HOUR, weekOf } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { browseReserves, browseResidents } from "../../src/market/reserves/browse.ts";
import { currentReserve } from "../../src/market/reserves/opening.ts";
import { readProspects } from "../../src/market/reserves/prospects.ts";
import { wakeDueZoos } from "../../src/zoos/lifecycle/waking.ts";
import { anyDatabase, hasPostgres } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

const { newBlood, kin } = RESERVES.points;
const LONGEST_TRIP = 2 * TICKS_PER_HOUR;
const ALL = { limit: 100 };

let world;
let reserve;
let type;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});
beforeEach(async () => {
  await world.zoos.closeAll();
  world.wait(endOfWeek(weekOf(world.now())) - world.now());
  reserve = await currentReserve(world.db.sql, world.now());
  type = nativesOf(reserve.biome)[0].id;
});
afterEach(() => world.expectCleanBooks());

/** A zoo with animals of one of this week's species, each with these changes. */
const keeperOf = (animals, name) => world.newPlayer({ name, lions: animals.map((changes) => ({ type, ...changes })) });
const sending = ({ id }) => ({ type: "send_to_reserve", animal_id: id });
const seenBy = async ({ zooId }) => (await browseReserves(world.db.sql, zooId, ALL)).items[0];
const residents = async (query = ALL) => (await browseResidents(world.db.sql, reserve.week, world.now(), query)).items;
const setPoints = (points) => world.rows(`update reserves set points = ${points} where week = ${reserve.week}`);
const setGoal = (goal) => world.rows(`update reserves set goal = ${goal} where week = ${reserve.week}`);

async function deliver(player, animal) {
  expect(await player.send(sending(animal))).toMatchObject({ ok: true });
  world.wait(LONGEST_TRIP);
}

describe("an animal sent to the reserve", () => {
  it("takes its place at once, and earns its renown and lives there from its arrival", async () => {
    const player = await keeperOf([{ name: "Plume" }], "Good Hope");
    const [animal] = player.lions;
    expect((await seenBy(player)).mine.trophy).toBeNull();
    const command = { id: randomUUID(), ...sending(animal) };
    const reply = await player.send(command);
    expect(await player.send(command)).toEqual(reply);

    const renown = renownFrom(0, newBlood);
    expect(await seenBy(player)).toMatchObject({
      progress: { points: newBlood, animals: 1, zoos: 1 },
      mine: { animals: 1, points: newBlood, renown, trophy: "silver" },
    });
    expect([(await player.look()).renown, await residents()]).toEqual([0, []]);

    world.wait(reply.due_tick - world.now());
    expect((await player.look()).renown).toBe(renown);
    expect(await world.holderOf({ animal_id: animal.id })).toEqual([player.zooId, "reserve"]);
    expect(await residents()).toMatchObject([{ id: animal.id, name: "Plume", breeder: { name: "Good Hope" } }]);
    expect(await world.rows(`select * from dashboard.reserves where week = ${reserve.week}`)).toMatchObject([
      { points: newBlood, is_full: false, animals: "1", players: "1", bots: "0", renown: String(renown) },
    ]);
  });

  it("counts less if it is kin to one there, whichever zoo sent that one, as was shown beforehand", async () => {
    const mother = forebear("a");
    const first = await keeperOf([{ pedigree: [mother] }]);
    const second = await keeperOf([{ pedigree: [{ ...mother, line: "ab" }] }, {}]);
    await deliver(first, first.lions[0]);

    const asker = { zooId: second.zooId, isBot: false, tick: world.now() };
    const { animals } = await readProspects(world.db.sql, reserve, asker, second.lions);
    expect(animals.map(({ points }) => points)).toEqual([kin, newBlood]);
    await deliver(second, second.lions[0]);
    expect((await seenBy(second)).mine).toMatchObject({ points: kin, renown: animals[0].renown });
  });

  it("counts its zoo once, however many that zoo sends", async () => {
    const [keen, other] = [await keeperOf([{}, {}]), await keeperOf([{}])];
    for (const player of [keen, other]) for (const animal of player.lions) await deliver(player, animal);
    expect(await seenBy(keen)).toMatchObject({ progress: { animals: 3, zoos: 2 }, mine: { animals: 2 } });
  });

  it("is refused with what it lacks, at no cost", async () => {
    const stranger = { type: nativesOf((reserve.biome + 1) % 15)[0].id };
    const player = await keeperOf([stranger, { incubation: 500 }, { isIll: true }, { health: LEAST_HEALTH - 1 }]);
    const messages = [];
    for (const animal of player.lions) {
      messages.push(`${await player.refusalOf(sending(animal))}: ${(await player.send(sending(animal))).message}`);
    }

    expect(messages).toEqual([
      expect.stringMatching(`^not_as_asked: .*${type}`),
      expect.stringMatching(/^unfit_to_travel: .*hatched/),
      expect.stringMatching(/^unfit_to_travel: .*ill/),
      expect.stringMatching(/^unfit_to_travel: .*health/),
    ]);
    expect((await seenBy(player)).progress).toMatchObject({ points: 0, animals: 0 });
  });

  it("loses its name and its breeder's when they are erased, and stays", async () => {
    const [breeder, sender] = [await keeperOf([{}], "Secret Garden"), await keeperOf([{}], "Secret Cove")];
    const [[bought], [own]] = [breeder.lions, sender.lions];
    await breeder.send({ type: "rename_animal", animal_id: bought.id, name: "Secret one" });
    await sender.send({ type: "rename_animal", animal_id: own.id, name: "Secret two" });
    await sender.buy(await breeder.sell(12));
    world.wait(LONGEST_TRIP);
    for (const animal of [bought, own]) await deliver(sender, animal);
    const secrets = async () => [...new Set(JSON.stringify(await residents()).match(/Secret \w+/g))].sort();
    expect(await secrets()).toEqual(["Secret Cove", "Secret Garden", "Secret one", "Secret two"]);

    await breeder.erase();
    await sender.look();
    expect(await secrets()).toEqual(["Secret Cove", "Secret two"]);
    await sender.erase();
    await wakeDueZoos(world.zoos);
    expect([await secrets(), (await residents()).length]).toEqual([[], 2]);
  });
});

describe("a reserve", () => {
  it("pays a zoo less and less, and keeps the places beyond its share for others until the last days", async () => {
    const share = Math.ceil(RESERVES.renown.length / newBlood);
    const player = await keeperOf(Array(share + 1).fill({}));
    await setGoal(1000);
    for (const animal of player.lions.slice(0, share)) await deliver(player, animal);
    const earned = await world.rows(`select renown from reserve_residents where week = ${reserve.week} order by rank`);
    expect(earned.at(-1).renown).toBeLessThan(earned[0].renown);
    const spare = player.lions[share];
    expect(await player.refusalOf(sending(spare))).toBe("reserve_share_sent");

    await player.leave();
    world.wait(endOfWeek(reserve.week) - RESERVES.lastCallTicks - world.now());
    await player.look();
    await world.stage(player.zooId, ({ animals }) => Object.assign(animals[0], { health: 100, isIll: false }));
    await deliver(player, spare);
    expect((await player.look()).renown).toBe(renownFrom(0, RESERVES.renown.length));
  });

  it("asks for more as zoos earn their first renown, but not once it is full", async () => {
    const goalAfter = async (newcomers) => {
      for (let count = 0; count < newcomers; count++) await world.newPlayer({ renown: 1 });
      await world.newPlayer({ name: "Left at once" });
      world.wait(TICKS_PER_DAY);
      return (await currentReserve(world.db.sql, world.now())).goal;
    };
    await world.rows("update zoos set seen_tick = 0");
    await setGoal(RESERVES.goal.least);
    const goal = await goalAfter(4);
    expect(goal).toBe(goalFor({ players: 4, bots: 0 }));
    expect(goal).toBeGreaterThan(RESERVES.goal.least);
    await setPoints(goal);
    expect(await goalAfter(1)).toBe(goal);
  });

  it("can be visited after its week, a page at a time, while another biome's is open", async () => {
    const player = await keeperOf([{}, {}, {}]);
    for (const animal of player.lions) await deliver(player, animal);
    world.wait(endOfWeek(reserve.week) - world.now());
    const next = await currentReserve(world.db.sql, world.now());
    expect(next.biome).not.toBe(reserve.biome);

    const latest = await browseReserves(world.db.sql, player.zooId, { limit: 1 });
    const [past] = (await browseReserves(world.db.sql, player.zooId, { limit: 1, cursor: latest.next })).items;
    expect([latest.items[0].week, past.week, past.mine.animals]).toEqual([next.week, reserve.week, 3]);
    const page = await browseResidents(world.db.sql, reserve.week, world.now(), { limit: 2 });
    const all = [...page.items, ...(await residents({ limit: 2, cursor: page.next }))];
    expect(all.map(({ id }) => id)).toEqual(player.lions.map(({ id }) => id).reverse());
    await expect(browseResidents(world.db.sql, next.week + 1, world.now(), ALL)).rejects.toMatchObject({
      refusal: { code: "not_found" },
    });
  });
});

describe.skipIf(!hasPostgres)("on real Postgres, a reserve", () => {
  const crowd = (count, changes) => Promise.all(Array.from({ length: count }, () => keeperOf([changes])));
  const race = (players) => Promise.all(players.map((player) => player.send(sending(player.lions[0]))));

  it("gives its last place to one of 12 zoos, and leaves the others their animals", async () => {
    const players = await crowd(12);
    await Promise.all(players.map((player) => player.look()));
    await setPoints(reserve.goal - 1);

    const replies = await race(players);

    expect(replies.map(({ code }) => code ?? "ok").sort()).toEqual(["ok", ...Array(11).fill("reserve_full")]);
    for (const [place, player] of players.entries()) {
      const isKept = (await player.look()).animals.some(({ id }) => id === player.lions[0].id);
      expect([isKept, (await seenBy(player)).mine.trophy]).toEqual(replies[place].ok ? [false, "gold"] : [true, null]);
    }
    await world.expectNoneReopened(players);
  });

  it("counts one of 8 siblings double when all are sent at once", async () => {
    const players = await crowd(8, { pedigree: [forebear("a")] });
    await Promise.all(players.map((player) => player.look()));
    await race(players);
    expect((await seenBy(players[0])).progress).toMatchObject({ points: newBlood + 7 * kin, animals: 8 });
  });
});
