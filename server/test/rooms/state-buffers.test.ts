import { on, once } from "node:events";
import { ZooState } from "@builazoo/shared/protocol/synced";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { BufferSharingSerializer, copyBeforeSending } from "../../src/rooms/state-buffers.ts";

function serializerOf(name) {
  const serializer = new BufferSharingSerializer();
  serializer.reset(new ZooState({ name }));
  return serializer;
}

it("a socket that is behind gets its own zoo, though another has since been encoded in the same buffer", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  copyBeforeSending(socket);
  client.pause();
  const filler = Buffer.alloc(2 ** 18);
  while (socket.bufferedAmount === 0) socket.send(filler);

  const [own, other] = [serializerOf("Own zoo"), serializerOf("Another")];
  socket.send(own.getFullState());
  other.getFullState();
  socket.send(own.getFullState());
  other.getFullState();

  const states = [];
  const frames = on(client, "message");
  client.resume();
  for await (const [frame] of frames) if (frame.length < filler.length && states.push(String(frame)) === 2) break;
  expect(states).toEqual(Array(2).fill(expect.stringContaining("Own zoo")));
});
