import { randomUUID } from "node:crypto";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { grantCoins, renameZoo } from "../../src/admin/actions.ts";
import { PANELS } from "../../src/admin/panels/panels.ts";
import { log } from "../../src/host/log.ts";
import { audit } from "../../src/ledger/audit.ts";
import { retryLetters } from "../../src/market/letters/inbox.ts";
import { browseNotices } from "../../src/notices/history.ts";
import { anyDatabase } from "../support/storage.ts";
import { ESTABLISHED, openTestWorld } from "../support/world.ts";

let world;

beforeAll(async () => {
  world = await openTestWorld(await anyDatabase());
});

const dealer = (name, lions = [{}]) => world.newPlayer({ ...ESTABLISHED, name, lions });
const asAdmin = (act, { zooId }, request) =>
  world.db.transaction((tx) => act(tx, { zooId, tick: world.now() }, request));
const grant = (player, coins) => asAdmin(grantCoins, player, { id: randomUUID(), coins });
const unreadOf = async (player) => (await player.look()).unreadNotices;

describe("a notice", () => {
  it("tells of a sale and a grant, however soon the owner acts again", async () => {
    const [seller, buyer] = [await dealer("Seller"), await dealer("Buyer")];
    const offer = await seller.sell(20);
    await buyer.buy(offer);
    await grant(seller, 7);
    world.wait(5);
    await seller.touch();
    await world.zoos.closeAll();

    const { offer_id, animal_id } = offer;
    expect(await seller.notices()).toMatchObject([
      { type: "coins_granted", coins: 7, is_read: false, trade: null },
      {
        type: "offer_sold",
        offer_id,
        animal_id,
        proceeds: 19,
        is_read: false,
        trade: { zoo_name: "Buyer", price: 20 },
      },
    ]);
    expect(await unreadOf(seller)).toBe(2);
  });

  it("keeps what the owner did as history, and not as news", async () => {
    const [seller, buyer] = [await dealer("Seller"), await dealer("Buyer")];
    const id = randomUUID();
    const offer = await seller.sell(20);
    for (const _twice of [1, 2]) await buyer.buy(offer, id);
    await buyer.buy(offer);
    await buyer.send({ type: "buy_egg" });
    expect(await buyer.notices()).toMatchObject([
      { type: "animal_obtained", is_read: true },
      { type: "offer_bought", is_read: true, trade: { zoo_id: seller.zooId, price: 20 } },
    ]);
    expect(await unreadOf(buyer)).toBe(0);
  });

  it("bears the tick at which it happened, and not that of the catch-up", async () => {
    const player = await dealer("Old", [{ age: 900, lifespan: 1000 }]);
    const founded = world.now();
    world.wait(TICKS_PER_DAY);
    expect(await player.notices({ topic: "deaths" })).toMatchObject([{ cause: "old_age", tick: founded + 100 }]);
    const hatchings = (await player.notices({ topic: "births" })).filter(({ type }) => type === "animal_hatched");
    expect(hatchings.map(({ tick }) => tick < founded + 2 * TICKS_PER_HOUR)).toEqual([true, true]);
  });

  it("is marked as read up to the one that was seen, and for its own zoo alone", async () => {
    const [player, other] = [await dealer("Reader"), await dealer("Other")];
    await grant(other, 1);
    await other.look();
    for (const coins of [1, 2, 3]) await grant(player, coins);
    const [, seen] = await player.notices();
    expect(await player.send({ type: "read_notices", up_to: seen.id })).toEqual({ ok: true });
    await world.zoos.closeAll();
    expect((await player.notices()).map(({ is_read }) => is_read)).toEqual([false, true, true]);
    expect([await unreadOf(player), (await other.notices())[0].is_read]).toEqual([1, false]);
  });

  it("comes in pages that new notices do not shift", async () => {
    const player = await dealer("Pages");
    for (const coins of [1, 2, 3, 4]) await grant(player, coins);
    await player.look();
    const first = await browseNotices(world.db.sql, player.zooId, { limit: 2 });
    await grant(player, 5);
    await player.look();
    const second = await browseNotices(world.db.sql, player.zooId, { limit: 2, cursor: Number(first.next) });
    expect([...first.notices, ...second.notices].map(({ coins }) => coins)).toEqual([4, 3, 2, 1]);
    expect(second.next).toBeNull();
  });

  it("tells of a new name from an admin", async () => {
    const player = await dealer("Rude");
    await asAdmin(renameZoo, player, { name: "Polite" });
    expect(await player.notices()).toMatchObject([{ type: "zoo_renamed", name: "Polite" }]);
  });
});

