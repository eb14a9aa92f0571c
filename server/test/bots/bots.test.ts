import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import { TICKS_PER_HOUR, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { watchForLateBots } from "../../src/bots/catching-up.ts";
import { linesOf } from "../../src/bots/lines.ts";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { changeTuning, DEFAULT_TUNING } from "../../src/bots/tuning.ts";
import { post } from "../../src/ledger/postings.ts";
import { MapIndex } from "../../src/map/map-index.ts";
import { readGoingPrices } from "../../src/market/going-prices.ts";
import { ownedBy } from "../../src/sim/zoo.ts";
import { isInFirstView } from "../../src/world/sites.ts";
import { Zoos } from "../../src/zoos/zoos.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld, playerOf } from "../support/world.ts";

const GRANT = 5000;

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
  const prices = () => readGoingPrices(world.db, world.now());

  /** Lists the player's first animal at a share of its going price. */
  async function sellAt(player, share) {
    return player.sell(Math.floor(share * (await prices()).of((await player.look()).animals[0])));
  }

  beforeAll(async () => {
    world = await openTestWorld(await anyDatabase());
    runner = new BotRunner(world.zoos);
    await enlistBots(runner, 4);
    bots = (await world.rows("select zoo_id from bots order by number")).map(({ zoo_id }) =>
      playerOf(world.zoos, zoo_id),
    );
    // So that no test depends on how a bot's first hours went.
    for (const { zooId } of bots) {
      await world.stage(zooId, async (zoo, tx) => {
        zoo.coins += GRANT;
        await post(tx, [{ from: "mint", to: { zooId }, amount: GRANT, reason: "grant" }], world.now());
      });
    }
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
    const [fair, greedy] = [await world.newPlayer(ESTABLISHED), await world.newPlayer(ESTABLISHED)];
    const [atValue, dear] = [await sellAt(fair, 1), await sellAt(greedy, 1.6)];

    world.wait(59);
    await world.rows("update bots set wake_tick = 0");
    await runner.playDue(10);
    expect(await isSold(atValue)).toBe(false);

    world.wait(1);
    await runner.playDue(10);
    expect([await isSold(atValue), await isSold(dear)]).toEqual([true, false]);
  });

  it("leave the rest of a player's stall to other players for a while, unless it is a bargain", async () => {
    const player = await world.newPlayer(ESTABLISHED);
    const first = await sellAt(player, BOT_BUYING.shares.bargain);
    await playHours(1);
    const { offer_id, price } = await sellAt(player, 0.95);
    await playHours(1);
    expect([await isSold(first), await isSold({ offer_id })]).toEqual([true, false]);

    await player.send({ type: "reprice_offer", offer_id, price: Math.floor(price / 2) });
    await playHours(1);
    expect(await isSold({ offer_id })).toBe(true);
  });

  it("fill a fair order for a variant on their stalls as soon as they may see it, and leave a mean one", async () => {
    const player = await world.newPlayer({ ...ESTABLISHED, gift: 1000 });
    const [plenty, ...others] = (await bots[2].look()).offers.map(({ animal }) => animal);
    const other = others.find(({ type }) => type !== plenty.type);
    for (const [{ type, colorId, rarity }, share] of [
      [plenty, 1],
      [other, 0.3],
    ]) {
      const price = Math.round(share * (await prices()).ofVariant(type, colorId, rarity));
      await player.want({ species: type, color_id: colorId, least_rarity: rarity, price });
    }
    await playHours(1);

    const { wanted, trips } = await player.look();
    const outcome = [wanted.map(({ species }) => species), trips.map(({ animal }) => animal.type)];
    expect(outcome).toEqual([[other.type], [plenty.type]]);
  });

  it("each change their sign within ten real minutes, even if booked for much later before a restart", async () => {
    const signs = () => Promise.all(bots.map(async (bot) => (await bot.look()).offers.at(-1)));
    await playHours(1);
    await world.rows(`update bots set wake_tick = ${world.now() + 90 * TICKS_PER_HOUR}`);
    await enlistBots(runner, 4);
    for (let round = 0; round < 2; round++) {
      const before = await signs();
      await playHours(10);
      for (const [index, sign] of (await signs()).entries()) expect(sign).not.toEqual(before[index]);
    }
  });

  it("change a sign every real minute beside a player who is looking, but never an offer that is in a hand", async () => {
    const player = await world.newPlayer(ESTABLISHED);
    const page = { zooChanged() {}, zooClosed() {} };
    await world.zoos.use(player.zooId, (zoo) => zoo.watch(page));
    const { position } = await player.look();
    const neighbours = (await Promise.all(bots.map((bot) => bot.look())))
      .filter((zoo) => isInFirstView(zoo.position, position))
      .map(({ id }) => playerOf(world.zoos, id));
    const signs = () => Promise.all(neighbours.map(async (bot) => (await bot.look()).offers.at(-1)));
    for (let minute = 0; minute < 4; minute++) {
      const before = await signs();
      await playHours(1, 1 / 4);
      expect(await signs()).not.toEqual(before);
    }

    const before = await signs();
    await world.rows("update offers set held_until = now() + interval '4 minutes' where status = 'open'");
    await playHours(2, 1 / 4);
    const stalls = await Promise.all(neighbours.map((bot) => bot.look()));
    expect(stalls.flatMap(({ offers }) => offers)).toEqual(expect.arrayContaining(before));
    await world.rows("update offers set held_until = null");
    await world.zoos.use(player.zooId, async (zoo) => zoo.unwatch(page));
  });

  it("do all that a player does over a month, by a player's commands, each with its reason", async () => {
    const sent = async () => (await count("command_outcomes")) - (await count("bot_decisions"));
    const byOthers = await sent();
    await playHours(30 * 24, 18);

    expect(await sent()).toBe(byOthers);
    const types = await world.rows(
      "select distinct type from dashboard.bot_decisions where outcome = 'ok' and reason <> ''",
    );
    const expected = "hire_keeper claim_goal buy_egg allow_breeding upgrade buy_offer fill_contract reprice_offer";
    expect(types.map(({ type }) => type)).toEqual(expect.arrayContaining(expected.split(" ")));
    expect(await count("dashboard.bot_decisions where outcome <> 'ok'")).toBe(0);
    expect(await count("dashboard.animals where parent_a_id is not null")).toBeGreaterThan(10);
    expect(await count("dashboard.animals where death_cause <> 'old_age'")).toBe(0);
    for (const bot of bots) {
      const { renown, offers } = await bot.look();
      expect(renown).toBeGreaterThan(0);
      expect(offers.length).toBeGreaterThanOrEqual(stallPlaces(rankOf(renown)) - 2);
    }
  });

  it("follow a change of tuning from their next turn", async () => {
    await changeTuning(world.db.sql, { bid_percent: 0 });
    const offer = await (await world.newPlayer(ESTABLISHED)).sell(5);
    await playHours(2);
    expect(await isSold(offer)).toBe(false);

    await changeTuning(world.db.sql, DEFAULT_TUNING);
    await world.rows("update bots set wake_tick = 0");
    await playHours(1);
    expect(await isSold(offer)).toBe(true);
  });

  it("answer a player's proposal within two minutes", async () => {
    const player = await world.newPlayer(ESTABLISHED);
    await playHours(1);
    const { proposal_id } = await player.send({ type: "send_proposal", zoo_id: bots[0].zooId, give_coins: 5 });
    await playHours(2);
    expect(await player.notices()).toContainEqual(expect.objectContaining({ type: "proposal_accepted", proposal_id }));
  });

  it("count an open counter as paid, and answer on when a counter is refused", async () => {
    const player = await world.newPlayer({ ...ESTABLISHED, lions: [{}, {}, {}] });
    const ask = async ({ id }) => {
      await player.send({ type: "send_proposal", zoo_id: bots[1].zooId, give_animal_id: id, take_coins: 4000 });
      await playHours(2);
    };
    for (const lion of player.lions) await ask(lion);
    const [first, second, ...others] = await world.rows(
      `select give_coins as coins from proposals where to_zoo_id = '${player.zooId}' order by rank`,
    );
    expect([second.coins < first.coins, others]).toEqual([true, []]);
    expect(await count(`proposals where from_zoo_id = '${player.zooId}' and status = 'open'`)).toBe(0);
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
    await bots[3].send({ type: "post_wanted", species: "tiger", least_rarity: 5, price: 1 });
    expect((await bots[3].look()).wanted).not.toEqual([]);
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

  it("are enlisted by two processes that start together, each of which leaves the other's alone", async () => {
    const other = new Zoos(world.zoos.context);
    await Promise.all([runner, new BotRunner(other)].map((starting) => enlistBots(starting, 7)));
    await other.stop();
    expect(await count("bots where zoo_id not in (select seller_zoo_id from offers)")).toBe(0);
    // Nobody renews leases here, so a start that waited would take the zoo over. In a real world it would fail.
    expect(await count("bots join zoos on id = zoo_id where bots.number > 4 and epoch = 1")).toBe(2);
  });

  it("leave a week's catching up until after the start, and then fill their stalls", async () => {
    await world.zoos.closeAll();
    world.wait(TICKS_PER_REAL_WEEK);
    await enlistBots(runner, 2);
    expect(world.zoos.open).toEqual([]);

    const look = watchForLateBots(runner);
    await look(new AbortController().signal);
    const sellers = await world.rows("select distinct seller_zoo_id as id from offers where status = 'open'");
    expect(sellers.map(({ id }) => id).sort()).toEqual([bots[0].zooId, bots[1].zooId].sort());
    expect(await count(`bots where number < 2 and wake_tick > ${world.now()}`)).toBe(2);

    // A laptop that slept has had no start.
    world.wait(TICKS_PER_REAL_WEEK);
    await look(new AbortController().signal);
    expect(await count(`bots where number < 2 and wake_tick > ${world.now()}`)).toBe(2);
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
      { command: { type: "list_animal" }, outcome: "ok", reason: expect.stringContaining("goes for") },
    ]);

    await server.stop();
    server = await server.startAgain();
    expect((await ask("tuning")).body).toEqual({ ...DEFAULT_TUNING, reserve: 500, ask_percent: 150 });
  });
});
