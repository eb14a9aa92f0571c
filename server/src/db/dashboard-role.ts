import { sql } from "drizzle-orm";
import { log } from "../host/log.ts";
import { onlyRow, type Sql } from "./database.ts";
import { withMigrationLock } from "./migration-lock.ts";

/**
 * For each start: a superuser may have made the role since the migrations ran, and a dump of one database holds no roles.
 * Processes take turns, since two grants on one view at once would fail.
 */
export async function setUpDashboardRole(db: Sql): Promise<void> {
  const { rows } = await withMigrationLock(db, (tx) =>
    tx.execute<{ left_to_do: string | null }>(sql`select set_up_dashboard_role() as left_to_do`),
  );
  const { left_to_do } = onlyRow(rows);
  if (left_to_do === null) return;
  log.warn(
    `The dashboards are off, because the database's user may not manage roles. Run this as a superuser, and start the game again: ${left_to_do}`,
  );
}
