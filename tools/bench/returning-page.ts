import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { Seat } from "@builazoo/shared/protocol/requests";
import { Protocol } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { ANSWER_TIMEOUT_MS } from "../../client/src/net/api.ts";
import { HEARTBEAT_MS } from "../../client/src/net/heartbeat.ts";
import { JOIN_TIMEOUT_MS } from "../../client/src/net/link.ts";
import { pauseAfter } from "../../client/src/net/pause.ts";
import { headersOf } from "./clients.ts";
import type { Owner } from "./stage.ts";

/**
 * Keeps a seat in its owner's zoo as the page's `Link` does, with the same pauses, time limits and heartbeat.
 * It decodes nothing: thousands of pages would do that on their own machines, and here it would starve the server.
 */
export class ReturningPage {
  /** Whether it has its zoo's state, on a socket that is open. */
  isSeated = false;
  failedTries = 0;
  private socket: WebSocket | undefined;
  private isClosed = false;

  constructor(
    private readonly url: string,
    private readonly owner: Owner,
  ) {
    void this.stayConnected();
  }

  close(): void {
    this.isClosed = true;
    this.socket?.terminate();
  }

  private async stayConnected(): Promise<void> {
    for (let failures = 0; !this.isClosed; failures++) {
      await this.reserveSeat()
        .then((seat) => this.sit(seat))
        .catch(() => {});
      if (this.isSeated) failures = 0;
      else this.failedTries++;
      this.isSeated = false;
      await pauseAfter(failures);
    }
  }

  private async reserveSeat(): Promise<Seat> {
    const options = { method: "POST", headers: headersOf(this.owner), timeout: ANSWER_TIMEOUT_MS };
    const asking = request(`${this.url}/api/seats`, options).end(JSON.stringify({ room: "zoo" }));
    asking.on("timeout", () => asking.destroy()).on("error", () => {});
    const [answer] = await once(asking, "response");
    return Seat.parse(await json(answer));
  }

  /** Until the socket closes. */
  private async sit({ processId, roomId, sessionId }: Seat): Promise<void> {
    if (this.isClosed) return;
    const socket = new WebSocket(`${this.url}/${processId}/${roomId}?sessionId=${sessionId}&skipHandshake=1`);
    this.socket = socket;
    let timer = setTimeout(() => socket.terminate(), JOIN_TIMEOUT_MS);
    let isAnswered = true;
    const beat = (): void => {
      if (isAnswered) socket.send(Uint8Array.of(Protocol.PING));
      else socket.terminate();
      isAnswered = false;
    };
    socket.on("message", ([code]: Buffer) => {
      if (code === Protocol.ROOM_STATE) this.isSeated = true;
      if (code === Protocol.PING) isAnswered = true;
      if (code !== Protocol.JOIN_ROOM) return;
      socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      clearTimeout(timer);
      timer = setInterval(beat, HEARTBEAT_MS);
    });
    await once(socket, "close").finally(() => clearTimeout(timer));
  }
}
