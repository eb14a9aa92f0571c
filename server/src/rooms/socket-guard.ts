import { isUtf8 } from "node:buffer";
import type { Duplex } from "node:stream";
import { Protocol } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import type { WebSocket } from "ws";

/** Twice the room's own limit on messages, which closes politely but sees neither pings nor what follows a close. */
const MOST_FRAMES_PER_SECOND = 1000;
const MOST_BYTES_PER_SECOND = 256 * 1024;
/** Four times the state of the fullest zoo. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const INVALID_FRAME = 1007;
/** Of a frame's first byte. */
const CODE_BITS = 0b11111;
const CODES_WITH_TYPES: readonly number[] = [Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, Protocol.ROOM_REQUEST];
/** MessagePack's "fixstr". */
const SHORT_TEXT = { mark: 0xa0, longest: 31 };
const FRAME_EVENTS: readonly (string | symbol)[] = ["message", "ping", "pong"];

/** Cuts a client that floods or does not read, and keeps a bad frame from harming more than its own socket. */
export function guardSocket(socket: WebSocket, wire: Duplex): void {
  const isTooManyBytes = meter(MOST_BYTES_PER_SECOND);
  wire.on("data", (chunk: Buffer) => {
    if (isTooManyBytes(chunk.length)) socket.terminate();
  });

  const isTooManyFrames = meter(MOST_FRAMES_PER_SECOND);
  const emit = socket.emit.bind(socket);
  socket.emit = (event: string | symbol, ...details: unknown[]): boolean => {
    if (!FRAME_EVENTS.includes(event)) return emit(event, ...details);
    if (isTooManyFrames(1) || socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    // A dismissed client could otherwise play on, by never answering the close.
    if (socket.readyState !== socket.OPEN) return true;
    // Colyseus reads a frame's header outside any `try`, so a truncated one could otherwise end the process.
    try {
      if (event !== "message" || hasPlainType(details[0] as Buffer)) return emit(event, ...details);
    } catch {}
    socket.close(INVALID_FRAME, "invalid_request");
    return true;
  };
}

/** A number or a short text. Colyseus's decoder prints to the console for every text that is not UTF-8. */
function hasPlainType(frame: Buffer): boolean {
  const code = (frame[0] ?? 0) & CODE_BITS;
  if (!CODES_WITH_TYPES.includes(code)) return true;
  const place = { offset: 1 };
  if (code === Protocol.ROOM_REQUEST) decode.number(frame, place);
  if (!decode.stringCheck(frame, place)) return true;
  const length = (frame[place.offset++] ?? 0) - SHORT_TEXT.mark;
  return length <= SHORT_TEXT.longest && isUtf8(frame.subarray(place.offset, place.offset + length));
}

/** Adds up amounts, and says when those of one second come to more than `most`. */
function meter(most: number): (amount: number) => boolean {
  let total = 0;
  let resetsAt = 0;
  return (amount) => {
    const now = performance.now();
    if (now >= resetsAt) [total, resetsAt] = [0, now + 1000];
    total += amount;
    return total > most;
  };
}
