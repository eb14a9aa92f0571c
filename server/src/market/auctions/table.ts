import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { sql } from "drizzle-orm";
import { check, doublePrecision, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "../../db/tables/columns.ts";
import { escrows } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** Its one escrow holds both the animal and the leading bid. The `coins` of that escrow are the leader's hidden maximum. */
export const auctions = pgTable(
  "auctions",
  {
    id: uuid()
      .primaryKey()
      .references(() => escrows.id),
    rank: serial(),
    /** Null for the conservation society. */
    sellerZooId: zooId(),
    species: text().$type<SpeciesId>().notNull(),
    openingPrice: integer().notNull(),
    /** What the leader would pay if it ended now. */
    price: integer().notNull(),
    leaderZooId: zooId(),
    leadingBidId: uuid(),
    /** Of the leader's truck, which sets off without its zoo being asked. */
    speed: doublePrecision().notNull().default(1),
    status: text({ enum: ["open", "sold", "cancelled", "expired"] }).notNull(),
    startedTick: whole().notNull(),
    endsTick: whole().notNull(),
    startedAt: createdAt(),
    closedTick: whole(),
    closedAt: instant(),
  },
  (table) => [
    index("auctions_by_seller").on(table.sellerZooId),
    index("auctions_by_start").on(table.startedAt),
    index("open_auctions_by_rank").on(table.rank).where(sql`${table.status} = 'open'`),
    index("open_auctions_by_end").on(table.endsTick).where(sql`${table.status} = 'open'`),
    index("open_auctions_by_leader").on(table.leaderZooId).where(sql`${table.status} = 'open'`),
    check("leader_has_a_bid", sql`(${table.leaderZooId} is null) = (${table.leadingBidId} is null)`),
  ],
);

export const IS_OPEN = sql`${auctions.status} = 'open'`;

/** Every bid, for the trails. Only a leading one has coins in escrow. */
export const bids = pgTable(
  "bids",
  {
    id: uuid().primaryKey(),
    auctionId: uuid()
      .notNull()
      .references(() => auctions.id),
    zooId: zooId().notNull(),
    coins: integer().notNull(),
    tick: whole().notNull(),
    placedAt: createdAt(),
  },
  (table) => [index("bids_by_zoo").on(table.zooId)],
);
