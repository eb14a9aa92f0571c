import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, bigint, boolean, timestamp } from "drizzle-orm/pg-core";

export const whole = () => bigint({ mode: "number" });
export const serial = () => whole().generatedAlwaysAsIdentity();
export const instant = () => timestamp({ withTimezone: true });
export const createdAt = () => instant().notNull().defaultNow();

/** Whether a row is in the totals, which it enters once it can no longer change. Only `ledger/summing.ts` sets it. */
export const isSummed = () => boolean().notNull().default(false);
export const unsummed = (table: { isSummed: AnyPgColumn }): SQL => sql`not ${table.isSummed}`;
