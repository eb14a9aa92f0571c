import { isDeepStrictEqual } from "node:util";
import type { Command } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { dayOf } from "@builazoo/shared/rules/time";
import type { Scores } from "@builazoo/shared/rules/worth";
import PQueue from "p-queue";
import { z } from "zod";
import type { Sql } from "../db/database.ts";
import { metrics, timeCommit } from "../host/metrics.ts";
import { type Letter, readLetters } from "../market/inbox.ts";
import { applyCommand } from "../sim/commands/apply.ts";
import { markPresent } from "../sim/inputs.ts";
import { publicScores } from "../sim/scores.ts";
import { draftOf, type Zoo } from "../sim/zoo.ts";
import { catchUp } from "./catch-up.ts";
import { presenceEnd, type ZooContext } from "./context.ts";
import { eraseZoo } from "./erasure.ts";
import { type Executed, execute } from "./execute.ts";
import { type Lease, lockZoo, releaseLease, type ZooRow } from "./lease.ts";
import { earlierReply, receiptFor, storeRefusal } from "./outcomes.ts";
import { fromSnapshot } from "./snapshot.ts";
import { type Change, needsTransaction, storeZoo } from "./storage.ts";

/** Scores that drift with the gauges reach the map no more often than this. */
const SCORES_PAUSE_MS = 10_000;

/** What does not change while a zoo is open. */
export const Identity = z.object({
  id: z.uuid(),
  ownerId: z.uuid(),
  name: z.string(),
  isBot: z.boolean(),
  x: z.int(),
  y: z.int(),
});
export type Identity = Readonly<z.infer<typeof Identity>>;

export interface Watcher {
  /** `zoo` is the live state: read it now, and neither keep nor change it. */
  zooChanged(zoo: Zoo, events: readonly ZooEvent[]): void;
  zooClosed(): void;
}

let openings = 0;

export class ZooClosedError extends Error {}

/**
 * A zoo in the memory of its one writer. Ticks, commands and reads take turns in its queue.
 * Any failure drops that memory: the next opening starts again from what is stored.
 */
export class OpenZoo {
  readonly identity: Identity;
  readonly lease: Lease;
  /** Counts the zoos that this process has opened. */
  readonly serial: number = openings++;
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly watchers = new Set<Watcher>();
  private zoo: Zoo;
  private stored: { readonly scores: Scores; readonly day: number; readonly at: number };
  private lastUsedAt = Date.now();
  private closed = false;

