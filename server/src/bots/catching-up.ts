import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, eq, lt, lte, sql } from "drizzle-orm";
import { bots, zoos as zooRows } from "../db/schema.ts";
import { log } from "../host/log.ts";
import { atHalfPace, type Task } from "../host/routine.ts";
import { steadyNow } from "../host/steady-time.ts";
import { expireOffers } from "../market/offers/closing.ts";
import { offers } from "../market/offers/table.ts";
import { type Clock, ticksInRealSeconds } from "../world/clock.ts";
import type { ZooContext } from "../zoos/context.ts";
import { list } from "./habits/selling.ts";
import { type Bot, type BotRunner, nextTurnOf } from "./runner.ts";
import { readTuning } from "./tuning.ts";

/** A turn that is overdue by both of these was missed because the game was stopped. */
const LATE = { ticks: TICKS_PER_DAY, seconds: 10 * 60 };
const BOTS_PER_LOG_LINE = 100;

/** It asks the database at the start, and again whenever enough time has passed for a turn to be late, as in a laptop's sleep. */
export function watchForLateBots(runner: BotRunner): Task {
  const { clock } = runner.zoos.context.world;
  let nextLook = Number.NEGATIVE_INFINITY;
  return async (stopped) => {
    const now = clock.now();
    if (now < nextLook) return;
    await catchUpBots(runner, stopped);
    nextLook = now + ticksUntilLate(clock);
  };
}

function ticksUntilLate(clock: Clock): number {
  return Math.max(LATE.ticks, ticksInRealSeconds(clock, LATE.seconds));
}

/**
 * After a long stop, brings each bot up to date and has it fill its stall, from the middle of the map outward. If this is
 * cut short, the others do both at their next turns.
 */
async function catchUpBots(runner: BotRunner, stopped: AbortSignal): Promise<void> {
  const { context } = runner.zoos;
  const late = await rebookLateBots(context);
  if (late.length === 0) return;
  const start = steadyNow();
  log.info({ bots: late.length }, "Bots are catching up after a stop. The game can be played meanwhile");
  await clearStalls(context, stopped);
  const tuning = await readTuning(context.db.sql);
  for (const [done, bot] of late.entries()) {
    if (stopped.aborted) return;
    if (done > 0 && done % BOTS_PER_LOG_LINE === 0)
      log.info({ left: late.length - done }, "Bots are still catching up");
    await atHalfPace(() => runner.tryPlaying(bot, [list], tuning));
  }
  log.info({ bots: late.length, seconds: Math.round((steadyNow() - start) / 1000) }, "Bots have caught up");
}

/** Their missed turns are dropped, so that a bot that a player calls on does not wait behind them. One process gets each. */
async function rebookLateBots({ db, world: { clock } }: ZooContext): Promise<Bot[]> {
  const now = clock.now();
  const isLate = lt(bots.wakeTick, now - ticksUntilLate(clock));
  const late = await db.sql
    .select({ number: bots.number })
    .from(bots)
    .innerJoin(zooRows, eq(zooRows.id, bots.zooId))
    .where(and(isLate, eq(zooRows.status, "open")));
  if (late.length === 0) return [];
  const tuning = await readTuning(db.sql);
  const turns = Object.fromEntries(late.map(({ number }) => [number, nextTurnOf(number, now, tuning)]));
  const nextTurn = sql`(${JSON.stringify(turns)}::jsonb -> ${bots.number}::text)::bigint`;
  const rebooked = await db.sql
    .update(bots)
    .set({ wakeTick: nextTurn })
    .where(and(isLate, sql`${nextTurn} is not null`))
    .returning();
  return rebooked.sort((a, b) => a.number - b.number);
}

/** An offer that ran out during the stop takes a place in its stall until it is closed. */
async function clearStalls({ db, world }: ZooContext, stopped: AbortSignal): Promise<void> {
  const now = world.clock.now();
  const hasRunOut = and(eq(offers.status, "open"), lte(offers.expiresTick, now));
  while (!stopped.aborted && (await db.sql.$count(offers, hasRunOut)) > 0)
    await atHalfPace(() => expireOffers(db, now));
}
