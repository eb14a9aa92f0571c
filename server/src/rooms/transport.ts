import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { LocalDriver, LocalPresence, matchMaker, Room } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Redis } from "ioredis";
import type { WebSocket } from "ws";
import { log, logFailure } from "../host/log.ts";
import { keepPinging } from "./pings.ts";
import { guardSocket } from "./socket-guard.ts";
import { copyBeforeSending } from "./state-buffers.ts";

/** A longer message closes its socket with code 1009, before it is read. */
const LONGEST_MESSAGE_BYTES = 64 * 1024;
const COMPLAINT_PAUSE_MS = 1000;
const LONGEST_COMPLAINT = 500;

const SEAT_URL = /^\/[\w-]+\/(?<roomId>[\w-]+)\?sessionId=(?<sessionId>[\w-]+)(&skipHandshake=1)?$/;

class GuardedTransport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: LONGEST_MESSAGE_BYTES, pingInterval: 0 });
    keepPinging(this.wss);
    this.wss.prependListener("connection", (socket: WebSocket, request: IncomingMessage) => {
      guardSocket(socket, request.socket);
      copyBeforeSending(socket);
      sendTogether(socket, request.socket);
    });
  }

  terminateClients(): void {
    for (const socket of this.wss.clients) socket.terminate();
  }
}

/** A command's patch, events and reply are sent within one turn of the event loop, and so share one write. */
function sendTogether(socket: WebSocket, wire: Duplex): void {
  const send = socket.send.bind(socket);
  socket.send = (...frame: unknown[]): void => {
    wire.cork();
    process.nextTick(() => wire.uncork());
    Reflect.apply(send, socket, frame);
  };
}

/** Colyseus prints a stack for each frame that it cannot decode, which a client could fill a disk with. */
function quietenColyseus(): void {
  let quietUntil = 0;
  const complain = (detail: unknown): void => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + COMPLAINT_PAUSE_MS;
    log.warn({ detail: String(detail).slice(0, LONGEST_COMPLAINT) }, "Colyseus met an error");
  };
  const ignore = (): void => {};
  setLogger({ error: complain, warn: complain, info: ignore, debug: ignore, trace: ignore });
}

function holdsSeat({ url }: IncomingMessage): boolean {
  const { roomId = "", sessionId = "" } = SEAT_URL.exec(url ?? "")?.groups ?? {};
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

/**
 * Serves rooms on an HTTP server, to sockets that come with a reserved seat and to no others.
 * Colyseus's `Server` is left out, since it would also answer matchmaking and CORS for anyone. Returns what stops it.
 */
export async function serveRooms(server: Server, redis?: Redis): Promise<() => Promise<void>> {
  quietenColyseus();
  const presence = redis ? new (await import("@colyseus/redis-presence")).RedisPresence(redis) : new LocalPresence();
  // No other process looks for this one's rooms. Listed in Redis, one that empties during an outage is never disposed of.
  await matchMaker.setup(presence, new LocalDriver());
  await matchMaker.accept();

  const admitted = new WeakSet<IncomingMessage>();
  server.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
    if (holdsSeat(request)) {
      admitted.add(request);
      return;
    }
    socket.on("error", () => {});
    socket.end("HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n", () => socket.destroy());
  });
  const transport = new GuardedTransport();
  transport.attachToServer(server, { filter: (request) => admitted.has(request) });

  return async () => {
    // It fails without Redis, and the zoos have yet to be stored.
    await matchMaker.gracefullyShutdown().catch((error: unknown) => logFailure(error, "Closing the rooms failed"));
    transport.terminateClients();
    transport.shutdown();
  };
}
