import { isDeepStrictEqual } from "node:util";
import type { Command } from "@builazoo/shared/protocol/commands";
import { statusOf } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";

import { DEAL_COMMANDS } from "./deals.ts";

export interface Entry {
  readonly zooId: string;
  readonly command: Command;
  /** The first answer that settled it. */
  verdict?: Reply;
}

const DEALING: readonly Command["type"][] = Object.values(DEAL_COMMANDS);

/** The harness's own record of what was sent and answered. It takes nothing from the server's books. */
export class Journal {
  readonly entries: Entry[] = [];
  readonly counts = { deals: 0, retries: 0, sentTwice: 0, diskFull: 0 };
  readonly acknowledged = new Set<Command["type"]>();
  /** Commands that got two different verdicts. */
  readonly contradictions: string[] = [];
  readonly serverErrors: string[] = [];
  private readonly auctionsBidIn = new Set<string>();

  open(zooId: string, command: Command): Entry {
    const entry = { zooId, command };
    this.entries.push(entry);
    return entry;
  }

  /** Returns whether the reply settles the command. If not, it must be sent again. */
  note(entry: Entry, reply: Reply | undefined): boolean {
    if (reply?.ok === false && reply.code === "internal_error") this.serverErrors.push(describe(entry));
    if (reply?.ok === false && reply.message.includes("disk is full")) this.counts.diskFull++;
    if (!reply || (!reply.ok && statusOf(reply) >= 429)) return false;
    if (!entry.verdict) {
      entry.verdict = reply;
      if (reply.ok) this.acknowledged.add(entry.command.type);
      if (reply.ok && this.makesADeal(entry.command)) this.counts.deals++;
    } else if (!isDeepStrictEqual(entry.verdict, reply)) {
      this.contradictions.push(`${describe(entry)}, and then ${JSON.stringify(reply)}`);
    }
    return true;
  }

  /** An auction that has a bid is sure to end in one. */
  private makesADeal(command: Command): boolean {
    if (command.type !== "place_bid") return DEALING.includes(command.type);
    const isFirst = !this.auctionsBidIn.has(command.auction_id);
    this.auctionsBidIn.add(command.auction_id);
    return isFirst;
  }
}

export function describe({ zooId, command, verdict }: Entry): string {
  return `Zoo ${zooId} sent ${JSON.stringify(command)} and got ${JSON.stringify(verdict) ?? "no verdict"}`;
}
