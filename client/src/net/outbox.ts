import type { Command, Intention } from "@builazoo/shared/protocol/commands";
import { isUndecided, refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { ZooState } from "@builazoo/shared/protocol/synced";
import { signal } from "@preact/signals";
import { v4 as randomId } from "uuid";
import { Listeners } from "../listeners.ts";
import type { Link } from "./link.ts";
import { pauseAfter } from "./pause.ts";

/** Sends commands in order, each under one id however often it must be repeated, so that each happens once. */
export class Outbox {
  readonly pending = signal<readonly Command[]>([]);
  private readonly listeners = new Listeners<[command: Command, reply: Reply]>();
  readonly onReply = this.listeners.add;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly link: Link<ZooState>) {}

  get isConnected(): boolean {
    return this.link.status.peek() === "open";
  }

  async send(intention: Intention): Promise<Reply> {
    // Not `crypto.randomUUID`, which a page lacks when it is served without TLS, as on a home network.
    const command: Command = { id: randomId(), ...intention };
    this.pending.value = [...this.pending.value, command];
    const delivery = this.last.then(() => this.deliver(command));
    this.last = delivery;
    const reply = await delivery;
    this.pending.value = this.pending.value.filter((other) => other !== command);
    this.listeners.tell(command, reply);
    return reply;
  }

  private async deliver(command: Command): Promise<Reply> {
    for (let failures = 0; !this.link.isEnded; failures++) {
      const reply = await this.link.request("command", command);
      if (reply && isVerdict(reply)) return reply;
      await pauseAfter(failures);
    }
    return refuse("unauthorized");
  }
}

/** A rate limit is no verdict: it says nothing of an earlier try whose answer was lost. */
function isVerdict(reply: Reply): boolean {
  return reply.ok || !(isUndecided(reply) || reply.code === "too_frequent");
}
