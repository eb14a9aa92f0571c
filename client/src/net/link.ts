import { type RefusalCode, RefusalError } from "@builazoo/shared/protocol/refusals";
import { Reply } from "@builazoo/shared/protocol/replies";
import type { SeatRequest } from "@builazoo/shared/protocol/requests";
import type { Schema, ToJSON } from "@colyseus/schema";
import { Client, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { type Credentials, reserveSeat } from "./api.ts";
import { HEARTBEAT_MS, untilLost } from "./heartbeat.ts";
import { pauseAfter } from "./pause.ts";

/** Asking again would get the same answer. */
const FINAL_REFUSALS: readonly RefusalCode[] = ["unauthorized", "unknown_zoo", "banned"];
export const JOIN_TIMEOUT_MS = 10_000;

export type LinkStatus = "connecting" | "open" | "lost" | "refused" | "closed";

export interface LinkOptions<State extends Schema> {
  readonly credentials: Credentials;
  readonly seat: SeatRequest;
  readonly schema: new () => State;
  /** By the type of the server's message. */
  readonly onMessage?: Readonly<Record<string, (message: unknown) => void>>;
  readonly heartbeatMs?: number;
}

/** A seat in a room that outlives its sockets: whenever one is lost, it asks for a new seat. */
export class Link<State extends Schema> {
  /** A plain copy of the room's state. The last one stays while the link is lost. */
  readonly state = signal<ToJSON<State>>();
  readonly status = signal<LinkStatus>("connecting");
  /** Why, once the status is "refused". */
  refusal: RefusalCode | undefined;
  private room: Room<unknown, State> | undefined;

  constructor(private readonly options: LinkOptions<State>) {
    void this.stayConnected();
  }

  get isEnded(): boolean {
    return this.status.peek() === "closed" || this.status.peek() === "refused";
  }

  /** Undefined when no answer came, in which case the message may or may not have been acted on. */
  async request(type: string, message?: unknown): Promise<Reply | undefined> {
    if (this.status.peek() !== "open") return undefined;
    return Reply.safeParse(await this.room?.request(type, message).catch(() => undefined)).data;
  }

  close(): void {
    this.status.value = "closed";
    this.hangUp();
  }

  private async stayConnected(): Promise<void> {
    for (let failures = 0; !this.isEnded; failures++) {
      try {
        await this.sit(await this.join());
        failures = 0;
      } catch (error) {
        if (error instanceof RefusalError && FINAL_REFUSALS.includes(error.refusal.code)) {
          this.refusal = error.refusal.code;
          this.status.value = "refused";
        }
      }
      this.hangUp();
      if (this.isEnded) return;
      this.status.value = "lost";
      await pauseAfter(failures);
    }
  }

  private async join(): Promise<Room<unknown, State>> {
    const { credentials, seat, schema } = this.options;
    const reservation = await reserveSeat(credentials, seat);
    const joining = new Client(credentials.origin).consumeSeatReservation(reservation, schema);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error("The room did not answer"));
        joining.then((late) => late.leave()).catch(() => {});
      }, JOIN_TIMEOUT_MS);
      joining.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private async sit(room: Room<unknown, State>): Promise<void> {
    this.room = room;
    // The SDK would resume its old seat, which a restarted server has never heard of.
    room.reconnection.enabled = false;
    if (this.isEnded) return;

    for (const [type, handler] of Object.entries(this.options.onMessage ?? {})) room.onMessage(type, handler);
    room.onStateChange((state) => {
      if (this.room !== room) return;
      this.state.value = state.toJSON();
      this.status.value = "open";
    });
    await untilLost(room, this.options.heartbeatMs ?? HEARTBEAT_MS);
  }

  private hangUp(): void {
    this.room?.connection.close();
    this.room = undefined;
  }
}
