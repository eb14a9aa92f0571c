import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { linesOf } from "../../src/bots/lines.ts";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { changeTuning, DEFAULT_TUNING } from "../../src/bots/tuning.ts";
import { MapIndex } from "../../src/map/map-index.ts";
import { ownedBy } from "../../src/sim/zoo.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld, playerOf } from "../support/world.ts";

describe("bots", () => {
  let world;
  let runner;
  let bots;

  async function playHours(hours, step = 1) {
    for (let hour = 0; hour < hours; hour += step) {
      world.wait(60 * step);
      await runner.playDue(10);
    }
  }

  const count = async (from) => (await world.rows(`select from ${from}`)).length;
  const isSold = async ({ offer_id }) => (await count(`dashboard.trades where offer_id = '${offer_id}'`)) === 1;
  const decisions = (type) => world.rows(`select * from dashboard.bot_decisions where type = '${type}'`);

  beforeAll(async () => {
    world = await openTestWorld(await anyDatabase());
    runner = new BotRunner(world.zoos);
    await enlistBots(runner, 4);
    bots = (await world.rows("select zoo_id from bots order by number")).map(({ zoo_id }) =>
      playerOf(world.zoos, zoo_id),
    );
  });
  afterEach(() => world.expectCleanBooks());

  it("keep every species twice over when there are thirty", () => {
    const kept = Array.from({ length: 30 }, (_, number) => linesOf(number).map(({ id }) => id)).flat();
    expect(kept.sort()).toEqual([...SPECIES_IDS, ...SPECIES_IDS].sort());
  });

  it("open with four personalities, each with something on offer, and are not founded again at the next start", async () => {
    await enlistBots(runner, 4);
    const rows = await world.rows(`
      select distinct personality from dashboard.zoos
      join offers on seller_zoo_id = zoo_id and status = 'open' order by 1`);
    expect(rows.flatMap(Object.values)).toEqual(["breeder", "collector", "showman", "trader"]);
    expect(await count("dashboard.zoos")).toBe(4);
  });

  it("buy a player's fair offer once players have had a minute to see it, and never a dear one", async () => {
    await playHours(2);
    const [fair, greedy] = [await world.newPlayer(), await world.newPlayer()];
    const [atValue, dear] = [await fair.sell(10), await greedy.sell(14)];

    world.wait(59);
    await world.rows("update bots set wake_tick = 0");
    await runner.playDue(10);
    expect(await isSold(atValue)).toBe(false);

    world.wait(1);
    await runner.playDue(10);
    expect([await isSold(atValue), await isSold(dear)]).toEqual([true, false]);
  });

  it("pay less for each further animal from the same player", async () => {
    const player = await world.newPlayer();
    const first = await player.sell(10);
    await playHours(1);
    const { offer_id } = await player.send({
      type: "list_animal",
      animal_id: (await player.look()).animals[0].id,
      price: marketValue((await player.look()).animals[0]),
    });
    await playHours(1);
    expect([await isSold(first), await isSold({ offer_id })]).toEqual([true, false]);

    await player.send({ type: "reprice_offer", offer_id, price: 9 });
    await playHours(1);
    expect(await isSold({ offer_id })).toBe(true);
  });

  it("fill a fair wanted order as soon as they may see it, and leave a mean one", async () => {
    const player = await world.newPlayer();
    const [plenty, other] = linesOf(2).map(({ id }) => id);
    await player.send({ type: "post_wanted", species: plenty, price: 20 });
    await player.send({ type: "post_wanted", species: other, price: 5 });
    await playHours(1);

    const { wanted, trips } = await player.look();
    expect([wanted.map(({ species }) => species), trips.map(({ animal }) => animal.type)]).toEqual([[other], [plenty]]);
  });

  it("order new blood for a line that has lost its pair", async () => {
    const [{ id: species }] = linesOf(0);
    const { animals, offers } = await bots[0].look();
    for (const { id } of offers) await bots[0].send({ type: "cancel_offer", offer_id: id });
    const [last, ...others] = [...animals, ...offers.map(({ animal }) => animal)].filter(
      ({ type }) => type === species,
    );
    for (const { id } of others) await bots[0].send({ type: "release_animal", animal_id: id });
    await world.rows("update bots set wake_tick = 0 where number = 0");
    await runner.playDue(10);

    expect((await bots[0].look()).wanted).toMatchObject([{ species, kin_ids: expect.arrayContaining([last.id]) }]);
  });

  it("do all that a player does over a month, by a player's commands, each with its reason", async () => {
    const sent = async () => (await count("command_outcomes")) - (await count("bot_decisions"));
    const byOthers = await sent();
    await playHours(30 * 24, 12);

    expect(await sent()).toBe(byOthers);
    const types = await world.rows(
      "select distinct type from dashboard.bot_decisions where outcome = 'ok' and reason <> ''",
    );
    expect(types.map(({ type }) => type)).toEqual(
      expect.arrayContaining(
        "hire_keeper claim_goal build_pen buy_egg allow_breeding upgrade start_research reprice_offer release_animal".split(
          " ",
        ),
      ),
    );
    expect(await count("dashboard.bot_decisions where outcome <> 'ok'")).toBe(0);
    expect(await count("dashboard.animals where parent_a_id is not null")).toBeGreaterThan(10);
    expect(await count("dashboard.animals where death_cause <> 'old_age'")).toBe(0);
  });

  it("mark down what does not sell, but not under four fifths of its value", async () => {
    expect((await decisions("reprice_offer"))[0].reason).toMatch(/^Unsold at \d+$/);
    const marked = "offers join dashboard.zoos on zoo_id = seller_zoo_id and is_bot where priced_tick > listed_tick";
    expect(await count(marked)).toBeGreaterThan(4);
    expect(await count(`${marked} and price < value * 0.8`)).toBe(0);
  });

  it("follow a change of tuning from their next turn", async () => {
    await changeTuning(world.db.sql, { bid_percent: 0 });
    const offer = await (await world.newPlayer()).sell(5);
    await playHours(2);
    expect(await isSold(offer)).toBe(false);

    await changeTuning(world.db.sql, DEFAULT_TUNING);
    await world.rows("update bots set wake_tick = 0");
    await playHours(1);
    expect(await isSold(offer)).toBe(true);
  });

  it("leave the map and the market when retired, and come back with all that they had", async () => {
    const mapIndex = new MapIndex(world.db.sql);
    const botsOnMap = async () => {
      await mapIndex.refresh();
      return mapIndex.look({ x: 0, y: 0, width: 6000, height: 6000 }, 100).filter(({ bot }) => bot).length;
    };
    const belongings = async () => {
      const zoo = await bots[3].look();
      const animals = ownedBy(zoo).map(({ id }) => id);
      return [animals.sort(), zoo.wanted.reduce((coins, { price }) => coins + price, zoo.coins)];
    };
    await bots[3].send({ type: "post_wanted", species: "tiger", least_rarity: 5, price: 20 });
    const before = await belongings();
    expect(await botsOnMap()).toBe(4);

    await enlistBots(runner, 3);
    expect(await bots[3].look()).toMatchObject({ offers: [], wanted: [] });
    expect([await botsOnMap(), await count("dashboard.zoos where is_retired")]).toEqual([3, 1]);
    const decided = await count("bot_decisions");
    await world.rows("update bots set wake_tick = 0 where number = 3");
    await runner.playDue(10);
    expect(await count("bot_decisions")).toBe(decided);

    await enlistBots(runner, 5);
    expect([await botsOnMap(), await belongings()]).toEqual([5, before]);
    expect((await bots[3].look()).offers).not.toEqual([]);
  });
});

describe("a host", () => {
  it("tunes the bots and reads their reasons while the game runs, and the tuning outlasts a restart", async () => {
    let server = await startServer({ ...(await anyDatabase()), BOTS: "1", ADMIN_TOKEN: "the-hosts-own-token" });
    const ask = (path, request) => server.call(`/api/admin/bots/${path}`, { token: "the-hosts-own-token", ...request });
    const tune = (body) => ask("tuning", { method: "PATCH", body });

    await tune({ reserve: 500 });
    expect((await tune({ ask_percent: 150 })).body).toEqual({ ...DEFAULT_TUNING, reserve: 500, ask_percent: 150 });
    expect((await tune({ reserve: 1, ask_percent: 9000 })).body.message).toContain("ask_percent");
    expect((await tune({ resevre: 1 })).body.message).toContain("resevre");
    expect((await ask("decisions?limit=1")).body.decisions).toMatchObject([
      { command: { type: "list_animal" }, outcome: "ok", reason: expect.stringContaining("recent sales suggest") },
    ]);

    await server.stop();
    server = await server.startAgain();
    expect((await ask("tuning")).body).toEqual({ ...DEFAULT_TUNING, reserve: 500, ask_percent: 150 });
  });
});
