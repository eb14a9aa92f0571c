import { setTimeout as sleep } from "node:timers/promises";
import type { Caller } from "./caller.ts";
import { messageFrame, type RawSeat, rawConnection, rawSeat, signUp } from "./raw-clients.ts";

/** Keeps at a server until the signal. */
export type Pressure = (caller: Caller, signal: AbortSignal) => Promise<unknown>;

const REFUSED_PAUSE_MS = 50;

/** Several loops, each of which starts again as soon as it is refused or cut. */
function endlessly(
  loops: number,
  act: (caller: Caller, token: string, until: Promise<unknown>) => Promise<unknown>,
): Pressure {
  return async (caller, signal) => {
    const { token } = await signUp(caller);
    const until = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const loop = async (): Promise<void> => {
      while (!signal.aborted) await act(caller, token, until).catch(() => sleep(REFUSED_PAUSE_MS));
    };
    await Promise.all(Array.from({ length: loops }, loop));
  };
}

function onSockets(loops: number, misbehave: (seat: RawSeat) => void): Pressure {
  return endlessly(loops, async (caller, token, until) => {
    const seat = await rawSeat(caller, await caller.reserve(token, { room: "zoo" }));
    const timer = setInterval(misbehave, 100, seat);
    await Promise.race([seat.closed, until]);
    clearInterval(timer);
    seat.socket.terminate();
  });
}

function onConnections(loops: number, bytes: string): Pressure {
  return endlessly(loops, async (caller, _token, until) => {
    const { socket, closed } = await rawConnection(caller, bytes);
    await Promise.race([closed, until]);
    socket.destroy();
  });
}

const TOUCH = messageFrame("touch");

export const PRESSURES: Readonly<Record<string, Pressure>> = {
  "A flood of requests on 16 connections": endlessly(16, (caller, token) =>
    caller.call({ method: "POST", path: "/api/commands", token, body: "{}" }),
  ),
  "A flood of messages, joining again when cut": onSockets(1, ({ socket }) => {
    for (let count = 0; count < 2000; count++) socket.send(TOUCH);
  }),
  "Seats that are never taken": endlessly(4, (caller, token) => caller.reserve(token, { room: "world" })),
  "500 requests that are never finished": onConnections(500, "GET /healthz HTTP/1.1\r\nHost: z"),
  "30 sockets that answer pings unread, and read nothing": onSockets(30, ({ socket }) => {
    socket.pause();
    socket.pong();
    socket.ping(Buffer.alloc(125));
  }),
};
