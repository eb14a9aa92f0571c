import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fc from "fast-check";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";

let server;
let player;
let room;
/** The owner's other tab, which no bad message may disturb. */
let bystander;

beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01" });
});
beforeEach(async () => {
  player = await server.signUp();
  [room, bystander] = [await player.join(), await player.join()];
});
afterEach(async () => {
  await expect.poll(() => bystander.request("touch")).toEqual({ ok: true });
  expect(await player.zoo()).toMatchObject({ coins: 150, animals: { length: 2 } });
});

describe("a bad message changes nothing, and the game goes on", () => {
  it("a malformed command is refused by name", async () => {
    const reply = await room.request("command", { id: randomUUID(), type: "feed_animal", animal_id: 7 });
    expect(reply).toEqual({ ok: false, code: "invalid_request", message: expect.stringContaining("animal_id") });
  });

  it("anything at all in place of a command is refused", async () => {
    const property = fc.asyncProperty(fc.anything({ withDate: true, withTypedArray: true }), async (payload) => {
      expect(await room.request("command", payload)).toMatchObject({ ok: false, code: "invalid_request" });
    });
    await fc.assert(property, { seed: 2567, numRuns: 80 });
  });

  it.each(["cheat", "constructor", "__proto__", "toString", 7])("a message of type %j is refused", async (type) => {
    room.send(type, {});
    await expect.poll(() => room.heard).toMatchObject([{ type: "refusal", message: { code: "invalid_request" } }]);
  });

  it.each(["cheat", "constructor", "__proto__", 7])("a request of type %j is rejected", async (type) => {
    await expect(room.request(type, {})).rejects.toMatchObject({ name: "no_handler" });
  });

  it("a message past 64 KB closes its socket", async () => {
    room.send("command", "x".repeat(70_000));
    expect(await room.closed).toBe(1009);
  });

  it("too many messages are told to wait", async () => {
    const replies = await Promise.all(Array.from({ length: 350 }, () => room.request("command", {})));
    expect(new Set(replies.map(({ code }) => code))).toEqual(new Set(["invalid_request", "too_frequent"]));
  });

  it("a flood is disconnected", async () => {
    for (let count = 0; count < 5000; count++) room.send("command", {});
    expect(await room.closed).toBeGreaterThan(1000);
  });

  it("frames of every protocol code, cut short or made of noise, are survived", async () => {
    const tails = fc.sample(fc.uint8Array({ maxLength: 24 }), { seed: 2567, numRuns: 3 });
    const hugeList = [0xa5, ...Buffer.from("touch"), 0xdd, 0xff, 0xff, 0xff, 0xff];
    for (let code = 0; code < 32; code++) {
      const guest = await server.signUp();
      const frames = [[], [0xdb], hugeList, [1, ...hugeList], ...tails].map((tail) => Uint8Array.of(code, ...tail));
      for (const frame of [...frames, "text"]) {
        const visit = await guest.join({ room: "zoo", zoo_id: player.zooId });
        visit.connection.send(frame);
        await visit.leave();
      }
    }
    expect(await server.call("/healthz")).toMatchObject({ status: 200 });
  });

  it("a socket without a seat, or with one that is taken, is turned away", async () => {
    const seat = (await player.ask("/api/seats", { room: "zoo" })).body;
    const base = `${server.url.replace("http", "ws")}/${seat.processId}`;
    const paths = [`${seat.roomId}?sessionId=guess`, `${seat.roomId}?sessionId=${room.sessionId}`, "constructor", ""];
    for (const path of paths) {
      const [error] = await once(new WebSocket(`${base}/${path}`), "error");
      expect(error.message).toContain("401");
    }
  });
});
