import { join } from "node:path";
import { MOST_PUSHES_A_DAY } from "@builazoo/shared/protocol/push";
import { AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { revokeToken } from "../../src/accounts/tokens.ts";
import { dump } from "../../src/db/backup/dump.ts";
import { load } from "../../src/db/backup/load.ts";
import { checkBackup } from "../../src/db/backup/read-file.ts";
import { inTarget } from "../../src/db/backup/target.ts";
import { writeBackup } from "../../src/db/backup/write-file.ts";
import { setUpDashboardRole } from "../../src/db/dashboard-role.ts";
import { log } from "../../src/host/log.ts";
import { watchVariant } from "../../src/market/studbook/watches.ts";
import { readPushKeys } from "../../src/push/keys.ts";
import { pushNews } from "../../src/push/pushing.ts";
import { FRESH_SECONDS } from "../../src/push/sending.ts";
import { readSubscriptions, subscribe } from "../../src/push/subscriptions.ts";
import { accepted } from "../support/dealers.ts";
import { newBrowser, startPushService } from "../support/push-service.ts";
import { anyDatabase, emptyDatabase, newFolder } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;
let service;
let rival;

beforeAll(async () => {
  [world, service] = [await openTestWorld(await anyDatabase()), await startPushService()];
  rival = await newDealer();
  const silenced = vi.spyOn(log, "warn").mockImplementation(() => {});
  return () => silenced.mockRestore();
});

const newDealer = () => world.newPlayer({ ...ESTABLISHED, gift: 1000, lions: [{ name: "Nala" }, {}] });

function poll(zoos = world.zoos, courier = {}) {
  return pushNews(zoos, { fetch: service.fetch, timeoutMs: 60_000, stopped: new AbortController().signal, ...courier });
}

async function addBrowser(player, changes) {
  const browser = newBrowser(changes);
  await world.db.transaction((tx) => subscribe(tx, player, browser.request));
  return browser;
}

async function newSubscriber() {
  const player = await newDealer();
  const browser = await addBrowser(player);
  await player.leave();
  return { ...player, browser, shown: () => service.shownBy(browser) };
}

async function proposeTo({ zooId }) {
  const { proposal_id } = await accepted(rival.send({ type: "send_proposal", zoo_id: zooId, give_coins: 1 }));
  await accepted(rival.send({ type: "withdraw_proposal", proposal_id }));
}

const letPass = ({ zooId }, span) =>
  world.rows(`update push_pacing set sent_at = array(select at - interval '${span}' from unnest(sent_at) at)
    where zoo_id = '${zooId}'`);

describe("a push", () => {
  it("tells a closed zoo's browsers of a sale, once, each in its language, signed with the world's key", async () => {
    const seller = await newSubscriber();
    const french = await addBrowser(seller, { endpoint: "https://web.push.apple.com/a", language: "fr" });
    const offer = await seller.sell(20);
    await seller.leave();
    await world.zoos.closeAll();
    await accepted(rival.buy(offer));

    await poll();
    await letPass(seller, "2 days");
    await poll();
    expect(seller.shown()).toEqual([{ title: "Sold!", body: "Nala (Lion) brings you 19 coins.", lang: "en" }]);
    expect(service.shownBy(french)).toMatchObject([{ body: "Nala (Lion) vous rapporte 19 pièces.", lang: "fr" }]);
    const { publicKey } = await readPushKeys(world.db.sql);
    const claims = { aud: "https://web.push.apple.com", sub: "https://zoo.example" };
    expect(service.sendersTo(french)).toMatchObject([{ publicKey, ...claims }]);
    expect(await seller.notices({ topic: "sales" })).toMatchObject([{ is_read: false }]);
    await world.expectCleanBooks();
  });

  it("tells both sides of an auction, and a watcher of a listing", async () => {
    const [seller, winner, watcher] = [await newSubscriber(), await newSubscriber(), await newSubscriber()];
    const lot = { type: "start_auction", animal_id: seller.lions[0].id, price: 20 };
    const { auction_id } = await accepted(seller.send(lot));
    await accepted(winner.send({ type: "place_bid", auction_id, coins: 30 }));
    await world.expireAt(world.now() + AUCTION_TICKS);
    await watchVariant(world.db.sql, watcher.zooId, { species: "lion", color_id: rival.lions[0].colorId });
    await rival.sell(25);

    await poll();
    expect([seller, winner, watcher].flatMap(({ shown }) => shown()).map(({ title, body }) => [title, body])).toEqual([
      ["Sold at auction!", "Nala (Lion) brings you 19 coins."],
      ["Auction won!", "Nala (Lion) is yours for 20 coins."],
      ["One that you watch is on sale", "Lion, at 25 coins."],
    ]);
  });

  it("is not sent for what happened while the player was playing, even once they have left", async () => {
    const player = await newSubscriber();
    await player.touch();
    await proposeTo(player);
    await poll();
    await proposeTo(player);
    world.wait(1);
    await player.look();
    await player.leave();
    await poll();
    expect(player.shown()).toEqual([]);

    await proposeTo(player);
    await poll();
    expect(player.shown()).toMatchObject([{ title: "A proposal", body: "Another zoo is waiting for your answer." }]);
  });

  it("is not sent for old news, to a banned player, or to a session that has ended", async () => {
    const [late, banned, signedOut] = [await newSubscriber(), await newSubscriber(), await newSubscriber()];
    await proposeTo(late);
    world.wait(FRESH_SECONDS + 1);
    for (const player of [banned, signedOut]) await proposeTo(player);
    await world.rows(
      `update accounts set banned_at = now() from zoos where owner_id = accounts.id and zoos.id = '${banned.zooId}'`,
    );
    await revokeToken(world.db.sql, signedOut.token);
    await poll();
    expect([late, banned, signedOut].flatMap(({ shown }) => shown())).toEqual([]);
  });

  it("waits after another, and then tells the most pressing news and counts the rest", async () => {
    const player = await newSubscriber();
    const offer = await player.sell();
    await player.leave();
    await proposeTo(player);
    await poll();
    await proposeTo(player);
    await accepted(rival.buy(offer));
    await poll();
    expect(player.shown()).toHaveLength(1);

    await letPass(player, "15 minutes");
    await poll();
    expect(player.shown()[1].body).toBe("Another zoo is waiting for your answer. And 1 more in your news.");
  });

  it("goes a few times a day at most, whichever processes look and whatever browser is added", async () => {
    const player = await newSubscriber();
    for (let round = 1; round <= MOST_PUSHES_A_DAY + 1; round++) {
      await proposeTo(player);
      await Promise.all([poll(), poll(), poll()]);
      expect(player.shown()).toHaveLength(Math.min(round, MOST_PUSHES_A_DAY));
      await letPass(player, "1 hour");
    }
    const added = await addBrowser(player);
    await world.zoos.closeAll();
    const restarted = world.anotherProcess();
    await poll(restarted);
    expect(service.shownBy(added)).toEqual([]);

    await letPass(player, "19 hours");
    await poll(restarted);
    await restarted.closeAll();
    expect(service.shownBy(added)).toHaveLength(1);
  });
});

describe("a push service", () => {
  const endpointsOf = async ({ zooId }) =>
    (await readSubscriptions(world.db.sql, zooId)).map(({ endpoint }) => endpoint).sort();

  it("ends a subscription by 404 or 410 alone, and cannot redirect", async () => {
    const player = await newSubscriber();
    const kept = [player.browser.request.endpoint];
    for (const status of [404, 410, 307, 500]) {
      const browser = await addBrowser(player);
      service.answer(browser, status);
      if (status === 307 || status === 500) kept.push(browser.request.endpoint);
    }
    await proposeTo(player);
    await poll();
    expect(await endpointsOf(player)).toEqual(kept.sort());
    expect(player.shown()).toHaveLength(1);
    expect(service.received.map(({ endpoint }) => endpoint)).not.toContain("elsewhere");
  });

  it("that never answers holds up no command, no other push and no stop, and is given up", async () => {
    const [player, other] = [await newSubscriber(), await newSubscriber()];
    service.answer(player.browser, "never");
    for (const each of [player, other]) await proposeTo(each);
    const stopping = new AbortController();
    const polling = poll(world.zoos, { stopped: stopping.signal, timeoutMs: 600_000 });
    await expect.poll(() => [...player.shown(), ...other.shown()]).toHaveLength(2);
    await player.sell();
    stopping.abort();
    await polling;

    await player.leave();
    await letPass(player, "1 hour");
    await proposeTo(player);
    await poll(world.zoos, { timeoutMs: 20 });
    expect(await endpointsOf(player)).toHaveLength(1);
  });

  it("that is not known is never called, even if the database names it", async () => {
    const player = await newSubscriber();
    const endpoint = "https://push.example/a";
    await world.rows(`update push_subscriptions set endpoint = '${endpoint}' where zoo_id = '${player.zooId}'`);
    await proposeTo(player);
    await poll();
    expect(service.asked).not.toContain(endpoint);
    expect(await endpointsOf(player)).toEqual([]);
  });
});

describe("what pushing stores", () => {
  const TABLES = ["push_keys", "push_pacing", "push_subscriptions"];

  it("goes with a deleted zoo", async () => {
    const player = await newSubscriber();
    await player.erase();
    for (const table of TABLES.slice(1))
      expect(await world.rows(`select from ${table} where zoo_id = '${player.zooId}'`)).toEqual([]);
  });

  it("is out of the dashboards' reach", async () => {
    await setUpDashboardRole(world.db.sql);
    const rights = TABLES.map((table) => `has_any_column_privilege('builazoo_dashboard', '${table}', 'select')`);
    expect(await world.rows(`select ${rights.join(" or ")} as may_read`)).toEqual([{ may_read: false }]);
    const views = "select view_name from information_schema.view_table_usage where table_name like 'push%'";
    expect(await world.rows(views)).toEqual([]);
  });

  it("is in a backup, with one pair of keys however many asked for the first", async () => {
    await world.rows("delete from push_keys");
    const [first, second] = await Promise.all([readPushKeys(world.db.sql), readPushKeys(world.db.sql)]);
    expect(first).toEqual(second);
    await proposeTo(await newSubscriber());
    await poll();

    const [file, location] = [join(newFolder(), "world.gz"), await emptyDatabase()];
    await world.db.transaction((tx) => writeBackup(file, dump(tx), new AbortController().signal));
    const header = await checkBackup(file);
    await inTarget(location, (tx) => load(tx, file, header));
    const restored = await openTestWorld(location);
    for (const query of TABLES.map((table) => `select * from ${table} order by 1`))
      expect(await restored.rows(query)).toEqual(await world.rows(query));
  });
});
