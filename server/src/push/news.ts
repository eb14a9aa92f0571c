import { ZooEvent } from "@builazoo/shared/protocol/events";
import { MOST_PUSHES_A_DAY } from "@builazoo/shared/protocol/push";
import { and, between, desc, eq, exists, gt, gte, inArray, isNull, not, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import {
  accounts,
  inbox,
  isOfPushedType,
  notices,
  PUSHED_TYPES,
  pushPacing,
  pushSubscriptions,
  zoos,
} from "../db/schema.ts";

/** So that a run of sales makes one push or two, and leaves some for the rest of the day. */
const PAUSE_MINUTES = 15;

export type PushedEvent = ZooEvent & { readonly type: (typeof PUSHED_TYPES)[number] };

/** One push tells the most pressing event, and counts the others. */
export interface News {
  readonly event: PushedEvent;
  readonly others: number;
}

function isOlderThan(nthLatest: number, span: string): SQL {
  return sql`coalesce(${pushPacing.sentAt}[${nthLatest}::integer] <= now() - ${span}::interval, true)`;
}

const MAY_BE_PUSHED = and(isOlderThan(1, `${PAUSE_MINUTES} minutes`), isOlderThan(MOST_PUSHES_A_DAY, "24 hours"));

const IS_UNJUDGED = and(
  eq(notices.zooId, pushPacing.zooId),
  gt(notices.id, pushPacing.judgedUpTo),
  not(notices.isRead),
  isOfPushedType(notices.event),
);

/**
 * Those that may be pushed now, and have news since a tick: as a notice, or in a letter that a closed zoo has yet to read.
 * It starts from the news, so a zoo that has none costs nothing.
 */
export async function zoosWithNews(db: Sql, sinceTick: number, tick: number, limit: number): Promise<string[]> {
  const { zooId } = pushPacing;
  const inLetters = db
    .select({ zooId: inbox.zooId })
    .from(inbox)
    .where(and(between(inbox.dueTick, sinceTick, tick), isNull(inbox.fault), isOfPushedType(inbox.message)));
  const inNotices = db
    .select({ zooId: notices.zooId })
    .from(notices)
    .innerJoin(pushPacing, IS_UNJUDGED)
    .where(gte(notices.tick, sinceTick));
  const found = await db
    .select({ zooId })
    .from(pushPacing)
    .innerJoin(zoos, and(eq(zoos.id, zooId), eq(zoos.status, "open")))
    .innerJoin(accounts, and(eq(accounts.id, zoos.ownerId), isNull(accounts.bannedAt)))
    .where(
      and(
        MAY_BE_PUSHED,
        exists(db.select().from(pushSubscriptions).where(eq(pushSubscriptions.zooId, zooId))),
        inArray(zooId, inLetters.unionAll(inNotices)),
      ),
    )
    // So that zoos which fail to open cannot keep the others waiting.
    .orderBy(sql`random()`)
    .limit(limit);
  return found.map((row) => row.zooId);
}

/**
 * Takes the zoo's unread news since a tick, and passes over the earlier for good. It is marked as sent before it is,
 * by one statement that only one process can win: a push may be lost, but never doubled.
 */
export async function claimNews(db: Sql, zooId: string, sinceTick: number): Promise<News | undefined> {
  const unjudged = await db
    .select({ id: notices.id, tick: notices.tick, event: notices.event, after: pushPacing.judgedUpTo })
    .from(pushPacing)
    .innerJoin(notices, IS_UNJUDGED)
    .where(eq(pushPacing.zooId, zooId))
    .orderBy(desc(notices.id));
  const [latest] = unjudged;
  if (!latest) return undefined;

  const [event, ...others] = unjudged
    .flatMap((notice) => (notice.tick >= sinceTick && ZooEvent.safeParse(notice.event).data) || [])
    .filter(isPushed)
    .sort((a, b) => PUSHED_TYPES.indexOf(a.type) - PUSHED_TYPES.indexOf(b.type));
  const sentAt = sql`(now() || ${pushPacing.sentAt})[1:${MOST_PUSHES_A_DAY}::integer]`;
  const [claimed] = await db
    .update(pushPacing)
    .set({ judgedUpTo: latest.id, ...(event && { sentAt }) })
    .where(and(eq(pushPacing.zooId, zooId), eq(pushPacing.judgedUpTo, latest.after), MAY_BE_PUSHED))
    .returning({ zooId: pushPacing.zooId });
  return claimed && event && { event, others: others.length };
}

function isPushed(event: ZooEvent): event is PushedEvent {
  return PUSHED_TYPES.some((type) => type === event.type);
}
