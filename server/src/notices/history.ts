import { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Notice, type NoticePage, TOPICS } from "@builazoo/shared/protocol/notices";
import type { NoticesQuery } from "@builazoo/shared/protocol/queries";
import { and, desc, eq, inArray, lt, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { deals, escrows, notices, zoos } from "../db/schema.ts";
import { NAME_ON_THE_MAP } from "../world/addresses.ts";

type Trade = NonNullable<Notice["trade"]>;

/** The row that names the other zoo of a notice. */
interface Link {
  readonly to: "deal" | "escrow" | "zoo";
  readonly id: string;
}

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
  const links = page.flatMap(({ event }) => linkIn(event) ?? []);
  const trades = {
    deal: await readDeals(db, zooId, idsIn(links, "deal")),
    escrow: await readEscrows(db, zooId, idsIn(links, "escrow")),
    zoo: await readZoos(db, idsIn(links, "zoo")),
  };
  const tradeIn = (event: ZooEvent): Trade | undefined => {
    const link = linkIn(event);
    const trade = link && trades[link.to].get(link.id);
    return trade && event.type === "offer_reserved" ? { ...trade, price: event.price } : trade;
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

function linkIn(event: ZooEvent): Link | undefined {
  switch (event.type) {
    case "offer_reserved":
      return { to: "escrow", id: event.offer_id };
    case "proposal_received":
    case "proposal_ended":
      return { to: "escrow", id: event.proposal_id };
    case "proposal_accepted":
      return { to: "deal", id: event.proposal_id };
    case "auction_sold":
    case "auction_won":
      return { to: "deal", id: event.auction_id };
    case "stud_hired":
      return { to: "deal", id: event.baby_id };
    case "guest_book_signed":
      return { to: "zoo", id: event.zoo_id };
    // Another zoo may have bought it since.
    case "variant_listed":
      return undefined;
    default:
      return "offer_id" in event && event.offer_id ? { to: "deal", id: event.offer_id } : undefined;
  }
}

function idsIn(links: readonly Link[], kind: Link["to"]): string[] {
  return links.filter(({ to }) => to === kind).map(({ id }) => id);
}

// The other zoo is looked up now and not stored with the notice, so that one that is renamed or deleted leaves no name behind.

async function readDeals(db: Sql, zooId: string, ids: readonly string[]): Promise<Map<string, Trade>> {
  if (ids.length === 0) return new Map();
  const otherZooId = sql`case when ${deals.sellerZooId} = ${zooId} then ${deals.buyerZooId} else ${deals.sellerZooId} end`;
  const trade = { ...OTHER_ZOO, price: deals.price };
  const query = db.select({ id: deals.id, trade }).from(deals).innerJoin(zoos, eq(zoos.id, otherZooId));
  return byId(await query.where(isAnyOf(deals.id, ids)));
}

async function readEscrows(db: Sql, zooId: string, ids: readonly string[]): Promise<Map<string, Trade>> {
  if (ids.length === 0) return new Map();
  const otherZooId = sql`coalesce(nullif(${escrows.zooId}, ${zooId}), ${escrows.forZooId})`;
  const trade = { ...OTHER_ZOO, price: escrows.coins };
  const query = db.select({ id: escrows.id, trade }).from(escrows).innerJoin(zoos, eq(zoos.id, otherZooId));
  return byId(await query.where(isAnyOf(escrows.id, ids)));
}

async function readZoos(db: Sql, ids: readonly string[]): Promise<Map<string, Trade>> {
  if (ids.length === 0) return new Map();
  const trade = { ...OTHER_ZOO, price: sql<number>`0` };
  return byId(await db.select({ id: zoos.id, trade }).from(zoos).where(isAnyOf(zoos.id, ids)));
}

function byId(rows: readonly { id: string; trade: Trade }[]): Map<string, Trade> {
  return new Map(rows.map(({ id, trade }) => [id, trade]));
}
