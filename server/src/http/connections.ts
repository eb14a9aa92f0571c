import { createServer, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { Settings } from "../host/settings.ts";
import { networkOf } from "./network.ts";

const SEND_WITHIN_MS = 10_000;
/** With no byte either way. Longer than the longest query of an admin. */
const STALLED_AFTER_MS = 90_000;
/**
 * Between requests, when the two limits above do not apply. A proxy must be the first to close, or it may send a
 * request just as the server hangs up. Caddy waits 2 minutes, and Google's load balancers 10.
 */
const IDLE_AFTER_MS = 620_000;
const MOST_CONNECTIONS_PER_ADDRESS = 1000;
/** Browsers and proxies send one at a time. Node would start on any number, and keep every answer in memory. */
const MOST_PIPELINED_REQUESTS = 8;

/** A server whose connections can be neither hoarded nor left hanging. */
export function createGuardedServer({ TRUST_PROXY }: Pick<Settings, "TRUST_PROXY">): Server {
  const server = createServer({
    headersTimeout: SEND_WITHIN_MS,
    requestTimeout: SEND_WITHIN_MS,
    keepAliveTimeout: IDLE_AFTER_MS,
    connectionsCheckingInterval: 1000,
  });
  server.timeout = STALLED_AFTER_MS;
  // Behind a proxy, every connection is the proxy's.
  if (TRUST_PROXY === 0) limitByAddress(server);
  return server;
}

/** Cuts a connection that has too many requests under way. */
export function withoutPipelining(answer: RequestListener): RequestListener {
  const underWay = new WeakMap<Socket, number>();
  return (request, response) => {
    const { socket } = request;
    const count = (change: number): number => {
      const total = (underWay.get(socket) ?? 0) + change;
      underWay.set(socket, total);
      return total;
    };
    if (count(+1) > MOST_PIPELINED_REQUESTS) return void socket.destroy();
    response.once("finish", () => count(-1));
    answer(request, response);
  };
}

/** A room's socket stops counting here, since it counts as one of its zoo's. */
function limitByAddress(server: Server): void {
  const counts = new Map<string, number>();
  const addresses = new WeakMap<Duplex, string>();
  const forget = (socket: Duplex): void => {
    const address = addresses.get(socket);
    if (address === undefined) return;
    addresses.delete(socket);
    const left = (counts.get(address) ?? 1) - 1;
    if (left === 0) counts.delete(address);
    else counts.set(address, left);
  };
  server.on("connection", (socket: Socket) => {
    const address = networkOf(socket.remoteAddress);
    const count = counts.get(address) ?? 0;
    if (count >= MOST_CONNECTIONS_PER_ADDRESS) return void socket.destroy();
    counts.set(address, count + 1);
    addresses.set(socket, address);
    socket.once("close", () => forget(socket));
  });
  server.on("upgrade", (_request, socket) => forget(socket));
}