  constructor(
    private readonly context: ZooContext,
    row: ZooRow,
    private readonly onClosed: () => void,
  ) {
    this.identity = Identity.parse(row);
    this.lease = { zooId: row.id, epoch: row.epoch };
    this.zoo = fromSnapshot(row);
    this.stored = this.describeStored();
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  isUnusedFor(milliseconds: number): boolean {
    return !this.isWatched && !this.isBusy && Date.now() - this.lastUsedAt >= milliseconds;
  }

  /** A copy of the zoo as it is now, with every sale so far. */
  read(): Promise<Zoo> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      return draftOf(this.zoo);
    });
  }

  /** The live state as its last tick or command left it, at no cost. Never change it. */
  peek(): Promise<Readonly<Zoo>> {
    return this.enqueue(async () => this.zoo);
  }

  /** Shows the watcher the zoo at once, and then every change. */
  watch(watcher: Watcher): Promise<void> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      this.watchers.add(watcher);
      watcher.zooChanged(this.zoo, []);
    });
  }

  unwatch(watcher: Watcher): void {
    this.watchers.delete(watcher);
    this.lastUsedAt = Date.now();
  }

  /** Keeps up with the clock. What waits in the queue already will do that too. */
  async tick(worldTick = this.now): Promise<void> {
    if (this.queue.size > 0 || this.zoo.worldTick >= worldTick) return;
    await this.enqueue(() => this.advance(worldTick, []));
  }

  /** Catches up first, so that the time before the touch is lived as away. */
  touch(): Promise<void> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      markPresent(this.zoo, presenceEnd(this.context.world.clock, this.identity));
      this.publish([]);
    });
  }

  command(command: Command): Promise<Reply> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      // Not on the draft: a command that is refused is a sign of life too.
      markPresent(this.zoo, presenceEnd(this.context.world.clock, this.identity));
      const earlier = await earlierReply(this.context.db.sql, this.identity.id, command);
      if (earlier) return earlier;
      const executed = await this.run(command);
      this.publish(executed.ok ? executed.events : []);
      return executed.ok ? executed.reply : executed;
    });
  }

  /** Stores the zoo and gives up its lease. */
  close(): Promise<void> {
    return this.enqueue(async () => {
      await this.commit(async (tx) => {
        await this.store(tx, this.zoo, { events: [] });
        await releaseLease(tx, this.lease);
      });
      this.drop();
    });
  }

  /** Leaves a tombstone in the zoo's place, and ends all that it has under way. */
  erase(): Promise<void> {
    return this.enqueue(async () => {
      await this.commit((tx) => eraseZoo(tx, { zooId: this.identity.id, tick: this.now }, this.identity.ownerId));
      this.drop();
    });
  }

  /** Forgets the zoo without storing it. No answer depended on what is lost. */
  drop(): void {
    if (this.closed) return;
    this.closed = true;
    this.onClosed();
    for (const watcher of this.watchers) watcher.zooClosed();
    this.watchers.clear();
  }

  private get now(): number {
    return this.context.world.clock.now();
  }

  private get isBusy(): boolean {
    return this.queue.pending > 0;
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.lastUsedAt = Date.now();
    return this.queue.add(async () => {
      if (this.closed) throw new ZooClosedError(`Zoo ${this.identity.id} has closed`);
      try {
        return await task();
      } catch (error) {
        this.drop();
        throw error;
      }
    });
  }

  /** Tries the command on a draft, which becomes the zoo once it is stored. */
  private async run(command: Command): Promise<Executed | Refusal> {
    const draft = draftOf(this.zoo);
    const outcome = applyCommand(draft, command);
    const settle = async (db: Sql): Promise<Executed | Refusal> => {
      const executed = outcome.ok ? await execute(db, draft, outcome) : outcome;
      if (executed.ok) await this.store(db, draft, { ...executed, receipt: receiptFor(command, executed.reply) });
      else await storeRefusal(db, draft.id, command, executed);
      return executed;
    };
    const isOneStatement = outcome.ok && !outcome.request && !needsTransaction(draft, outcome);
    const executed = await (isOneStatement ? timeCommit(() => settle(this.context.db.sql)) : this.commit(settle));
    if (executed.ok) this.adopt(draft);
    if (executed.ok && (command.type === "buy_offer" || command.type === "fill_wanted")) metrics.trades.inc();
    return executed;
  }

  private async readInboxAndAdvance(): Promise<void> {
    const { now } = this;
    await this.advance(now, await readLetters(this.context.db.sql, this.identity.id, now));
  }

  /** Quiet ticks need no commit: after a crash, catching up lives through them again. */
  private async advance(worldTick: number, letters: readonly Letter[]): Promise<void> {
    const { zoo } = this;
    const events = await catchUp(zoo, worldTick, letters, this.context.rules);
    if (events.length > 0 || this.isDueForStoring()) {
      const change = { events, letterIds: letters.map(({ id }) => id) };
      const store = (db: Sql): Promise<void> => this.store(db, zoo, change);
      await (needsTransaction(zoo, change) ? this.commit(store) : timeCommit(() => store(this.context.db.sql)));
      this.adopt(zoo);
    }
    this.publish(events);
  }

  private isDueForStoring(): boolean {
    if (dayOf(this.zoo.worldTick) > this.stored.day) return true;
    return Date.now() - this.stored.at >= SCORES_PAUSE_MS && this.hasNewScores(this.zoo);
  }

  private commit<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result> {
    return timeCommit(() =>
      this.context.db.transaction(async (tx) => {
        await lockZoo(tx, this.lease);
        return work(tx);
      }),
    );
  }

  /** A bot's purse is on the map too, and nearly every commit moves it. */
  private store(db: Sql, zoo: Zoo, change: Change): Promise<void> {
    return storeZoo(db, this.lease, zoo, { ...change, isNews: this.identity.isBot || this.hasNewScores(zoo) });
  }

  private hasNewScores(zoo: Zoo): boolean {
    return !isDeepStrictEqual(publicScores(zoo), this.stored.scores);
  }

  private adopt(committed: Zoo): void {
    this.zoo = committed;
    this.stored = this.describeStored();
  }

  private describeStored(): OpenZoo["stored"] {
    return { scores: publicScores(this.zoo), day: dayOf(this.zoo.worldTick), at: Date.now() };
  }

  private publish(events: readonly ZooEvent[]): void {
    for (const watcher of this.watchers) watcher.zooChanged(this.zoo, events);
  }
}
