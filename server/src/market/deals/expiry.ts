import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { type Database, onlyRow, type Sql } from "../../db/database.ts";

/** How many rows one round closes. A round passes over a row that is in use, and meets it again the next time. */
export const EXPIRIES_AT_ONCE = 100;

/** Most rounds find nothing due, and then need no transaction. */
export async function ifAnyDue(
  db: Database,
  table: PgTable,
  isDue: SQL | undefined,
  close: (tx: Sql) => Promise<void>,
): Promise<void> {
  const found = await db.sql.execute<{ is_due: boolean }>(
    sql`select exists (select from ${table} where ${isDue}) as is_due`,
  );
  if (onlyRow(found.rows).is_due) await db.transaction(close);
}