describe("the return report", () => {
  it("holds the notices of the absence, and dismissing it marks those as read and no others", async () => {
    const player = await dealer("Returner");
    await grant(player, 1);
    await player.touch();
    await player.leave();
    await grant(player, 2);
    await player.touch();
    await grant(player, 3);
    expect((await player.look()).report).toMatchObject({ events: [{ coins: 2 }], untold: 0 });

    await player.send({ type: "dismiss_report" });
    expect((await player.notices()).map(({ is_read }) => is_read)).toEqual([false, true, false]);
    expect(await unreadOf(player)).toBe(2);
  });
});

describe("an offer that is reserved for a zoo", () => {
  it("tells that zoo, but cannot be used to bury its news", async () => {
    const [seller, friend] = [await dealer("Generous"), await dealer("Friend")];
    const { offer_id } = await seller.sell(15, { reserved_for: friend.zooId });
    expect(await friend.notices()).toMatchObject([
      { type: "offer_reserved", offer_id, price: 15, species: "lion", is_read: false, trade: { zoo_name: "Generous" } },
    ]);

    await seller.send({ type: "cancel_offer", offer_id });
    for (let count = 0; count < 35; count++) {
      const again = await seller.sell(15, { reserved_for: friend.zooId });
      await seller.send({ type: "cancel_offer", offer_id: again.offer_id });
    }
    expect(await unreadOf(friend)).toBe(30);
    await world.expectCleanBooks();
  });
});

describe("a letter that cannot be read", () => {
  it.for([
    ["is of an unknown kind", { type: "from_the_future", offer_id: "not an id", proceeds: "many" }],
    ["is not even an object", 7],
    ["would overdraw the zoo", { type: "coins_granted", proceeds: -1_000_000 }],
    ["speaks of an offer that the zoo never had", { type: "offer_expired", offer_id: randomUUID() }],
  ])("because it %s is set aside with an alarm, and the zoo plays on", async ([, message]) => {
    const alarm = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(async () => {
      alarm.mockRestore();
      await world.rows("delete from inbox where fault is not null");
    });
    const player = await dealer("Unlucky");
    await world.rows(
      `insert into inbox (zoo_id, due_tick, message) values ('${player.zooId}', 0, '${JSON.stringify(message)}')`,
    );
    await grant(player, 5);

    expect(await player.send({ type: "hire_keeper" })).toEqual({ ok: true });
    expect(await player.notices()).toMatchObject([{ type: "coins_granted", coins: 5 }]);
    expect(alarm.mock.calls).toEqual([
      [expect.objectContaining({ zoo_id: player.zooId }), expect.stringMatching(/set aside/)],
    ]);
    const panel = PANELS.find(({ id }) => id === "letters_set_aside");
    expect(await world.rows(panel.sql)).toMatchObject([{ zoo_id: player.zooId }]);
    expect(await audit(world.db.sql)).toEqual([
      { promise: "letters_read", detail: expect.stringContaining(player.zooId) },
    ]);
  });

  it("is set aside too when it is its commit that fails", async () => {
    const alarm = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => alarm.mockRestore());
    const [seller, buyer] = [await dealer("Seller"), await dealer("Buyer")];
    const offer = await seller.sell(20);
    await buyer.buy(offer);
    const retype = (type) =>
      world.rows(
        `update inbox set fault = null, message = message || '{"type": "${type}"}' where zoo_id = '${seller.zooId}'`,
      );
    await retype("offer_expired");
    // A sound letter before it is not blamed.
    await grant(seller, 5);
    await world.rows(`update inbox set due_tick = 0 where message ->> 'type' = 'coins_granted'`);
    expect((await seller.look()).animals.map(({ id }) => id)).not.toContain(offer.animal_id);
    expect(await world.rows("select fault from dashboard.letters_set_aside")).toEqual([
      { fault: expect.stringContaining('is not "listed"') },
    ]);
    await retype("offer_sold");
    await world.expectCleanBooks();
  });

  it("is read at the next start once it is mended, and nothing was lost", async () => {
    const alarm = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => alarm.mockRestore());
    const [seller, buyer] = [await dealer("Seller"), await dealer("Buyer")];
    await buyer.buy(await seller.sell(20));
    const retype = (type) =>
      world.rows(`update inbox set message = message || '{"type": "${type}"}' where zoo_id = '${seller.zooId}'`);
    await retype("offer_soId");
    const { coins } = await seller.look();

    await retype("offer_sold");
    await retryLetters(world.db.sql);
    expect(await seller.look()).toMatchObject({ coins: coins + 19, offers: [] });
    await world.expectCleanBooks();
  });
});
