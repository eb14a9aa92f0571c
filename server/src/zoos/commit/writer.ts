import { isDeepStrictEqual } from "node:util";
import type { Command } from "@builazoo/shared/protocol/commands";
import { type Refusal, RefusalError } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { Scores } from "@builazoo/shared/rules/animals/worth";
import { dayOf } from "@builazoo/shared/rules/time";
import type { Database, Sql } from "../../db/database.ts";
import { metrics, timeCommit } from "../../host/metrics.ts";
import { steadyNow } from "../../host/steady-time.ts";
import { STALE } from "../../market/deals/settlement.ts";
import { readGoingPrices } from "../../market/going-prices.ts";
import type { Accepted, Outcome } from "../../sim/commands/outcome.ts";
import type { Draft } from "../../sim/draft.ts";
import { forgetNotices } from "../../sim/owner/notices.ts";
import { publicScores } from "../../sim/owner/scores.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { type Lease, lockZoo } from "../lifecycle/lease.ts";
import { type Executed, execute, writesBeforeStoring } from "./execute.ts";
import { earlierReply, receiptFor, storeReceipt } from "./outcomes.ts";
import { actorOf, type Change, needsTransaction, storeZoo } from "./storage.ts";
import { checkpointOf, patchOf, type StoredCopy, type Write } from "./stored-copy.ts";

/** Scores that drift with the gauges reach the map no more often than this. */
const SCORES_PAUSE_MS = 60_000;

export interface Committed {
  readonly reply: Reply;
  /** Set if the command was carried out, and not for a refusal or a repeat. */
  readonly events?: Executed["events"];
}

/** The commits of one open zoo, each under its lease. */
export class Writer {
  private stored: { readonly scores: Scores; readonly day: number; readonly at: number };
  /** Unset until this opening's first checkpoint, since the one that it found may be in an older format. */
  private copy: StoredCopy | undefined;

  constructor(
    private readonly db: Database,
    private readonly lease: Lease,
    private readonly isBot: boolean,
    zoo: Zoo,
  ) {
    this.stored = describe(zoo);
  }

  /**
   * Whether to store a zoo that has had only quiet ticks. After a crash, catching up lives through those again, so
   * this commit can wait for the database, as it must at midnight, when every zoo is due at once.
   */
  isDue(zoo: Zoo): boolean {
    if (this.db.isCrowded) return false;
    if (dayOf(zoo.worldTick) > this.stored.day) return true;
    return steadyNow() - this.stored.at >= SCORES_PAUSE_MS && this.areNew(publicScores(zoo));
  }

  async commitTicks(zoo: Zoo, change: Change): Promise<void> {
    const store = (db: Sql): Promise<unknown> => this.store(db, zoo, change);
    await (needsTransaction(zoo, change) ? this.transaction(store) : timeCommit(() => store(this.db.sql)));
  }

  /**
   * Stores an accepted command on the hope that it is new and can be done, most often by one statement. If that fails,
   * nothing was written, and it gets its earlier reply or has its refusal stored.
   */
  async commitCommand(draft: Draft, command: Command, outcome: Outcome): Promise<Committed> {
    const executed = outcome.ok ? await this.tryStoring(draft, command, outcome) : outcome;
    if (executed.ok) {
      if (executed.deal) metrics.trades.inc();
      return executed;
    }
    if (executed === STALE) return { reply: STALE };
    return this.transaction(async (tx) => {
      const earlier = await earlierReply(tx, this.lease.zooId, command);
      if (!earlier) await storeReceipt(tx, this.lease.zooId, receiptFor(command, executed));
      return { reply: earlier ?? executed };
    });
  }

  /** For what a zoo does on its owner's standing orders. Nobody waits for a reply, so none is stored. */
  async commitOrder(draft: Draft, outcome: Outcome): Promise<boolean> {
    return outcome.ok && (await this.tryStoring(draft, undefined, outcome)).ok;
  }

  async transaction<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result> {
    const { copy } = this;
    try {
      return await timeCommit(() =>
        this.db.transaction(async (tx) => {
          await lockZoo(tx, this.lease);
          return work(tx);
        }),
      );
    } catch (error) {
      // It was rolled back. If that is unknown, the zoo is dropped, and this writer with it.
      this.copy = copy;
      throw error;
    }
  }

  /** With the zoo `before` a command, it stores only a patch where it can. */
  async store(db: Sql, zoo: Zoo, change: Change, before?: Zoo): Promise<Refusal | undefined> {
    if (this.isBot) forgetNotices(zoo);
    const described = describe(zoo);
    // A bot's purse is on the map too, and nearly every commit moves it.
    const changesMap = this.isBot || this.areNew(described.scores);
    const { copy } = this;
    const writeOf = (): Write => (before && copy && patchOf(zoo, before, copy)) ?? checkpointOf(zoo);
    const stored = await storeZoo(db, this.lease, zoo, { ...change, changesMap }, writeOf);
    if (!stored.ok) return stored;
    [this.stored, this.copy] = [described, stored.copy];
    return undefined;
  }

  private async tryStoring(draft: Draft, command: Command | undefined, outcome: Accepted): Promise<Executed | Refusal> {
    if (!writesBeforeStoring(outcome) && !needsTransaction(draft.zoo, outcome)) {
      return timeCommit(() => this.carryOut(this.db.sql, draft, command, outcome));
    }
    try {
      return await this.transaction(async (tx) => {
        const executed = await this.carryOut(tx, draft, command, outcome);
        // Thrown, so that what was written on the way is rolled back.
        if (!executed.ok) throw new RefusalError(executed);
        return executed;
      });
    } catch (error) {
      if (error instanceof RefusalError) return error.refusal;
      throw error;
    }
  }

  private async carryOut(
    db: Sql,
    { zoo, before }: Draft,
    command: Command | undefined,
    outcome: Accepted,
  ): Promise<Executed | Refusal> {
    const readPrices = () => readGoingPrices(this.db, zoo.worldTick, db);
    const executed = await execute(db, { ...actorOf(zoo), isBot: this.isBot, zoo, readPrices }, outcome);
    if (!executed.ok) return executed;
    const receipt = command && receiptFor(command, executed.reply);
    if (receipt && outcome.leavesZooAsItIs) return (await storeReceipt(db, zoo.id, receipt)) ?? executed;
    return (await this.store(db, zoo, { ...executed, receipt }, before)) ?? executed;
  }

  private areNew(scores: Scores): boolean {
    return !isDeepStrictEqual(scores, this.stored.scores);
  }
}

function describe(zoo: Zoo): Writer["stored"] {
  return { scores: publicScores(zoo), day: dayOf(zoo.worldTick), at: steadyNow() };
}
