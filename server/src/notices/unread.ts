import { ZooEvent } from "@builazoo/shared/protocol/events";
import type { NoticeSelection } from "@builazoo/shared/protocol/notices";
import { and, desc, eq, inArray, lte, not, type SQL } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { notices } from "../db/schema.ts";

/** The latest ones, oldest first. One that cannot be read is passed over, so that it never locks its zoo. */
export async function readUnread(db: Sql, zooId: string, count: number): Promise<{ id: number; event: ZooEvent }[]> {
  const latest = await db.select().from(notices).where(isUnreadIn(zooId)).orderBy(desc(notices.id)).limit(count);
  return latest.reverse().flatMap(({ id, event }) => {
    const parsed = ZooEvent.safeParse(event);
    return parsed.success ? [{ id, event: parsed.data }] : [];
  });
}

/** Gives how many are still unread. */
export async function markRead(tx: Sql, zooId: string, which: NoticeSelection): Promise<number> {
  const isChosen = "ids" in which ? inArray(notices.id, [...which.ids]) : lte(notices.id, which.upTo);
  await tx
    .update(notices)
    .set({ isRead: true })
    .where(and(isUnreadIn(zooId), isChosen));
  return tx.$count(notices, isUnreadIn(zooId));
}

function isUnreadIn(zooId: string): SQL | undefined {
  return and(eq(notices.zooId, zooId), not(notices.isRead));
}
