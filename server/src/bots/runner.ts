import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { and, asc, eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { parameter, prepared } from "../db/prepared.ts";
import { bots, zoos as zooRows } from "../db/schema.ts";
import { logFailure } from "../host/log.ts";
import { isFreeFor } from "../zoos/lifecycle/lease.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { callBots, callNeighbours, SIGNS } from "./calls.ts";
import { storeDecisions } from "./decisions.ts";
import { ROUTINE } from "./habits/routine.ts";
import { linesOf } from "./lines.ts";
import { freshAfter, MarketView } from "./market-view.ts";
import { PERSONALITIES, PERSONALITY_NAMES } from "./personalities/personalities.ts";
import type { Habit } from "./strategy.ts";
import { readTuning, type Tuning } from "./tuning.ts";
import { playTurn } from "./turn.ts";

export type Bot = typeof bots.$inferSelect;

const Personality = z.enum(PERSONALITY_NAMES);

const dueBots = prepared("due_bots", (db) =>
  db
    .select({ bot: bots })
    .from(bots)
    .innerJoin(zooRows, eq(zooRows.id, bots.zooId))
    .where(and(eq(zooRows.status, "open"), lte(bots.wakeTick, parameter("now")), isFreeFor(parameter("holder"))))
    .orderBy(asc(bots.wakeTick), asc(bots.number))
    .limit(sql.placeholder("mostTurns")),
);

const bookedTurn = prepared("book_turn", (db) =>
  db
    .update(bots)
    .set({ wakeTick: parameter("next") })
    .where(and(eq(bots.number, parameter("number")), lte(bots.wakeTick, parameter("now")))),
);

/** Each bot has its own moment of the round, far from its neighbours', so that no part of the map stays still for long. */
export function nextTurnOf(botNumber: number, after: number, tuning: Tuning): number {
  const round = tuning.hours_between_turns * TICKS_PER_HOUR;
  const moment = Math.floor(((botNumber * Math.SQRT2) % 1) * round);
  return moment + round * (Math.floor((after - moment) / round) + 1);
}

/** Gives the bots their turns. Their schedule is in the database, so any process can run any of them. */
export class BotRunner {
  private readonly marketView: MarketView;
  private heardUpTo: number;
  private signsCheckedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly zoos: Zoos) {
    this.marketView = new MarketView(zoos.context);
    this.heardUpTo = freshAfter(zoos.context.world.clock);
  }

  async playDue(mostTurns: number): Promise<void> {
    const { db, world } = this.zoos.context;
    await this.bringTurnsForward();
    const due = await dueBots(db.sql).execute({ now: world.clock.now(), holder: this.zoos.holder, mostTurns });
    if (due.length === 0) return;
    const tuning = await readTuning(db.sql);
    for (const { bot } of due) {
      if (await this.claimTurn(bot, tuning)) await this.tryPlaying(bot, ROUTINE, tuning);
    }
  }

  /** One bot's failure is logged, and costs the others nothing. */
  tryPlaying(bot: Bot, habits: readonly Habit[], tuning: Tuning): Promise<void> {
    return this.play(bot, habits, tuning).catch((error: unknown) =>
      logFailure(error, `Bot ${bot.number} lost its turn`),
    );
  }

  async play({ number, zooId, personality }: Bot, habits: readonly Habit[], tuning: Tuning): Promise<void> {
    const { db, world } = this.zoos.context;
    const strategy = PERSONALITIES[Personality.parse(personality)];
    const moves = await playTurn(this.zoos, this.marketView, {
      zooId,
      habits,
      strategy,
      lines: linesOf(number, strategy.selectedLines),
      tuning,
    });
    await storeDecisions(db.sql, { zooId, tick: world.clock.now() }, moves);
  }

  /** Brings forward the turns that were booked under a slower tuning. */
  async hasten(tuning: Tuning): Promise<void> {
    const { db, world } = this.zoos.context;
    for (const { number, wakeTick } of await db.sql.select().from(bots)) {
      const next = nextTurnOf(number, world.clock.now(), tuning);
      if (wakeTick > next) await db.sql.update(bots).set({ wakeTick: next }).where(eq(bots.number, number));
    }
  }

  private async bringTurnsForward(): Promise<void> {
    const { db, world } = this.zoos.context;
    const [now, upTo] = [world.clock.now(), freshAfter(world.clock)];
    if (upTo > this.heardUpTo) await callBots(db.sql, this.heardUpTo, upTo);
    this.heardUpTo = upTo;

    if (now < this.signsCheckedAt + SIGNS.checkEveryTicks) return;
    this.signsCheckedAt = now;
    const players = this.zoos.open.filter((zoo) => zoo.isWatched && !zoo.identity.isBot).map((zoo) => zoo.identity);
    await callNeighbours(db.sql, players, now);
  }

  /** Books the next turn. Of two processes that try at once, one finds the bot no longer due. */
  private async claimTurn({ number }: Bot, tuning: Tuning): Promise<boolean> {
    const { db, world } = this.zoos.context;
    const now = world.clock.now();
    const { rowCount } = await bookedTurn(db.sql).execute({ number, now, next: nextTurnOf(number, now, tuning) });
    return rowCount === 1;
  }
}
