import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { Command, Intention } from "@builazoo/shared/protocol/commands";
import { RefusalError } from "@builazoo/shared/protocol/refusals";
import { Acceptance, type Reply } from "@builazoo/shared/protocol/replies";
import type { Guest } from "@builazoo/shared/protocol/requests";
import type { ZooState } from "@builazoo/shared/protocol/synced";
import type { z } from "zod";
import { ask, post } from "../../client/src/net/api.ts";
import { Link } from "../../client/src/net/link.ts";
import { withinLimit } from "../../server/src/db/read-only.ts";
import { type Dice, pick, roll } from "../../server/src/sim/dice.ts";
import type { Entry, Journal } from "./journal.ts";
import { seldomCopied } from "./seldom-copied.ts";
import { Holdings } from "./stock.ts";

const RETRY_PAUSE_MS = 200;
/** Far less than a browser's, so that a retry often meets its first try still under way. */
const PATIENCE_MS = 2000;
/** Past the client's own time-out, so that the run does not depend on `fetch` to end a request that was cut. */
const LONGEST_CALL_MS = 20_000;
/** How long a process that gave no answer is left alone. */
const SHUNNING_MS = 6000;
/** Of the commands of a player whose socket is open. */
const SHARE_BY_SOCKET = 0.9;
const SHARE_SENT_TWICE = 0.03;
/** A copy leaves at once, or so late that the zoo may have changed hands. */
const COPY_DELAYS_MS = [0, 0, 20, 2000];

/** What all players share. */
export interface Scene {
  readonly origins: readonly string[];
  readonly journal: Journal;
  readonly isSendingAllTwice: boolean;
  /** Whether to give up whatever is still unanswered. */
  readonly isDismissed: boolean;
}

/** One player's ways to the game: the browser's own link to the zoo's room, and HTTP through either process. */
export class Player {
  link: Link<ZooState> | undefined;
  /** While set, its links show every state that they are sent. */
  isCompared = false;
  private shunned = { origin: "", until: 0 };
  private readonly copies = new Set<Promise<unknown>>();

  constructor(
    private readonly guest: Guest,
    private readonly scene: Scene,
    readonly dice: Dice,
  ) {}

  get zooId(): string {
    return this.guest.zoo_id;
  }

  /** A new seat in the zoo's room, which the caller closes. */
  openLink(origin: string = pick(this.dice, this.scene.origins)): Link<ZooState> {
    const schema = seldomCopied(() => this.isCompared);
    const credentials = { origin, token: this.guest.token };
    return new Link({ credentials, seat: { room: "zoo" }, schema, onMessage: { events: () => {} } });
  }

  /** Undefined only if the run ended without a verdict. */
  send(intention: Intention): Promise<Reply | undefined> {
    const entry = this.scene.journal.open(this.zooId, { id: randomUUID(), ...intention });
    if (this.scene.isSendingAllTwice || roll(this.dice) < SHARE_SENT_TWICE) {
      this.scene.journal.counts.sentTwice++;
      const copy = sleep(pick(this.dice, COPY_DELAYS_MS))
        .then(() => this.deliver(entry))
        .finally(() => this.copies.delete(copy));
      this.copies.add(copy);
    }
    return this.deliver(entry);
  }

  async awaitCopies(): Promise<void> {
    await Promise.all(this.copies);
  }

  readZoo(): Promise<OwnZooJson | undefined> {
    return this.insistOn("/api/zoo", OwnZooJson);
  }

  readHoldings(): Promise<Holdings | undefined> {
    return this.insistOn("/api/zoo", Holdings);
  }

  /** Asks until it is answered, or the run ends. */
  async insistOn<Answer>(path: string, shape: z.ZodType<Answer>): Promise<Answer | undefined> {
    for (; !this.scene.isDismissed; await sleep(RETRY_PAUSE_MS)) {
      const answer = await this.read(path, shape);
      if (answer) return answer;
    }
    return undefined;
  }

  read<Answer>(path: string, answer: z.ZodType<Answer>): Promise<Answer | undefined> {
    return this.call(path, answer).catch(() => undefined);
  }

  private async deliver(entry: Entry): Promise<Reply | undefined> {
    for (; !this.scene.isDismissed; await sleep(RETRY_PAUSE_MS)) {
      // An answer that comes too late is recorded all the same.
      const settling = this.tryOnce(entry.command).then((reply) => this.scene.journal.note(entry, reply));
      if (await Promise.race([settling, sleep(PATIENCE_MS, false)])) return entry.verdict;
      this.scene.journal.counts.retries++;
    }
    return undefined;
  }

  private tryOnce(command: Command): Promise<Reply | undefined> {
    const { link } = this;
    if (link?.status.peek() === "open" && roll(this.dice) < SHARE_BY_SOCKET) return link.request("command", command);
    return this.call("/api/commands", Acceptance, post(command)).catch((error: unknown) =>
      error instanceof RefusalError ? error.refusal : undefined,
    );
  }

  async call<Answer>(path: string, answer: z.ZodType<Answer>, request?: RequestInit): Promise<Answer> {
    const { shunned } = this;
    const { origins } = this.scene;
    const isShunning = origins.length > 1 && Date.now() <= shunned.until;
    const origin = pick(this.dice, isShunning ? origins.filter((other) => other !== shunned.origin) : origins);
    const shun = (): void => {
      this.shunned = { origin, until: Date.now() + SHUNNING_MS };
    };
    const doubt = setTimeout(shun, PATIENCE_MS);
    try {
      const asking = ask({ origin, token: this.guest.token }, path, answer, request);
      return await withinLimit(LONGEST_CALL_MS, asking);
    } catch (error) {
      if (!(error instanceof RefusalError)) shun();
      throw error;
    } finally {
      clearTimeout(doubt);
    }
  }
}
