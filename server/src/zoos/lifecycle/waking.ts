import { and, asc, eq, gt, inArray, isNull, lte, ne, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { inbox, isOfPushedType, isPressing, zoos as zooRows } from "../../db/schema.ts";
import { atHalfPace } from "../../host/routine.ts";
import { type Clock, ticksInRealSeconds } from "../../world/clock.ts";
import { isAmongUnlocked } from "../../world/zoo-rows.ts";
import { logUnlessClosed } from "../failures.ts";
import type { Zoos } from "../zoos.ts";
import { withdrawForDeletedZoo } from "./given-names.ts";
import { isUnleased } from "./lease.ts";

const ZOOS_AT_ONCE = 20;
/** A process has this long to wake the zoos that it has claimed. One that it failed to open is then tried again. */
const CLAIM_SECONDS = 60;
/** Sales are looked for from this long before the last look, which outlasts the lease of a seller that was open then. */
const RECENT_SECONDS = 30;

/** A process's first look is at every unread sale, since the last process may have stopped before it saw some. */
const lastLooks = new WeakMap<Zoos, number>();

/** Catches up the closed zoos that owe something to another party, until none is left. */
export async function wakeDueZoos(zoos: Zoos, stopped?: AbortSignal): Promise<void> {
  const { db, world } = zoos.context;
  for (const { id: zooId } of await deletedWithNames(db.sql)) {
    await db.transaction((tx) => withdrawForDeletedZoo(tx, { zooId, tick: world.clock.now() }));
  }
  for (;;) {
    const now = world.clock.now();
    const due = await claimDue(db.sql, world.clock, lastLooks.get(zoos) ?? 0);
    for (const { id } of due) {
      // The others are claimed again when this claim has run out.
      if (stopped?.aborted) return;
      await atHalfPace(() => wake(zoos, id).catch(logUnlessClosed));
    }
    if (due.length === ZOOS_AT_ONCE) continue;
    lastLooks.set(zoos, now);
    return;
  }
}

/** It closes at once, or a backlog would fill the memory with zoos that nobody wants. */
function wake(zoos: Zoos, zooId: string): Promise<void> {
  return zoos.use(zooId, async (zoo) => {
    await zoo.catchUp();
    if (zoo.isUnusedFor(0)) await zoo.close();
  });
}

/** Puts their wakings off, so that no other process takes them. Those that a letter calls for come first. */
async function claimDue(db: Sql, clock: Clock, lastLook: number): Promise<{ id: string }[]> {
  const { wakeTick } = zooRows;
  const now = clock.now();
  const claimEnd = now + ticksInRealSeconds(clock, CLAIM_SECONDS);
  const claim = (isDue: SQL | undefined, limit: number): Promise<{ id: string }[]> =>
    db
      .update(zooRows)
      .set({ wakeTick: claimEnd })
      .where(isAmongUnlocked(db, and(isDue, ne(zooRows.status, "deleted"), isUnleased()), limit, asc(wakeTick)))
      .returning({ id: zooRows.id });

  const isUnclaimed = gt(wakeTick, claimEnd);
  const hasPressingLetter = and(hasLetter(db, isPressingAt(now)), or(isNull(wakeTick), isUnclaimed));
  // One that waits for something may be waiting for a place in its stall.
  const hasJustSold = and(
    hasLetter(db, isSaleAfter(lastLook - ticksInRealSeconds(clock, RECENT_SECONDS))),
    isUnclaimed,
  );
  const claimed: { id: string }[] = [];
  for (const isDue of [hasPressingLetter, hasJustSold, lte(wakeTick, now)]) {
    if (claimed.length < ZOOS_AT_ONCE) claimed.push(...(await claim(isDue, ZOOS_AT_ONCE - claimed.length)));
  }
  return claimed;
}

function deletedWithNames(db: Sql): Promise<{ id: string }[]> {
  return db
    .select({ id: zooRows.id })
    .from(zooRows)
    .where(and(eq(zooRows.status, "deleted"), hasLetter(db, isPressing(inbox.message))))
    .limit(ZOOS_AT_ONCE);
}

/** A condition on `zoos`. */
function hasLetter(db: Sql, condition: SQL | undefined): SQL {
  const addressees = db
    .select({ zooId: inbox.zooId })
    .from(inbox)
    .where(and(condition, isNull(inbox.fault)));
  return inArray(zooRows.id, addressees);
}

/** A truck is waited for. Names are erased at once. */
function isPressingAt(tick: number): SQL | undefined {
  const { message, dueTick } = inbox;
  const hasArrived = sql`coalesce(${message} -> 'due_at', '0') <= to_jsonb(${tick}::bigint)`;
  return and(isPressing(message), lte(dueTick, tick), hasArrived);
}

/** Its first term is there to match the index. */
function isSaleAfter(tick: number): SQL | undefined {
  const { message, dueTick } = inbox;
  return and(isOfPushedType(message), sql`${message} ->> 'type' = 'offer_sold'`, gt(dueTick, tick));
}
