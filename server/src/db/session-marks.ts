import { sql } from "drizzle-orm";
import type pg from "pg";
import { onlyRow, type Sql } from "./database.ts";

// Each session of a process shares a lock on the process's name, which Postgres frees when the last of them ends.

export async function markSession(client: pg.ClientBase, processName: string): Promise<void> {
  await client.query("select pg_advisory_lock_shared(hashtextextended($1, 0))", [processName]);
}

/** A pooler may keep a dead process's session for a while, so false proves nothing. */
export async function hasNoSession(db: Sql, processName: string): Promise<boolean> {
  const { rows } = await db.execute<{ is_free: boolean }>(
    sql`select pg_try_advisory_xact_lock(hashtextextended(${processName}, 0)) as is_free`,
  );
  return onlyRow(rows).is_free;
}
