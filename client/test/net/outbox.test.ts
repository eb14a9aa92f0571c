import { ZooState } from "@builazoo/shared/protocol/synced";
import { afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { layWire } from "../../../server/test/support/wire.ts";
import { Link } from "../../src/net/link.ts";
import { Outbox } from "../../src/net/outbox.ts";
import { QueueStorage } from "../../src/net/queue-storage.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Node has no `localStorage`. As in a browser, its own properties are what it holds. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

describe("commands that wait for an answer", () => {
  let server;
  let player;
  let wire;
  let animal_id;

  beforeAll(async () => {
    server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01" });
  });
  beforeEach(async () => {
    vi.stubGlobal("localStorage", new Storage());
    [player, wire] = [await server.signUp(), await layWire(server.url)];
    animal_id = (await player.zoo()).animals[0].id;
  });
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  function openTab(origin, { token, zooId } = player) {
    const options = { seat: { room: "zoo" }, schema: ZooState, onMessage: { events() {} } };
    const link = new Link({ credentials: { origin, token }, ...options });
    onTestFinished(() => link.close());
    const outbox = new Outbox(link, new QueueStorage(`${zooId}.`));
    const setbacks = [];
    outbox.onSetback((setback) => setbacks.push(setback));
    return { link, outbox, setbacks, emptied: () => expect.poll(() => outbox.pending.value).toEqual([]) };
  }

  /** A tab that queues these while offline, and is closed. */
  async function leaveBehind(...intentions) {
    wire.cut();
    const { link, outbox } = openTab(wire.url);
    const sending = outbox.sendInTurn(intentions);
    link.close();
    await sending;
  }

  const rename = (name) => ({ type: "rename_animal", animal_id, name });
  const state = async () => {
    const { animals } = await player.zoo();
    return { name: animals[0].name, count: animals.length };
  };

  it("happen once when the page closed between a command and its answer", async () => {
    const first = openTab(wire.url);
    await expect.poll(() => first.outbox.isConnected).toBe(true);
    const lost = wire.loseAnswerTo(() => true);
    void first.outbox.send({ type: "buy_egg" });
    await lost;
    first.link.close();

    const next = openTab(server.url);
    expect(next.outbox.pending.value).toHaveLength(1);
    await next.emptied();
    expect([(await state()).count, next.setbacks, Object.keys(localStorage)]).toEqual([3, [], []]);
  });

  it("happen once and in order when several tabs queue and send them", async () => {
    wire.cut();
    const [one, other] = [openTab(wire.url), openTab(wire.url)];
    const replies = [one.outbox.send(rename("A")), other.outbox.send({ type: "buy_egg" })];
    replies.push(other.outbox.send(rename("B")), one.outbox.send(rename("C")));
    wire.mend();
    expect(await Promise.all(replies)).toMatchObject(Array(4).fill({ ok: true }));
    await Promise.all([one.emptied(), other.emptied()]);
    expect(await state()).toEqual({ name: "C", count: 3 });
  });

  it("are never sent for another zoo, and wait for their own", async () => {
    await leaveBehind({ type: "buy_egg" });
    const stranger = await server.signUp();
    await openTab(server.url, stranger).outbox.send({ type: "release_hold" });
    expect((await stranger.zoo()).animals).toHaveLength(2);

    await openTab(server.url).emptied();
    expect((await state()).count).toBe(3);
  });

  it("stop at a refusal within a bulk action, and tell of it", async () => {
    await leaveBehind(rename("A"), { type: "dismiss_keeper" }, rename("B"));
    await leaveBehind({ type: "buy_egg" });
    const next = openTab(server.url);
    await next.emptied();
    expect(await state()).toEqual({ name: "A", count: 3 });
    expect(next.setbacks).toEqual([(await player.send({ type: "dismiss_keeper" })).body.code]);
  });

  it("are given up before the server forgets their ids", async () => {
    await leaveBehind({ type: "buy_egg" });
    vi.setSystemTime(Date.now() + 2 * DAY_MS);
    await leaveBehind(rename("A"));
    vi.setSystemTime(Date.now() + 4.5 * DAY_MS);
    const next = openTab(server.url);
    await next.emptied();
    expect([await state(), next.setbacks, Object.keys(localStorage)]).toEqual([
      { name: "A", count: 2 },
      ["too_old"],
      [],
    ]);
  });

  it("are sent although the storage is full and holds something unreadable", async () => {
    localStorage.setItem(`${player.zooId}.torn`, '{"id":');
    vi.spyOn(localStorage, "setItem").mockImplementation(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    expect(await openTab(server.url).outbox.send({ type: "buy_egg" })).toMatchObject({ ok: true });
  });
});
