import { sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";

export type Violation = { readonly promise: string; readonly detail: string };

/** The checks are one SQL view, so they see a single instant even while the game runs. */
export async function audit(db: Sql): Promise<Violation[]> {
  const found = await db.execute<Violation>(sql`select promise, detail from dashboard.violations order by 1, 2`);
  return found.rows;
}
