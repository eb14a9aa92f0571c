import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Reply } from "@builazoo/shared/protocol/replies";
import type { WebSocket } from "ws";
import { furnishCrowded } from "../staging/furnishings.ts";
import { type Arena, stageTemplate, type Template } from "./arena.ts";
import type { Caller } from "./caller.ts";
import { Player } from "./player.ts";
import { messageFrame, newRawSeat, rawConnection, rawSeat, signUp } from "./raw-clients.ts";

export interface Limit {
  readonly limit: string;
  /** What going past it must come to. */
  readonly outcome: string;
  /** Of a limit on time. */
  readonly seconds?: number;
  /** Of a limit that is for a server with no proxy before it. It uses up its server's address. */
  readonly isDirect?: true;
  /** Goes up to the limit, and gives the step that goes past it. */
  approach(arena: Arena): Promise<() => Promise<string | number>>;
}

const MOST_ANIMALS = 140;
const CUT = 1006;
const GET = "GET /healthz HTTP/1.1\r\nHost: zoo\r\n";

/** Its one zoo is full. */
export function stageForLimits(clusterUrl: string): Promise<Template> {
  return stageTemplate(clusterUrl, [(zoo) => furnishCrowded(zoo, MOST_ANIMALS)]);
}

const codeOf = (reply: unknown): string => {
  const parsed = Reply.parse(reply);
  return parsed.ok ? "accepted" : parsed.code;
};
const statusIn = (heard: unknown): string => /^HTTP\/1.1 (\d+)/.exec(String(heard))?.[1] ?? "cut";
const times = <Item>(length: number, make: () => Promise<Item>): Promise<Item[]> =>
  Promise.all(Array.from({ length }, make));

async function post(caller: Caller, token: string | undefined, body: string, path = "/api/commands"): Promise<string> {
  return codeOf({ ok: true, ...JSON.parse((await caller.call({ method: "POST", path, token, body })).text) });
}

function overHttp(limit: string, outcome: string, bytes: string): Limit {
  return {
    limit,
    outcome,
    async approach({ caller }) {
      const { socket } = await rawConnection(caller);
      return async () => {
        socket.write(bytes);
        const heard = await new Promise((resolve) => socket.once("data", resolve).once("close", resolve));
        socket.destroy();
        return statusIn(heard);
      };
    },
  };
}

function overSocket(limit: string, closeCode: number, send: (socket: WebSocket) => void): Limit {
  return {
    limit,
    outcome: String(closeCode),
    async approach({ caller }) {
      const { socket, closed } = await newRawSeat(caller);
      return () => {
        send(socket);
        return closed;
      };
    },
  };
}

/** Sends until it is told to wait, however slow the machine, and then once more. */
function byRate(limit: string, volley: number, path: string, body: string): Limit {
  return {
    limit,
    outcome: "too_frequent",
    async approach({ caller }) {
      const { token } = await signUp(caller);
      const send = (): Promise<string> => post(caller, token, body, path);
      const untilRefused = async (count: number, triesLeft: number): Promise<string> => {
        if ((await times(count, send)).includes("too_frequent")) return "too_frequent";
        return triesLeft > 0 ? untilRefused(volley, triesLeft - 1) : "never refused";
      };
      await untilRefused(volley, 20);
      return () => untilRefused(1, 20);
    },
  };
}

export const LIMITS: readonly Limit[] = [
  overHttp(
    "A body of 4 KB",
    "413",
    "POST /api/guests HTTP/1.1\r\nHost: zoo\r\nContent-Type: application/json\r\nContent-Length: 1000000000\r\n\r\n{",
  ),
  overHttp("Headers of 16 KB", "431", `${GET}Cookie: ${"x".repeat(17_000)}\r\n\r\n`),
  overHttp("8 requests under way on a connection", "cut", `${GET}\r\n`.repeat(500)),
  {
    limit: "Nesting, in a body",
    outcome: "invalid_request",
    approach:
      async ({ caller }) =>
      () =>
        post(caller, undefined, `${"[".repeat(2000)}${"]".repeat(2000)}`, "/api/guests"),
  },
  overSocket("Nesting, in a message", 4002, (socket) => socket.send(messageFrame("command", "91".repeat(60_000)))),
  overSocket("A message of 64 KB", 1009, (socket) => socket.send(Buffer.alloc(65 * 1024))),
  overSocket("A message type that is no short text", 1007, (socket) => socket.send(Buffer.from("0da2ffff", "hex"))),
  overSocket("1,000 frames a second", CUT, (socket) => {
    for (let count = 0; count < 5000; count++) socket.ping();
  }),
  overSocket("256 KB a second", CUT, (socket) => {
    for (let count = 0; count < 40; count++) socket.send(Buffer.alloc(60_000));
  }),
  byRate("150 requests in 3 s for a zoo", 151, "/api/commands", "{}"),
  byRate("40 seats in 10 s", 41, "/api/seats", '{"room": "zoo"}'),
  {
    limit: "32 sockets for a zoo, all reserved first",
    outcome: "4002",
    async approach({ caller }) {
      const { token } = await signUp(caller);
      const [last, ...seats] = await times(33, () => caller.reserve(token, { room: "zoo" }));
      await Promise.all(seats.map((seat) => rawSeat(caller, seat)));
      return async () => (await rawSeat(caller, last)).closed;
    },
  },
  {
    limit: "1,000 connections for an address",
    outcome: "cut",
    isDirect: true,
    async approach({ caller }) {
      // In volleys, which the listener's backlog can hold.
      for (let count = 0; count < 10; count++) await times(100, () => rawConnection(caller));
      return async () => statusIn(await (await rawConnection(caller, `${GET}Connection: close\r\n\r\n`)).closed);
    },
  },
  {
    limit: `${MOST_ANIMALS} animals on the largest plot`,
    outcome: "zoo_full",
    async approach({ caller, guests: [full] }) {
      const order = (): Promise<string> =>
        post(
          caller,
          full?.token,
          JSON.stringify({ id: randomUUID(), type: "post_wanted", species: "lion", price: 12 }),
        );
      await order();
      return order;
    },
  },
  {
    limit: "A viewport of 6,000 a side",
    outcome: "invalid_request",
    async approach({ caller }) {
      const room = await new Player(caller, await signUp(caller)).join("world");
      return async () => codeOf(await room?.request("look", { x: 0, y: 0, width: 6001, height: 1 }));
    },
  },

  { ...overHttp("10 s to begin a request", "408", ""), seconds: 10 },
  { ...overHttp("10 s to finish the headers", "408", GET), seconds: 10 },
  {
    ...overHttp(
      "10 s to finish the body",
      "408",
      "POST /api/guests HTTP/1.1\r\nHost: zoo\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{",
    ),
    seconds: 10,
  },
  {
    limit: "10 s to take a seat",
    outcome: "Unexpected server response: 401",
    seconds: 10,
    async approach({ caller }) {
      const seat = await caller.reserve((await signUp(caller)).token, { room: "world" });
      return () =>
        sleep(11_000)
          .then(() => rawSeat(caller, seat))
          .then(
            () => "seated",
            (error: Error) => error.message,
          );
    },
  },
  {
    limit: "10 s to confirm a seat",
    outcome: "4002",
    seconds: 10,
    async approach({ caller }) {
      const { closed } = await newRawSeat(caller, false);
      return () => closed;
    },
  },
  {
    ...overSocket("9 s without reading", CUT, (socket) => {
      socket.pause();
      // Only a write tells a socket that reads nothing of its end.
      const probe = setInterval(() => socket.ping(), 200);
      socket.once("close", () => clearInterval(probe));
    }),
    seconds: 9,
  },
];
