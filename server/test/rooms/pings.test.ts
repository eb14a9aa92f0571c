import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { keepPinging } from "../../src/rooms/pings.ts";

it("cuts a socket within 9 seconds of its last answer, and keeps one that answers", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers();
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  keepPinging(server);
  const connect = async (autoPong) => {
    const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong });
    return (await Promise.all([once(server, "connection"), once(client, "open")]))[0][0];
  };
  const [answering, silent] = [await connect(true), await connect(false)];

  const states = [];
  for (let round = 0; round < 4; round++) {
    vi.advanceTimersByTime(3000);
    await once(answering, "pong");
    states.push(silent.readyState === WebSocket.OPEN);
  }
  expect([states, answering.readyState]).toEqual([[true, true, false, false], WebSocket.OPEN]);
});
