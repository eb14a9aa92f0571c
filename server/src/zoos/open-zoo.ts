import type { Command } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Reply } from "@builazoo/shared/protocol/replies";
import PQueue from "p-queue";
import { z } from "zod";
import { isOutage } from "../db/database.ts";
import { describeFailure } from "../host/log.ts";
import { steadyNow } from "../host/steady-time.ts";
import { offerContracts } from "../market/contracts/offering.ts";
import { STALE } from "../market/deals/settlement.ts";
import { type Letter, readLetters, setAside } from "../market/letters/inbox.ts";
import { applyCommand } from "../sim/commands/apply.ts";
import type { Outcome } from "../sim/commands/outcome.ts";
import { areContractsDue } from "../sim/deliveries/contracts.ts";
import { listSurplus } from "../sim/desk/surplus.ts";
import { copyOf, type Draft, startDraft } from "../sim/draft.ts";
import { noteNews } from "../sim/owner/notices.ts";
import { markAway, markLeaving } from "../sim/owner/presence.ts";
import type { Zoo } from "../sim/zoo.ts";
import { readZooName } from "../world/zoo-rows.ts";
import { Writer } from "./commit/writer.ts";
import type { ZooContext } from "./context.ts";
import { fromSnapshot } from "./format/snapshot.ts";
import { catchUp } from "./lifecycle/catch-up.ts";
import { eraseZoo } from "./lifecycle/erasure.ts";
import { FencedError, type Lease, type LeasedRow, releaseLease } from "./lifecycle/lease.ts";
import { noteSignOfLife, wasCutOff } from "./lifecycle/presence.ts";
import { resettle } from "./lifecycle/settling.ts";
import { SurplusRounds } from "./lifecycle/standing-orders.ts";

/** What a zoo's row holds, and its snapshot does not. Only the name changes while it is open. */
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

const MOST_TRIES = 5;

let openings = 0;

export class ZooClosedError extends Error {}

/**
 * A zoo in the memory of its one writer. Ticks, commands and reads take turns in its queue.
 * Any failure drops that memory: the next opening starts again from what is stored.
 */
export class OpenZoo {
  identity: Identity;
  readonly lease: Lease;
  /** Counts the zoos that this process has opened. */
  readonly serial: number = openings++;
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly watchers = new Set<Watcher>();
  private readonly hasSite: boolean;
  private readonly isOnTheMap: boolean;
  private zoo: Zoo;
  private readonly writer: Writer;
  private readonly surplusRounds: SurplusRounds;
  private inboxReadAt = Number.NEGATIVE_INFINITY;
  private lastUsedAt = steadyNow();
  private closed = false;

