import { lt, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { parameter, prepared } from "../db/prepared.ts";
import { mapChanges } from "../db/schema.ts";

export const CHANGES_KEPT_SECONDS = 600;

const announced = prepared("announce_change", (tx) =>
  tx.insert(mapChanges).values({ zooId: sql`unnest(${parameter("zooIds")}::uuid[])` }),
);

export async function announceChange(tx: Sql, ...zooIds: readonly string[]): Promise<void> {
  await announced(tx).execute({ zooIds });
}

export type Changes = { readonly zooIds: string[]; readonly cursor: number };

/**
 * Rows commit out of order, so "after the last one read" would skip some. The cursor is instead the oldest
 * transaction still running: all before it have been seen. A change may be read twice, but is never missed.
 */
export async function readChanges(db: Sql, cursor: number): Promise<Changes> {
  const changes = await db.execute<Changes>(sql`
    select
      array(select distinct zoo_id::text from map_changes where transaction_id >= ${cursor}) as "zooIds",
      pg_snapshot_xmin(pg_current_snapshot())::text::float8 as cursor`);
  return onlyRow(changes.rows);
}

export async function forgetOldChanges(db: Sql): Promise<void> {
  await db
    .delete(mapChanges)
    .where(lt(mapChanges.createdAt, sql`now() - make_interval(secs => ${CHANGES_KEPT_SECONDS})`));
}
