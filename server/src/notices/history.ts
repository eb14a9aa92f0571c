import { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Notice, type NoticePage, TOPICS } from "@builazoo/shared/protocol/notices";
import type { NoticesQuery } from "@builazoo/shared/protocol/queries";
import { and, desc, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { notices, offers, trades, zoos } from "../db/schema.ts";
import { NAME_ON_THE_MAP } from "../world/addresses.ts";

type Trade = NonNullable<Notice["trade"]>;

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
  const page = rows.slice(0, limit).map((row) => ({ ...row, event: ZooEvent.parse(row.event) }));
  const tradesByOffer = await readTrades(
    db,
    zooId,
    page.flatMap(({ event }) => offerIdOf(event) ?? []),
  );
  return {
    notices: page.map(({ id, tick, isRead, event }) => ({
      ...event,
      id,
      tick,
      is_read: isRead,
      trade: tradesByOffer.get(offerIdOf(event) ?? "") ?? null,
    })),
    next: rows.length > limit ? String(page.at(-1)?.id) : null,
  };
}

function offerIdOf(event: ZooEvent): string | undefined {
  return "offer_id" in event ? event.offer_id : undefined;
}

/** Looked up now and not stored with the notice, so that a zoo that is renamed or deleted leaves no name behind. */
async function readTrades(db: Sql, zooId: string, offerIds: readonly string[]): Promise<Map<string, Trade>> {
  if (offerIds.length === 0) return new Map();
  const otherZooId: SQL = sql`coalesce(nullif(${offers.sellerZooId}, ${zooId}), ${trades.buyerZooId})`;
  const rows = await db
    .select({ offerId: offers.id, trade: { zoo_id: zoos.id, zoo_name: NAME_ON_THE_MAP, price: offers.price } })
    .from(offers)
    .leftJoin(trades, eq(trades.offerId, offers.id))
    .innerJoin(zoos, eq(zoos.id, otherZooId))
    .where(isAnyOf(offers.id, offerIds));
  return new Map(rows.map(({ offerId, trade }) => [offerId, trade]));
}
