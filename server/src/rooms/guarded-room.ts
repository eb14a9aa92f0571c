import type { MessageType } from "@builazoo/shared/protocol/messages";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { type Client, ClientState, CloseCode, type MessageContext, Room } from "@colyseus/core";
import type { Limits } from "../accounts/limits.ts";
import { metrics } from "../host/metrics.ts";
import { refusalFor } from "../zoos/failures.ts";
import { holderOf, type SeatHolder, type Seating } from "./seating.ts";
import { BufferSharingSerializer } from "./state-buffers.ts";
import type { Table } from "./table-encoder.ts";

/** Well above the limit that gets a polite refusal: a client that floods past this is disconnected. */
const FLOOD_MESSAGES_PER_SECOND = 500;
/** Until a client confirms its seat, Colyseus keeps every message for it in memory. */
const CONFIRM_WITHIN_MS = 10_000;

export interface Guards {
  readonly limits: Limits;
  readonly seating: Seating;
}

type Handler = (holder: SeatHolder, message: unknown) => Reply | Promise<Reply>;

/** A room whose every message is counted and answered, and whose handlers cannot throw past it. */
export abstract class GuardedRoom<State extends object> extends Room<{ state: State }> {
  /** Changes are sent as they happen. Without a rate, Colyseus would start a timer at 60 Hz. */
  override patchRate = 60_000;
  override maxMessagesPerSecond = FLOOD_MESSAGES_PER_SECOND;
  override seatReservationTimeout = CONFIRM_WITHIN_MS / 1000;
  /** The maps of its state that are kept as tables. */
  protected readonly tables: readonly Table[] = [];
  private readonly answering = new Set<Promise<Reply>>();
  private guards: Guards | undefined;

  /** Colyseus calls this with its own as soon as there is a state. */
  override setSerializer(): void {
    super.setSerializer(new BufferSharingSerializer(this.tables));
  }

  /** The token that reserved the seat may have been revoked since. */
  override async onAuth(client: Client): Promise<boolean> {
    return (await this.guards?.seating.admits(holderOf(client))) ?? false;
  }

  override onJoin(client: Client): void {
    // Counted again, since any number of its seats may have been reserved while it had room.
    if (this.guards?.seating.isFull(holderOf(client).zooId)) client.leave(CloseCode.WITH_ERROR, "too_many_seats");
    else this.guards?.seating.add(client);
    // Not on the room's clock, which moves only with a patch or a message.
    setTimeout(() => {
      if (client.state === ClientState.JOINING) client.leave(CloseCode.WITH_ERROR);
    }, CONFIRM_WITHIN_MS).unref();
  }

  override onLeave(client: Client): void {
    this.guards?.seating.remove(client);
  }

  protected serve(guards: Guards, handlers: Readonly<Partial<Record<MessageType, Handler>>>): void {
    this.guards = guards;
    const answer = async (client: Client, handler: Handler, message: unknown): Promise<Reply> => {
      await guards.limits.actions.count(holderOf(client).zooId);
      return handler(holderOf(client), message);
    };
    for (const [type, handler] of Object.entries(handlers)) {
      this.onMessage(type, (client: Client, message: unknown, context: MessageContext) =>
        this.deliver(client, answer(client, handler, message), context.id !== undefined),
      );
    }
    const unknownType: Handler = () => refuse("invalid_request", `Send one of: ${Object.keys(handlers).join(", ")}.`);
    // Colyseus itself rejects a request of an unknown type, with its error `no_handler`.
    this.onMessage("*", (client: Client) => this.deliver(client, answer(client, unknownType, undefined), false));
  }

  /** Resolves once the messages that have come so far have been acted on. */
  protected async allAnswered(): Promise<void> {
    await Promise.all(this.answering);
  }

  /** Lets the replies under way go out first, so that their senders learn why. */
  protected async closeAfterReplies(code: number): Promise<void> {
    await this.allAnswered();
    await new Promise(setImmediate);
    await this.disconnect(code);
  }

  /** A request gets its reply back. A plain message expects none, so only a refusal is sent, as `refusal`. */
  private async deliver(client: Client, answer: Promise<Reply>, isRequest: boolean): Promise<Reply> {
    // Colyseus counts a flood by the room's clock, which would stand still while there is no patch to send.
    this.clock.tick();
    const settled = answer.catch(refusalFor);
    this.answering.add(settled);
    const reply = await settled;
    this.answering.delete(settled);
    if (!reply.ok) metrics.refusals.inc({ via: "room", code: reply.code });
    if (!isRequest && !reply.ok) client.send("refusal", reply);
    return reply;
  }
}