  constructor(
    private readonly context: ZooContext,
    row: LeasedRow,
    private readonly onClosed: () => void,
  ) {
    this.identity = Identity.parse(row);
    this.lease = { zooId: row.id, epoch: row.epoch };
    this.hasSite = row.hasSite;
    this.isOnTheMap = row.hasSite && row.status === "open";
    this.zoo = fromSnapshot(row);
    if (wasCutOff(row)) markAway(this.zoo);
    this.writer = new Writer(context.db, this.lease, row.isBot, this.zoo);
    this.surplusRounds = new SurplusRounds(context);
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
      await this.readInboxAndAdvance();
      return copyOf(this.zoo);
    });
  }

  /** Brings the zoo and its notices up to now. */
  catchUp(): Promise<void> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      await this.followStandingOrders();
    });
  }

  /** The same, and it stores the quiet ticks too, so that the tables show what the player sees. */
  save(): Promise<void> {
    return this.enqueue(async () => {
      await this.readInboxAndAdvance();
      await this.writer.commitTicks(this.zoo, { events: [] });
    });
  }

  /** A copy of the zoo as its last tick or command left it, which asks nothing of the database. */
  peek(): Promise<Readonly<Zoo>> {
    return this.enqueue(async () => copyOf(this.zoo));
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
    this.lastUsedAt = steadyNow();
  }

  /** Keeps up with the clock. What waits in the queue already will do that too. */
  async tick(worldTick = this.now): Promise<void> {
    if (this.queue.size > 0 || this.zoo.worldTick >= worldTick) return;
    await this.enqueue(async () => {
      await this.advance(worldTick);
      await this.renewContracts();
      await this.followStandingOrders();
    });
  }

  /** Catches up first, so that the time before the touch is lived as away. */
  touch(): Promise<void> {
    return this.enqueue(async () => {
      if (!this.hasSite) await this.returnToMap();
      await this.readInboxAndAdvance();
      await noteSignOfLife(this.context, this.zoo, this.identity);
      this.publish([]);
    });
  }

  /** The owner no longer sees the zoo, and is away until their next sign of life. */
  leave(): Promise<void> {
    return this.enqueue(async () => {
      await this.advance(this.now);
      markLeaving(this.zoo);
    });
  }

  /** A command whose deal was overtaken on its way to the database is judged again. */
  command(command: Command): Promise<Reply> {
    return this.enqueue(async () => {
      if (!this.hasSite) await this.returnToMap();
      for (let tries = 1; ; tries++) {
        const reply = await this.tryCommand(command);
        if (reply !== STALE || tries === MOST_TRIES) return reply;
      }
    });
  }

  /** Stores the zoo and gives up its lease. */
  close(): Promise<void> {
    return this.enqueue(async () => {
      await this.writer.transaction(async (tx) => {
        await this.writer.store(tx, this.zoo, { events: [] });
        await releaseLease(tx, this.lease);
      });
      this.drop();
    });
  }

  /** Leaves a tombstone in the zoo's place, and ends all that it has under way. */
  erase(): Promise<void> {
    return this.enqueue(async () => {
      const { id, ownerId } = this.identity;
      await this.writer.transaction((tx) => eraseZoo(tx, { zooId: id, tick: this.now }, ownerId));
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
    const { zoo, writer } = this;
    await writer.transaction(async (tx) => {
      zoo.position = await resettle(tx, zoo.id, zoo.position, this.now);
      await writer.store(tx, zoo, { events: [] });
    });
    throw new ZooClosedError("The zoo has a new site");
  }

  /** It is tried on a draft, which becomes the zoo once it is stored. */
  private async tryCommand(command: Command): Promise<Reply> {
    // A watched zoo's inbox is polled. A letter that has just come matters only if the command would fail without it.
    const hasReadInbox = this.isWatched || this.inboxReadAt === this.now;
    await (hasReadInbox ? this.advance(this.now) : this.readInboxAndAdvance());
    let { draft, outcome } = await this.attempt(command);
    if (!outcome.ok && hasReadInbox) {
      this.zoo = draft.discard();
      await this.readInboxAndAdvance();
      ({ draft, outcome } = await this.attempt(command));
    }

    const { reply, events } = await this.writer.commitCommand(draft.zoo, command, outcome);
    this.zoo = events ? draft.zoo : draft.discard();
    if (command.type === "rename_zoo") await this.readName();
    this.publish(events ?? []);
    return reply;
  }

  private async attempt(command: Command): Promise<{ draft: Draft; outcome: Outcome }> {
    // Not on the draft: a command that is refused is a sign of life too.
    await noteSignOfLife(this.context, this.zoo, this.identity);
    const draft = startDraft(this.zoo);
    return { draft, outcome: applyCommand(draft.zoo, command) };
  }

  private async readInboxAndAdvance(): Promise<void> {
    const { now } = this;
    const db = this.context.db.sql;
    const letters = await readLetters(db, this.identity.id, now);
    if (await this.faultInReading(letters, now)) {
      // Without the letters first, so that none is blamed for a fault of the zoo's own. Then one by one.
      await this.advance(now);
      for (const letter of letters) {
        const fault = await this.faultInReading([letter], now);
        if (fault) await setAside(db, letter.id, fault);
      }
    }
    this.inboxReadAt = now;
    await this.renewContracts();
  }

  /** Advances with these letters, or else says why that failed, and leaves the zoo as it was. */
  private async faultInReading(letters: readonly Letter[], worldTick: number): Promise<string | undefined> {
    const draft = letters.length > 0 ? startDraft(this.zoo) : undefined;
    this.zoo = draft?.zoo ?? this.zoo;
    let events: readonly ZooEvent[] | undefined;
    try {
      events = await this.liveUntil(worldTick, letters);
    } catch (error) {
      if (!draft || isOutage(error) || error instanceof FencedError) throw error;
      this.zoo = draft.discard();
      return describeFailure(error).message;
    }
    if (events) this.publish(events);
    return undefined;
  }

  private async renewContracts(): Promise<void> {
    const { zoo } = this;
    if (!areContractsDue(zoo)) return;
    // The first ones are there from the start, so they are no news.
    const isNews = zoo.nextContractAt !== null;
    const events = await offerContracts(this.context.db, this.context.world, zoo);
    if (isNews) noteNews(zoo, events);
    await this.writer.commitTicks(zoo, { events });
    this.publish(isNews ? events : []);
  }

  /** A banned or idle zoo is off the map, and cannot sell. A listing that is refused is tried again at the next round. */
  private async followStandingOrders(): Promise<void> {
    for (const asking of this.isOnTheMap ? await this.surplusRounds.askingsOf(this.zoo) : []) {
      const draft = startDraft(this.zoo);
      const { outcome, news } = listSurplus(draft.zoo, asking);
      const isStored = await this.writer.commitOrder(draft.zoo, outcome);
      this.zoo = isStored ? draft.zoo : draft.discard();
      if (isStored) this.publish(news);
    }
  }

  private async advance(worldTick: number): Promise<void> {
    const events = await this.liveUntil(worldTick, []);
    if (events) this.publish(events);
  }

  /** Gives what happened, once it is stored, or undefined if there was nothing to do. */
  private async liveUntil(worldTick: number, letters: readonly Letter[]): Promise<ZooEvent[] | undefined> {
    const { zoo } = this;
    const { world, rules } = this.context;
    if (zoo.worldTick >= worldTick && letters.length === 0 && zoo.newNotices.length === 0) return undefined;
    // Time with the server down is time away.
    if (zoo.worldTick < world.clock.servedSince()) markAway(zoo);
    const events = await catchUp(zoo, worldTick, letters, rules);
    if (events.length + letters.length + zoo.newNotices.length > 0 || this.writer.isDue(zoo)) {
      await this.writer.commitTicks(zoo, { events, letters });
    }
    if (events.some(({ type }) => type === "zoo_renamed")) await this.readName();
    return events;
  }

  /** From the row, which has the last word if the owner and an admin have both renamed the zoo. */
  private async readName(): Promise<void> {
    this.identity = { ...this.identity, name: await readZooName(this.context.db.sql, this.identity.id) };
  }

  private publish(events: readonly ZooEvent[]): void {
    for (const watcher of this.watchers) watcher.zooChanged(this.zoo, events);
  }
}
