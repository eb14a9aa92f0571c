import { and, eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { adminActions } from "../db/schema.ts";

type Action = "ban" | "unban" | "rename" | "dismiss_reports" | "grant" | "reset_login" | "tune_bots";

/** In the transaction of the change itself. The dashboards can read `detail`, so it never holds a credential. */
export async function logAction(tx: Sql, action: Action, zooId: string | null, detail: object): Promise<void> {
  await tx.insert(adminActions).values({ action, zooId, detail });
}

/** Whoever else asks about this id waits for the transaction to end, and so sees the grant that it logs. */
export async function findGrant(tx: Sql, id: string): Promise<{ zooId: string | null; coins: number } | undefined> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${id}))`);
  const [grant] = await tx
    .select({ zooId: adminActions.zooId, coins: sql<number>`(${adminActions.detail} ->> 'coins')::integer` })
    .from(adminActions)
    .where(and(eq(adminActions.action, "grant"), sql`${adminActions.detail} ->> 'id' = ${id}`));
  return grant;
}
