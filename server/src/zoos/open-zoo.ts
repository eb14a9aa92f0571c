import type { Command } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Reply } from "@builazoo/shared/protocol/replies";
import PQueue from "p-queue";
import { steadyNow } from "../host/steady-time.ts";
import { STALE } from "../market/deals/settlement.ts";
import { copyOf } from "../sim/draft.ts";
import { markLeaving } from "../sim/owner/presence.ts";
import type { Zoo } from "../sim/zoo.ts";
import type { ZooContext } from "./context.ts";
import { eraseZoo } from "./lifecycle/erasure.ts";
import { type Lease, type LeasedRow, releaseLease } from "./lifecycle/lease.ts";
import { noteSignOfLife } from "./lifecycle/presence.ts";
import { resettle } from "./lifecycle/settling.ts";
import { type Identity, RunningZoo } from "./running-zoo.ts";

export interface Watcher {
  /** `zoo` is the live state: read it now, and neither keep nor change it. */
  zooChanged(zoo: Zoo, events: readonly ZooEvent[]): void;
  zooClosed(): void;
}

const MOST_TRIES = 5;

let openings = 0;

export class ZooClosedError extends Error {}

/**
 * A zoo in the memory of its one writer. Ticks, commands and reads take turns in its queue.
 * Any failure drops that memory: the next opening starts again from what is stored.
 */
export class OpenZoo {
  readonly lease: Lease;
  /** Counts the zoos that this process has opened. */
  readonly serial: number = openings++;
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly watchers = new Set<Watcher>();
  private readonly hasSite: boolean;
  private readonly running: RunningZoo;
  private lastUsedAt = steadyNow();
  private closed = false;

  constructor(
    private readonly context: ZooContext,
    row: LeasedRow,
    private readonly onClosed: () => void,
  ) {
    this.lease = { zooId: row.id, epoch: row.epoch };
    this.hasSite = row.hasSite;
    this.running = new RunningZoo(context, row, this.lease, (events) => this.publish(events));
  }

  get identity(): Identity {
    return this.running.identity;
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  isUnusedFor(milliseconds: number): boolean {
    return !this.isWatched && !this.isBusy && steadyNow() - this.lastUsedAt >= milliseconds;
  }

  /** A copy of the zoo as it is now, with every sale so far. */
  read(): Promise<Zoo> {
    return this.enqueue(async () => {
      await this.running.readInboxAndAdvance();
      return copyOf(this.running.zoo);
    });
  }

  /** Brings the zoo and its notices up to now. */
  catchUp(): Promise<void> {
    return this.enqueue(async () => {
      await this.running.readInboxAndAdvance();
      await this.running.followStandingOrders();
    });
  }

  /** The same, and it stores the quiet ticks too, so that the tables show what the player sees. */
  save(): Promise<void> {
    return this.enqueue(async () => {
      await this.running.readInboxAndAdvance();
      await this.running.writer.commitTicks(this.running.zoo, { events: [] });
    });
  }

  /** A copy of the zoo as its last tick or command left it, which asks nothing of the database. */
  peek(): Promise<Readonly<Zoo>> {
    return this.enqueue(async () => copyOf(this.running.zoo));
  }

  /** Shows the watcher the zoo at once, and then every change. */
  watch(watcher: Watcher): Promise<void> {
    return this.enqueue(async () => {
      await this.running.readInboxAndAdvance();
      this.watchers.add(watcher);
      watcher.zooChanged(this.running.zoo, []);
    });
  }

  unwatch(watcher: Watcher): void {
    this.watchers.delete(watcher);
    this.lastUsedAt = steadyNow();
  }

  /** Keeps up with the clock. What waits in the queue already will do that too. */
  async tick(worldTick = this.running.now): Promise<void> {
    if (this.queue.size > 0 || this.running.zoo.worldTick >= worldTick) return;
    await this.enqueue(async () => {
      await this.running.advance(worldTick);
      await this.running.renewContracts();
      await this.running.followStandingOrders();
    });
  }

  /** Catches up first, so that the time before the touch is lived as away. */
  touch(): Promise<void> {
    return this.enqueue(async () => {
      if (!this.hasSite) await this.returnToMap();
      await this.running.readInboxAndAdvance();
      await noteSignOfLife(this.context, this.running.zoo, this.identity);
      this.publish([]);
    });
  }

  /** The owner no longer sees the zoo, and is away until their next sign of life. */
  leave(): Promise<void> {
    return this.enqueue(async () => {
      await this.running.advance(this.running.now);
      markLeaving(this.running.zoo);
    });
  }

  /** A command whose deal was overtaken on its way to the database is judged again. */
  command(command: Command): Promise<Reply> {
    return this.enqueue(async () => {
      if (!this.hasSite) await this.returnToMap();
      for (let tries = 1; ; tries++) {
        const reply = await this.running.tryCommand(command, this.isWatched);
        if (reply !== STALE || tries === MOST_TRIES) return reply;
      }
    });
  }

  /** Stores the zoo and gives up its lease. */
  close(): Promise<void> {
    return this.enqueue(async () => {
      await this.running.writer.commitTicks(this.running.zoo, { events: [] });
      await releaseLease(this.context.db.sql, this.lease, this.running.wakeTick);
      this.drop();
    });
  }

  /** Leaves a tombstone in the zoo's place, and ends all that it has under way. */
  erase(): Promise<void> {
    return this.enqueue(async () => {
      const { id, ownerId } = this.identity;
      await this.running.writer.transaction((tx) => eraseZoo(tx, { zooId: id, tick: this.running.now }, ownerId));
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

  private get isBusy(): boolean {
    return this.queue.pending > 0;
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.lastUsedAt = steadyNow();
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

  /** A zoo's position is part of its identity, so it closes, and its caller goes on with a fresh opening. */
  private async returnToMap(): Promise<never> {
    const { zoo, writer } = this.running;
    await writer.transaction(async (tx) => {
      zoo.position = await resettle(tx, zoo.id, zoo.position, this.running.now);
      await writer.store(tx, zoo, { events: [] });
    });
    throw new ZooClosedError("The zoo has a new site");
  }

  private publish(events: readonly ZooEvent[]): void {
    for (const watcher of this.watchers) watcher.zooChanged(this.running.zoo, events);
  }
}
