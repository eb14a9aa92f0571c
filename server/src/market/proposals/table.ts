import type { Phrase } from "@builazoo/shared/catalog/phrases";
import type { Ending } from "@builazoo/shared/rules/market/proposals";
import { sql } from "drizzle-orm";
import { check, doublePrecision, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "../../db/tables/columns.ts";
import { animals, escrows } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** What one zoo asks of another for what it has put in escrow. Its terms never change. */
export const proposals = pgTable(
  "proposals",
  {
    id: uuid()
      .primaryKey()
      .references(() => escrows.id),
    rank: serial(),
    fromZooId: zooId().notNull(),
    toZooId: zooId().notNull(),
    giveAnimalId: uuid().references(() => animals.id),
    giveCoins: integer().notNull(),
    takeAnimalId: uuid().references(() => animals.id),
    takeCoins: integer().notNull(),
    phrase: text().$type<Phrase>(),
    /** What a sender on probation gives away by it. */
    favour: integer().notNull(),
    /** Of the sender's truck, which sets off without its zoo being asked. */
    speed: doublePrecision().notNull(),
    status: text({ enum: ["open", "accepted", "cancelled", "expired"] }).notNull(),
    /** Why it closed without a deal, what the recipient said, and the proposal that it sent back. */
    ending: text().$type<Ending>(),
    answer: text().$type<Phrase>(),
    counterId: uuid(),
    sentTick: whole().notNull(),
    expiresTick: whole().notNull(),
    sentAt: createdAt(),
    closedTick: whole(),
    closedAt: instant(),
  },
  (table) => [
    index("proposals_by_sender").on(table.fromZooId, table.sentTick),
    index("proposals_by_recipient").on(table.toZooId),
    index("open_proposals_by_recipient").on(table.toZooId).where(sql`${table.status} = 'open'`),
    index("open_proposals_by_expiry").on(table.expiresTick).where(sql`${table.status} = 'open'`),
    check("coins_go_one_way", sql`least(${table.giveCoins}, ${table.takeCoins}) = 0`),
  ],
);

export type ProposalRow = typeof proposals.$inferSelect;

export const IS_OPEN = sql`${proposals.status} = 'open'`;
