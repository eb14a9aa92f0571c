import { LEDGER_ACCOUNTS, type Reason } from "@builazoo/shared/catalog/reasons";
import { sql } from "drizzle-orm";
import { type AnyPgColumn, boolean, check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "./columns.ts";

import { deals, escrows } from "./deals.ts";
import { zooId } from "./zoos.ts";

/** Changed only by the trigger on `transfers`. */
export const purses = pgTable(
  "purses",
  { zooId: zooId().primaryKey(), coins: whole().notNull().default(0) },
  (table) => [check("purse_not_below_zero", sql`${table.coins} >= 0`)],
);

/** A row is a debit and its equal credit, so the books cannot be out of balance. Append-only. */
export const transfers = pgTable(
  "transfers",
  {
    id: serial().primaryKey(),
    fromAccount: text({ enum: LEDGER_ACCOUNTS }).notNull(),
    fromZooId: uuid().references(() => purses.zooId),
    toAccount: text({ enum: LEDGER_ACCOUNTS }).notNull(),
    toZooId: uuid().references(() => purses.zooId),
    amount: whole().notNull(),
    reason: text().$type<Reason>().notNull(),
    dealId: uuid().references((): AnyPgColumn => deals.id),
    /** Set on every move into or out of escrow. */
    escrowId: uuid().references((): AnyPgColumn => escrows.id),
    tick: whole().notNull(),
    postedAt: createdAt(),
  },
  (table) => [
    // For exports. They are partial, so that a transfer pays only for the purses that it names.
    index("transfers_from_zoo").on(table.fromZooId, table.id).where(sql`${table.fromZooId} is not null`),
    index("transfers_to_zoo").on(table.toZooId, table.id).where(sql`${table.toZooId} is not null`),
    check("transfer_is_positive", sql`${table.amount} > 0`),
    check("debited_purse_is_named", sql`(${table.fromAccount} = 'purse') = (${table.fromZooId} is not null)`),
    check("credited_purse_is_named", sql`(${table.toAccount} = 'purse') = (${table.toZooId} is not null)`),
  ],
);

/** One row. Every transfer up to this one has been found clean, and is in the totals. */
export const checkedPoint = pgTable(
  "checked_point",
  { only: boolean().primaryKey().default(true), transferId: whole().notNull(), checkedAt: instant() },
  (table) => [check("checked_point_is_one_row", sql`${table.only}`)],
);
