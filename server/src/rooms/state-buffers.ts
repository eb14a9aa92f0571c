import { type Client, Protocol, SchemaSerializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { WebSocket } from "ws";
import { type Table, TableEncoder } from "./table-encoder.ts";

// Past the end of a buffer, Colyseus sends zeros to a client that has a view, as an owner does. So the buffers must fit
// the fullest zoo, and a pair for each room would be most of its memory. Encoding is never interrupted, so all share one.

/** Four times the state of the fullest zoo. */
const BUFFER_BYTES = 1024 * 1024;
const [PATCH_BUFFER, WHOLE_STATE_BUFFER] = [new Uint8Array(BUFFER_BYTES), new Uint8Array(BUFFER_BYTES)];
WHOLE_STATE_BUFFER[0] = Protocol.ROOM_STATE;

/** The description of a kind of state, which is the same for all its rooms. */
const handshakes = new Map<unknown, Uint8Array>();

export class BufferSharingSerializer<State extends Schema> extends SchemaSerializer<State> {
  constructor(private readonly tables: readonly Table[] = []) {
    super();
  }

  override reset(state: State & Schema): void {
    this.encoder = new TableEncoder(state, this.tables);
    this.encoder.sharedBuffer = PATCH_BUFFER;
    this.fullEncodeBuffer = WHOLE_STATE_BUFFER;
    this.hasFilters = this.encoder.context.hasFilters;
    this.encodedViews = new Map();
  }

  override getFullState(client?: Client): Uint8Array {
    // Another room may have written over the last.
    this.needFullEncode = true;
    return super.getFullState(client);
  }

  override handshake(): Uint8Array {
    const kind = this.encoder.state.constructor;
    const handshake = handshakes.get(kind) ?? super.handshake();
    handshakes.set(kind, handshake);
    return handshake;
  }
}

/** A socket that is behind keeps what it is given until it can write it, and by then the buffer holds something else. */
export function copyBeforeSending(socket: WebSocket): void {
  const send = socket.send.bind(socket);
  socket.send = (frame: Uint8Array, ...rest: unknown[]): void => {
    const isShared = frame.buffer === PATCH_BUFFER.buffer || frame.buffer === WHOLE_STATE_BUFFER.buffer;
    Reflect.apply(send, socket, [isShared ? Buffer.from(frame) : frame, ...rest]);
  };
}
