import type { Command, CommandType, Intention } from "@builazoo/shared/protocol/commands";
import { isUndecided, type RefusalCode, refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { ZooState } from "@builazoo/shared/protocol/synced";
import { signal } from "@preact/signals";
import { v4 as randomId } from "uuid";
import { Listeners } from "../listeners.ts";
import type { Link } from "./link.ts";
import { pauseAfter } from "./pause.ts";
import type { Batch, QueueStorage } from "./queue-storage.ts";

/** A day less than the server remembers an id. After that, a command that it had carried out could happen again. */
const LONGEST_WAIT_MS = 6 * 24 * 60 * 60 * 1000;
/** These are about what is on the screen now, so they end with the page. */
const UNKEPT: readonly CommandType[] = ["hold_offer", "release_hold", "dismiss_report"];

/** Why a command was not carried out, or may not have been. */
export type Setback = RefusalCode | "too_old";

/**
 * Sends commands in order, each under one id however often it must be repeated, so that each happens once. With a
 * storage, it also sends those that a closed page or another tab of the same zoo has left unanswered.
 */
export class Outbox {
  readonly pending = signal<readonly Command[]>([]);
  private readonly replyListeners = new Listeners<[command: Command, reply: Reply]>();
  readonly onReply = this.replyListeners.add;
  private readonly setbackListeners = new Listeners<[setback: Setback]>();
  /** For what no caller hears of: the refusal of another page's command, and any command that is given up. */
  readonly onSetback = this.setbackListeners.add;
  private readonly queue = new Map<string, Batch>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly link: Link<ZooState>,
    private readonly storage?: QueueStorage,
  ) {
    link.status.subscribe(() => this.takeOverStored());
  }

  get isConnected(): boolean {
    return this.link.status.peek() === "open";
  }

  send(intention: Intention): Promise<Reply> {
    return this.sendInTurn([intention]);
  }

  /** Stops at the first refusal, and gives the last reply. */
  sendInTurn(intentions: readonly Intention[]): Promise<Reply> {
    this.takeOverStored();
    // After all that waits, even within one millisecond or if the clock was set back.
    const queued_at = Math.max(Date.now(), ...[...this.queue.values()].map((batch) => batch.queued_at + 1));
    // Not `crypto.randomUUID`, which a page lacks when it is served without TLS, as on a home network.
    const commands = intentions.map((intention): Command => ({ id: randomId(), ...intention }));
    const batch = { id: randomId(), queued_at, commands };
    if (!commands.some(({ type }) => UNKEPT.includes(type))) this.storage?.add(batch);
    return this.enqueue(batch).then((outcome) => outcome ?? refuse("database_unavailable"));
  }

  /** Another tab may be sending them too. That does no harm, since the server repeats its replies. */
  private takeOverStored(): void {
    if (this.link.isEnded) return;
    for (const batch of this.storage?.read() ?? []) {
      if (this.queue.has(batch.id)) continue;
      void this.enqueue(batch).then((reply) => {
        if (reply && !reply.ok && !this.link.isEnded) this.setbackListeners.tell(reply.code);
      });
    }
  }

  /** Gives undefined for a batch that has waited too long. */
  private enqueue(batch: Batch): Promise<Reply | undefined> {
    this.queue.set(batch.id, batch);
    this.pending.value = [...this.pending.peek(), ...batch.commands];
    const delivery = this.last.then(() => this.deliverBatch(batch));
    this.last = delivery;
    return delivery;
  }

  private async deliverBatch(batch: Batch): Promise<Reply | undefined> {
    let reply: Reply | undefined = { ok: true };
    for (const command of batch.commands) {
      reply = await this.deliver(command, batch.queued_at + LONGEST_WAIT_MS);
      if (reply) this.replyListeners.tell(command, reply);
      if (!reply?.ok) break;
      this.forget([command]);
    }
    this.forget(batch.commands);
    this.queue.delete(batch.id);
    // What a closed link leaves unanswered stays stored, for when this zoo is next opened here.
    if (!reply && this.link.isEnded) return refuse("unauthorized");
    this.storage?.remove(batch);
    if (!reply) this.setbackListeners.tell("too_old");
    return reply;
  }

  /** Undefined if the link ends or the deadline passes first. */
  private async deliver(command: Command, deadline: number): Promise<Reply | undefined> {
    for (let failures = 0; !this.link.isEnded && Date.now() < deadline; failures++) {
      const reply = await this.link.request("command", command);
      if (reply && isVerdict(reply)) return reply;
      await pauseAfter(failures);
    }
    return undefined;
  }

  private forget(commands: readonly Command[]): void {
    this.pending.value = this.pending.peek().filter((command) => !commands.includes(command));
  }
}

/** A rate limit is no verdict: it says nothing of an earlier try whose answer was lost. */
function isVerdict(reply: Reply): boolean {
  return reply.ok || !(isUndecided(reply) || reply.code === "too_frequent");
}
