import { sql } from "drizzle-orm";
import type { Database } from "./database.ts";

/**
 * Fails if a command could not be stored now. It commits a write, but that may fit in the files that exist even on a
 * full disk. So it also has Postgres spill a megabyte to a temporary file beside the tables, which needs new space.
 */
export async function tryStoring(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local work_mem = '64kB'; set local temp_tablespaces = ''`);
    await tx.execute(sql`select count(*) from unnest(array_fill(repeat('x', 8192), array[128]))`);
    await tx.execute(sql`update world set seed = seed`);
  });
}
