import { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Notice, type NoticePage, TOPICS } from "@builazoo/shared/protocol/notices";
import type { NoticesQuery } from "@builazoo/shared/protocol/queries";
import { and, desc, eq, inArray, lt, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { deals, escrows, notices, zoos } from "../db/schema.ts";
import { NAME_ON_THE_MAP } from "../world/addresses.ts";

type Trade = NonNullable<Notice["trade"]>;

const OTHER_ZOO = { zoo_id: zoos.id, zoo_name: NAME_ON_THE_MAP };

/** Newest first. New notices come only at the head, so they shift no page. */
export async function browseNotices(db: Sql, zooId: string, query: NoticesQuery): Promise<NoticePage> {
  const { topic, limit, cursor } = query;
  const rows = await db
    .select()
    .from(notices)
    .where(
      and(
        eq(notices.zooId, zooId),
        cursor === undefined ? undefined : lt(notices.id, cursor),
        topic && inArray(sql`${notices.event} ->> 'type'`, TOPICS[topic]),
      ),
    )
    .orderBy(desc(notices.id))
    .limit(limit + 1);
  // One that cannot be read must not hide the rest of its page.
  const page = rows.slice(0, limit).flatMap((row) => {
    const event = ZooEvent.safeParse(row.event).data;
    return event ? { ...row, event } : [];
  });
  const events = page.map(({ event }) => event);
  const trades = await readTrades(
    db,
    zooId,
    events.flatMap((event) => offerIdOf(event) ?? []),
  );
  const senders = await readSenders(
    db,
    events.flatMap((event) => (event.type === "offer_reserved" ? event.offer_id : [])),
  );
  const tradeIn = (event: ZooEvent): Trade | undefined => {
    if (event.type !== "offer_reserved") return trades.get(offerIdOf(event) ?? "");
    const sender = senders.get(event.offer_id);
    return sender && { ...sender, price: event.price };
  };
  return {
    notices: page.map(({ id, tick, isRead, event }) => ({
      ...event,
      id,
      tick,
      is_read: isRead,
      trade: tradeIn(event) ?? null,
    })),
    next: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  };
}

function offerIdOf(event: ZooEvent): string | undefined {
  return "offer_id" in event ? event.offer_id : undefined;
}

/** Looked up now and not stored with the notice, so that a zoo that is renamed or deleted leaves no name behind. */
async function readTrades(db: Sql, zooId: string, dealIds: readonly string[]): Promise<Map<string, Trade>> {
  if (dealIds.length === 0) return new Map();
  const otherZooId = sql`coalesce(nullif(${deals.sellerZooId}, ${zooId}), ${deals.buyerZooId})`;
  const rows = await db
    .select({ dealId: deals.id, trade: { ...OTHER_ZOO, price: deals.price } })
    .from(deals)
    .innerJoin(zoos, eq(zoos.id, otherZooId))
    .where(isAnyOf(deals.id, dealIds));
  return new Map(rows.map(({ dealId, trade }) => [dealId, trade]));
}

/** By escrow: the zoo that put it up. */
async function readSenders(db: Sql, escrowIds: readonly string[]): Promise<Map<string, Omit<Trade, "price">>> {
  if (escrowIds.length === 0) return new Map();
  const rows = await db
    .select({ escrowId: escrows.id, sender: OTHER_ZOO })
    .from(escrows)
    .innerJoin(zoos, eq(zoos.id, escrows.zooId))
    .where(isAnyOf(escrows.id, escrowIds));
  return new Map(rows.map(({ escrowId, sender }) => [escrowId, sender]));
}
