import { and, asc, eq, inArray, lt, lte, type SQL, sql } from "drizzle-orm";
import { bots, offers, world, zoos as zooRows } from "../db/schema.ts";
import { logFailure } from "../host/log.ts";
import { type Routine, repeat } from "../host/routine.ts";
import type { Clock } from "../world/clock.ts";
import { siteOfBot } from "../world/sites.ts";
import type { ZooContext } from "../zoos/context.ts";
import { foundZoo } from "../zoos/founding.ts";
import { isFreeFor } from "../zoos/lease.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { botName } from "./names.ts";
import { offerAnimal } from "./strategy.ts";
import { type Bot, playTurn } from "./turn.ts";

const POLL_PAUSE_MS = 1000;
const TURNS_PER_POLL = 5;
const TICKS_BETWEEN_TURNS = 60;
/** The longest stays within an owner's five minutes of presence, so that a bot is never away. */
const SECONDS_BETWEEN_TURNS = { least: 2, most: 150 };

/** Founds the bots that the world lacks, and has each one that never sold anything put up its first offers. */
export async function enlistBots(zoos: Zoos, count: number): Promise<void> {
  const { db } = zoos.context;
  await foundMissingBots(zoos.context, count);
  const hasListed = inArray(bots.zooId, db.sql.select({ zooId: offers.sellerZooId }).from(offers));
  const beginners = await db.sql
    .select({ number: bots.number, zooId: bots.zooId })
    .from(bots)
    .innerJoin(zooRows, eq(zooRows.id, bots.zooId))
    .where(and(lt(bots.number, count), sql`not ${hasListed}`, isFreeFor(zoos.holder)))
    .orderBy(asc(bots.number));
  for (const bot of beginners) {
    if (await claimTurn(zoos, bot)) await playTurn(zoos, bot, [offerAnimal, offerAnimal]);
  }
}

/** The schedule is in the database, so any process can wake a bot. Those numbered `count` and up are left asleep. */
export function startBots(zoos: Zoos, count: number): Routine {
  return repeat("Waking bots", POLL_PAUSE_MS, async () => {
    const due = await zoos.context.db.sql
      .select({ number: bots.number, zooId: bots.zooId })
      .from(bots)
      .innerJoin(zooRows, eq(zooRows.id, bots.zooId))
      .where(and(lt(bots.number, count), isDue(), isFreeFor(zoos.holder)))
      .orderBy(asc(bots.wakeAt))
      .limit(TURNS_PER_POLL);
    for (const bot of due) {
      if (!(await claimTurn(zoos, bot))) continue;
      await playTurn(zoos, bot).catch((error: unknown) => logFailure(error, `Bot ${bot.number} lost its turn`));
    }
  });
}

async function foundMissingBots({ db, world: openedWorld }: ZooContext, count: number): Promise<void> {
  await db.transaction(async (tx) => {
    // Processes that start together take turns here, so that no bot is founded twice.
    await tx.select().from(world).for("update");
    for (let number = await tx.$count(bots); number < count; number++) {
      const founder = { name: botName(number), isBot: true, site: await siteOfBot(tx, number) };
      const { zooId } = await foundZoo(tx, openedWorld, founder);
      await tx.insert(bots).values({ number, zooId });
    }
  });
}

function isDue(): SQL {
  return lte(bots.wakeAt, sql`now()`);
}

/** Books the next turn. Of two processes that try at once, one finds the bot no longer due. */
async function claimTurn({ context }: Zoos, { number }: Bot): Promise<boolean> {
  const pause = sql`make_interval(secs => ${secondsBetweenTurns(context.world.clock)} * (0.5 + random()))`;
  const { rowCount } = await context.db.sql
    .update(bots)
    .set({ wakeAt: sql`now() + ${pause}` })
    .where(and(eq(bots.number, number), isDue()));
  return rowCount === 1;
}

function secondsBetweenTurns({ scale }: Clock): number {
  return Math.min(SECONDS_BETWEEN_TURNS.most, Math.max(SECONDS_BETWEEN_TURNS.least, TICKS_BETWEEN_TURNS / scale));
}
