import type { Command } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { z } from "zod";
import { isOutage } from "../db/database.ts";
import { describeFailure } from "../host/log.ts";
import { offerContracts } from "../market/contracts/offering.ts";
import { type Letter, readLetters, setAside } from "../market/letters/inbox.ts";
import { applyCommand } from "../sim/commands/apply.ts";
import type { Outcome } from "../sim/commands/outcome.ts";
import { areContractsDue } from "../sim/deliveries/contracts.ts";
import { listSurplus } from "../sim/desk/surplus.ts";
import { type Draft, startDraft } from "../sim/draft.ts";
import { noteNews } from "../sim/owner/notices.ts";
import { markAway } from "../sim/owner/presence.ts";
import type { Zoo } from "../sim/zoo.ts";
import { readZooName } from "../world/zoo-rows.ts";
import { Writer } from "./commit/writer.ts";
import type { ZooContext } from "./context.ts";
import { fromSnapshot } from "./format/snapshot.ts";
import { catchUp } from "./lifecycle/catch-up.ts";
import { FencedError, type Lease, type LeasedRow } from "./lifecycle/lease.ts";
import { noteSignOfLife, wasCutOff } from "./lifecycle/presence.ts";
import { SurplusRounds } from "./lifecycle/standing-orders.ts";
import { wakeTickOnClosing } from "./lifecycle/wake-tick.ts";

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

/** The steps by which an open zoo changes: time, letters and commands. Its `OpenZoo` runs them one at a time. */
export class RunningZoo {
  identity: Identity;
  zoo: Zoo;
  readonly writer: Writer;
  private readonly isOnTheMap: boolean;
  private readonly surplusRounds: SurplusRounds;
  private inboxReadAt = Number.NEGATIVE_INFINITY;

  /** `publish` is called once each change is stored. */
  constructor(
    private readonly context: ZooContext,
    row: LeasedRow,
    lease: Lease,
    private readonly publish: (events: readonly ZooEvent[]) => void,
  ) {
    this.identity = Identity.parse(row);
    this.isOnTheMap = row.hasSite && row.status === "open";
    this.zoo = fromSnapshot(row);
    if (wasCutOff(row)) markAway(this.zoo);
    this.writer = new Writer(context.db, lease, row.isBot, this.zoo);
    this.surplusRounds = new SurplusRounds(context);
  }

  get now(): number {
    return this.context.world.clock.now();
  }

  /** When it must be woken, if it is closed now. */
  get wakeTick(): number | null {
    return wakeTickOnClosing(this.zoo, this.context.world, this.isOnTheMap && !this.identity.isBot);
  }

  /** It is tried on a draft, which becomes the zoo once it is stored. */
  async tryCommand(command: Command, isWatched: boolean): Promise<Reply> {
    // A watched zoo's inbox is polled. A letter that has just come matters only if the command would fail without it.
    const hasReadInbox = isWatched || this.inboxReadAt === this.now;
    await (hasReadInbox ? this.advance(this.now) : this.readInboxAndAdvance());
    let { draft, outcome } = await this.attempt(command);
    if (!outcome.ok && hasReadInbox) {
      this.zoo = draft.discard();
      await this.readInboxAndAdvance();
      ({ draft, outcome } = await this.attempt(command));
    }

    const { reply, events } = await this.writer.commitCommand(draft, command, outcome);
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

  async readInboxAndAdvance(): Promise<void> {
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

  async renewContracts(): Promise<void> {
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
  async followStandingOrders(): Promise<void> {
    for (const asking of this.isOnTheMap ? await this.surplusRounds.askingsOf(this.zoo) : []) {
      const draft = startDraft(this.zoo);
      const { outcome, news } = listSurplus(draft.zoo, asking);
      const isStored = await this.writer.commitOrder(draft, outcome);
      this.zoo = isStored ? draft.zoo : draft.discard();
      if (isStored) this.publish(news);
    }
  }

  async advance(worldTick: number): Promise<void> {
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
}
