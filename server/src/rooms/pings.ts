import type { WebSocket, WebSocketServer } from "ws";

const PING_PAUSE_MS = 3000;
const MOST_UNANSWERED_PINGS = 2;
const GROUPS = 12;

/**
 * Cuts the sockets that no longer answer, since a network that vanishes closes nothing. They are pinged group by group:
 * Colyseus would ping all in one go, and thousands of writes hold up the ticks that are due.
 */
export function keepPinging(server: WebSocketServer): void {
  const groups = Array.from({ length: GROUPS }, () => new Map<WebSocket, { unanswered: number }>());
  let [connections, turns] = [0, 0];

  server.on("connection", (socket) => {
    const [group, pings] = [groups[connections++ % GROUPS], { unanswered: 0 }];
    group?.set(socket, pings);
    socket.once("close", () => group?.delete(socket));
    socket.on("pong", () => {
      pings.unanswered = 0;
    });
  });

  const timer = setInterval(() => {
    for (const [socket, pings] of groups[turns++ % GROUPS] ?? []) {
      if (pings.unanswered++ < MOST_UNANSWERED_PINGS) socket.ping();
      else socket.terminate();
    }
  }, PING_PAUSE_MS / GROUPS).unref();
  server.once("close", () => clearInterval(timer));
}
