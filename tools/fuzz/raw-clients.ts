import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { Guest, type Seat } from "@builazoo/shared/protocol/requests";
import { Protocol } from "@colyseus/sdk";
import { WebSocket } from "ws";
import type { Caller } from "./caller.ts";

// Clients that do what no browser or SDK would.

export interface RawConnection {
  readonly socket: Socket;
  /** Resolves with all that the server sent. */
  readonly closed: Promise<string>;
}

export async function rawConnection({ url }: Caller, bytes = ""): Promise<RawConnection> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on("error", () => {});
  let heard = "";
  socket.on("data", (chunk) => {
    heard += chunk;
  });
  const closed = new Promise<string>((resolve) => socket.once("close", () => resolve(heard)));
  await Promise.race([new Promise((resolve) => socket.once("connect", resolve)), closed]);
  socket.write(bytes);
  return { socket, closed };
}

export interface RawSeat {
  readonly socket: WebSocket;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
}

/** It fails if the socket is turned away. */
export async function rawSeat({ url }: Caller, seat: Seat | undefined, confirms = true): Promise<RawSeat> {
  if (!seat) throw new Error("No seat was given");
  const socket = new WebSocket(
    `${url.replace("http", "ws")}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
  );
  const closed = new Promise<number>((resolve) => socket.on("error", () => {}).once("close", resolve));
  const welcomed = new Promise((resolve) => socket.once("message", resolve));
  await once(socket, "open");
  await Promise.race([welcomed, closed]);
  if (confirms) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return { socket, closed };
}

export function messageFrame(type: string, payloadHex = ""): Buffer {
  return Buffer.concat([
    Uint8Array.of(Protocol.ROOM_DATA, 0xa0 | type.length),
    Buffer.from(type),
    Buffer.from(payloadHex, "hex"),
  ]);
}

export async function signUp(caller: Caller): Promise<Guest> {
  const { text } = await caller.call({ method: "POST", path: "/api/guests", body: '{"name": "Rude"}' });
  return Guest.parse(JSON.parse(text));
}

export async function newRawSeat(caller: Caller, confirms = true): Promise<RawSeat> {
  return rawSeat(caller, await caller.reserve((await signUp(caller)).token, { room: "zoo" }), confirms);
}
