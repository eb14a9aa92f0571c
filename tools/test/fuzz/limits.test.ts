import { once } from "node:events";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { createLimits } from "../../../server/src/accounts/limits.ts";
import { guardSocket } from "../../../server/src/rooms/socket-guard.ts";
import { hasPostgres } from "../../../server/test/support/storage.ts";
import { openArena } from "../../fuzz/arena.ts";
import { LIMITS, stageForLimits } from "../../fuzz/limits.ts";

describe.skipIf(!hasPostgres)("past a limit", () => {
  let proxied;
  let direct;
  /** Those on time all run meanwhile. */
  let waits;
  const exceed = async (limit) => String(await (await limit.approach(limit.isDirect ? direct : proxied))());

  beforeAll(async () => {
    const template = await stageForLimits(inject("postgresUrl"));
    proxied = await openArena(template, { BOTS: "0" });
    direct = await openArena(template, { BOTS: "0", TRUST_PROXY: "0" });
    waits = new Map(LIMITS.filter(({ seconds }) => seconds).map((limit) => [limit, exceed(limit)]));
  });
  afterAll(() => Promise.all([proxied.close(), direct.close()]));

  it.each(LIMITS)("$limit: $outcome", async (limit) => {
    expect(await (waits.get(limit) ?? exceed(limit))).toBe(limit.outcome);
  });

  it("the game goes on, and has logged no error", async () => {
    for (const { caller, server } of [proxied, direct]) {
      await expect.poll(() => caller.call({ method: "GET", path: "/healthz" })).toMatchObject({ status: 200 });
      expect(server.complaints()).toBe("");
    }
  });
});

it("a sender is a flooder from twice its limit", async () => {
  const { signups } = createLimits(2);
  const outcomes = [];
  for (let count = 0; count < 5; count++) outcomes.push(await signups.count("a").catch(({ isFlood }) => isFlood));
  expect(outcomes).toEqual([undefined, undefined, false, false, true]);
});

describe("a socket whose client reads nothing", () => {
  async function connect() {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`).on("error", () => {});
    const [[socket, request]] = await Promise.all([once(server, "connection"), once(client, "open")]);
    onTestFinished(() => {
      client.terminate();
      server.close();
    });
    guardSocket(socket, request.socket);
    client.pause();
    return { client, socket, wire: request.socket };
  }

  it("is cut once 1 MB waits for it, though it pretends to answer pings", async () => {
    const { client, socket } = await connect();
    client.pong();
    await once(socket, "pong");
    while (socket.bufferedAmount <= 2 ** 20) socket.send(Buffer.alloc(2 ** 18));
    client.pong();
    expect((await once(socket, "close"))[0]).toBe(1006);
  });

  it("is no longer listened to once it has been dismissed", async () => {
    const { client, socket, wire } = await connect();
    const heard = [];
    socket.on("message", (frame) => heard.push(String(frame)));
    client.send("before");
    await once(wire, "data");
    socket.close();
    client.send("after");
    client.resume();
    await once(socket, "close");
    expect(heard).toEqual(["before"]);
  });
});
