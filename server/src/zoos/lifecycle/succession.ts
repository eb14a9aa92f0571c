import { createHash, randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { and, count, eq, gt, like, ne, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { zoos } from "../../db/schema.ts";
import { hasNoSession } from "../../db/session-marks.ts";
import type { Settings } from "../../host/settings.ts";
import { isAmongUnlocked } from "../../world/zoo-rows.ts";

// A process that starts in the place of one that was killed need not wait for its leases to run out.

/** The first two groups of a UUID. */
const PLACE_LENGTH = 13;

/** A name for this process's leases, which begins as those of all that have served at its machine and port. */
export function newHolder({ HOST, PORT }: Pick<Settings, "HOST" | "PORT">): string {
  // Any number of processes can ask for port 0 at once.
  if (PORT === 0) return randomUUID();
  const place = createHash("sha256").update(`${hostname()} ${HOST} ${PORT}`).digest("hex");
  return `${place.slice(0, 8)}-${place.slice(8, 12)}${randomUUID().slice(PLACE_LENGTH)}`;
}

/**
 * For a process that has begun to listen. An earlier one at its place has lost the port, and is dead if it has no
 * session either. Neither sign is enough alone: one that is stopping has closed its port, and a restart of Postgres
 * ends the sessions of all. The holder's name stays on the row, to say that the zoo was left open.
 */
export async function endPredecessorsLeases(db: Sql, holder: string): Promise<void> {
  const isPredecessors = and(
    gt(zoos.leaseUntil, sql`now()`),
    like(sql`${zoos.leaseHolder}::text`, `${holder.slice(0, PLACE_LENGTH)}%`),
    ne(zoos.leaseHolder, holder),
  );
  const earlier = await db
    .select({ name: zoos.leaseHolder, leases: count() })
    .from(zoos)
    .where(isPredecessors)
    .groupBy(zoos.leaseHolder);
  for (const { name, leases } of earlier) {
    if (name === null || !(await hasNoSession(db, name))) continue;
    await db
      .update(zoos)
      .set({ leaseUntil: sql`now()` })
      .where(isAmongUnlocked(db, eq(zoos.leaseHolder, name), leases));
  }
}
