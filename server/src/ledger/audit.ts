import { sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";

export type Violation = { readonly promise: string; readonly detail: string };

// Each audit is one SQL view, so it sees a single instant even while the game runs.

/** Reads all the history, and checks the totals against it. */
export function audit(db: Sql): Promise<Violation[]> {
  return violationsIn(db, "dashboard.violations");
}

/** Reads what is alive, open, or newer than the checked point. */
export function auditFromCheckedPoint(db: Sql): Promise<Violation[]> {
  return violationsIn(db, "dashboard.current_violations");
}

/** The part of that which concerns the rows that get summed. It opens no snapshot. */
export function auditUnsummedBooks(db: Sql): Promise<Violation[]> {
  return violationsIn(db, "totals.audit_of_books()");
}

async function violationsIn(db: Sql, source: string): Promise<Violation[]> {
  return (await db.execute<Violation>(sql`select promise, detail from ${sql.raw(source)} order by 1, 2`)).rows;
}
