import { FRIEND_LIMITS } from "@builazoo/shared/protocol/friends";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { nameReports } from "../db/schema.ts";
import { findAddressee } from "../world/ties.ts";
import { readZooName } from "../world/zoo-rows.ts";

/** The caller has locked the reporter's zoo. A second report of the same zoo adds nothing. */
export async function reportName(tx: Sql, fromZooId: string, zooId: string): Promise<void> {
  if (!(await findAddressee(tx, zooId, fromZooId))) throw new RefusalError(refuse("unknown_zoo"));
  await tx
    .insert(nameReports)
    .values({ zooId, fromZooId, name: await readZooName(tx, zooId) })
    .onConflictDoNothing();
  const isOfToday = and(
    eq(nameReports.fromZooId, fromZooId),
    gt(nameReports.reportedAt, sql`now() - interval '1 day'`),
  );
  if ((await tx.$count(nameReports, isOfToday)) > FRIEND_LIMITS.reportsADay)
    throw new RefusalError(refuse("list_full", `A zoo reports at most ${FRIEND_LIMITS.reportsADay} names a day.`));
}
