import { randomUUID } from "node:crypto";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { Reply } from "@builazoo/shared/protocol/replies";
import { Seat, type SeatRequest } from "@builazoo/shared/protocol/requests";
import { Client, type Room } from "@colyseus/sdk";
import PQueue from "p-queue";
import type { WebSocket } from "ws";
import type { Owner } from "./stage.ts";

/** Enough to keep a server at its greatest load. */
export const COMMANDS_AT_ONCE = 40;

export interface Seated {
  readonly room: Room;
  /** Of all messages so far, with their WebSocket headers. */
  bytes: number;
}

/** Each owner comes from an address of its own, as the game's limits expect. */
export function headersOf({ token, site }: Owner): Record<string, string> {
  return {
    Authorization: `Bearer ${token}`,
    "Content-Type": "application/json",
    "X-Forwarded-For": `10.0.${site >> 8}.${site & 255}`,
  };
}

export async function call(url: string, path: string, owner: Owner, body?: unknown): Promise<string> {
  const answer = await fetch(url + path, {
    method: body ? "POST" : "GET",
    headers: headersOf(owner),
    body: JSON.stringify(body),
  });
  const text = await answer.text();
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${text}`);
  return text;
}

export async function join(url: string, owner: Owner, request: SeatRequest = { room: "zoo" }): Promise<Seated> {
  return sitDown(url, await call(url, "/api/seats", owner, request));
}

/** Through the real SDK, which decodes every patch. It resolves once the state is there. */
export async function sitDown(url: string, seat: string): Promise<Seated> {
  const room = await new Client(url).consumeSeatReservation(Seat.parse(JSON.parse(seat)));
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  const seated = { room, bytes: 0 };
  const socket = Reflect.get(room.connection.transport, "ws") as WebSocket;
  socket.addEventListener("message", ({ data }) => {
    const { byteLength } = data as ArrayBuffer;
    seated.bytes += byteLength + (byteLength < 126 ? 2 : 4);
  });
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return seated;
}

/** Gives the milliseconds to its answer, which must be a yes. */
export async function command({ room }: Seated, intention: Intention): Promise<number> {
  const start = performance.now();
  const reply = Reply.parse(await room.request("command", { id: randomUUID(), ...intention }));
  if (!reply.ok) throw new Error(`${intention.type} was refused: ${reply.code}`);
  return performance.now() - start;
}

export function mapAtOnce<Item, Result>(
  concurrency: number,
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  return new PQueue({ concurrency }).addAll(items.map((item, index) => () => work(item, index)));
}

export function hangUp(seats: readonly Seated[]): void {
  for (const { room } of seats) {
    room.onLeave(() => {});
    room.connection.close();
  }
}
