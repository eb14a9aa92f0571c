import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, asc, eq, gte, inArray, lt, not, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { bots, world, zoos as zooRows } from "../db/schema.ts";
import { atHalfPace, type Routine, repeat } from "../host/routine.ts";
import { offers } from "../market/offers/table.ts";
import { wanted } from "../market/wanted/table.ts";
import { announceChange } from "../world/change-feed.ts";
import { zooNumberOfBot } from "../world/sites.ts";
import type { ZooContext } from "../zoos/context.ts";
import { foundZoo } from "../zoos/lifecycle/founding.ts";
import { HeldElsewhereError, isFreeFor } from "../zoos/lifecycle/lease.ts";
import { watchForLateBots } from "./catching-up.ts";
import { forgetOldDecisions } from "./decisions.ts";
import { windUp } from "./habits/retiring.ts";
import { list } from "./habits/selling.ts";
import { linesOf } from "./lines.ts";
import { botName } from "./names.ts";
import { PERSONALITIES, personalityOf } from "./personalities/personalities.ts";
import { type Bot, type BotRunner, nextTurnOf } from "./runner.ts";
import type { Habit } from "./strategy.ts";
import { readTuning, type Tuning } from "./tuning.ts";

const POLL_PAUSE_MS = 1000;
const TIDY_PAUSE_MS = 10 * 60 * 1000;
const TURNS_PER_POLL = 5;

/**
 * Makes it so that `count` bots are on the map, each with something on offer. A start waits for this, so it leaves the
 * bots that have much to catch up to `startBots`.
 */
export async function enlistBots(runner: BotRunner, count: number): Promise<void> {
  const { context } = runner.zoos;
  const db = context.db.sql;
  await foundMissingBots(context, count);
  await setStatus(db, lt(bots.number, count), "open");
  await setStatus(db, gte(bots.number, count), "retired");

  const tuning = await readTuning(db);
  await runner.hasten(tuning);
  const isUpToDate = gte(zooRows.storedTick, context.world.clock.now() - TICKS_PER_DAY);
  for (const bot of await botsWhere(runner, and(isUpToDate, isYetToWindUp(db))))
    await playUnlessHeld(runner, bot, windUp, tuning);
  for (const bot of await botsWhere(runner, and(isUpToDate, eq(zooRows.status, "open"), not(hasOffer(db))))) {
    await playUnlessHeld(runner, bot, list, tuning);
  }
}

/** Another process may have opened it since it was chosen, and one that is starting cannot yet send its calls there. */
async function playUnlessHeld(runner: BotRunner, bot: Bot, habit: Habit, tuning: Tuning): Promise<void> {
  try {
    await runner.zoos.use(bot.zooId, () => runner.play(bot, [habit], tuning));
  } catch (error) {
    if (!(error instanceof HeldElsewhereError)) throw error;
  }
}

export function startBots(runner: BotRunner): Routine[] {
  return [
    repeat("Catching up bots", POLL_PAUSE_MS / 2, watchForLateBots(runner)),
    repeat("Waking bots", POLL_PAUSE_MS, () => runner.playDue(TURNS_PER_POLL)),
    // For one that was far behind at the start, or that a dead process still had open.
    repeat("Retiring bots", 15 * POLL_PAUSE_MS, (stopped) => windUpRetired(runner, stopped)),
    repeat("Forgetting old decisions", TIDY_PAUSE_MS, () => forgetOldDecisions(runner.zoos.context.db.sql)),
  ];
}

async function windUpRetired(runner: BotRunner, stopped: AbortSignal): Promise<void> {
  const db = runner.zoos.context.db.sql;
  for (const bot of await botsWhere(runner, isYetToWindUp(db))) {
    if (stopped.aborted) return;
    await atHalfPace(async () => runner.play(bot, [windUp], await readTuning(db)));
  }
}

/** A retired bot leaves the market, but keeps its zoo, its coins and its animals for the day when it is wanted again. */
function isYetToWindUp(db: Sql): SQL | undefined {
  const hasOrder = inArray(
    bots.zooId,
    db.select({ id: wanted.buyerZooId }).from(wanted).where(eq(wanted.status, "open")),
  );
  return and(eq(zooRows.status, "retired"), or(hasOffer(db), hasOrder));
}

async function foundMissingBots({ db, world: openedWorld }: ZooContext, count: number): Promise<void> {
  await db.transaction(async (tx) => {
    // Processes that start together take turns here, so that no bot is founded twice.
    await tx.select().from(world).for("update");
    for (let number = await tx.$count(bots); number < count; number++) {
      const personality = personalityOf(number);
      const lines = linesOf(number, PERSONALITIES[personality].selectedLines);
      const founder = { name: botName(number), number: await zooNumberOfBot(tx, number), lines };
      const { zooId } = await foundZoo(tx, openedWorld, founder);
      const wakeTick = nextTurnOf(number, openedWorld.clock.now(), await readTuning(tx));
      await tx.insert(bots).values({ number, zooId, personality, wakeTick });
    }
  });
}

async function setStatus(db: Sql, which: SQL, status: "open" | "retired"): Promise<void> {
  const isOneOfThem = inArray(zooRows.id, db.select({ id: bots.zooId }).from(bots).where(which));
  const changed = await db
    .update(zooRows)
    .set({ status })
    .where(and(isOneOfThem, sql`${zooRows.status} <> ${status}`))
    .returning({ id: zooRows.id });
  if (changed.length > 0) await announceChange(db, ...changed.map(({ id }) => id));
}

async function botsWhere({ zoos }: BotRunner, condition: SQL | undefined): Promise<Bot[]> {
  const found = await zoos.context.db.sql
    .select({ bot: bots })
    .from(bots)
    .innerJoin(zooRows, eq(zooRows.id, bots.zooId))
    .where(and(condition, isFreeFor(zoos.holder)))
    .orderBy(asc(bots.number));
  return found.map(({ bot }) => bot);
}

function hasOffer(db: Sql): SQL {
  return inArray(bots.zooId, db.select({ id: offers.sellerZooId }).from(offers).where(eq(offers.status, "open")));
}
