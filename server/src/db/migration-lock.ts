import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { log } from "../host/log.ts";
import { onlyRow, type Sql } from "./database.ts";

const KEY = sql`hashtext('builazoo migrations')`;
const RETRY_PAUSE_MS = 100;
/** A shorter wait is not worth a line of the log. */
const QUIET_TRIES = 10;
const TRIES_BETWEEN_WARNINGS = 300;

/**
 * One transaction, for which processes take turns. The lock is the transaction's, so it ends with it, whatever becomes
 * of the session.
 */
export function withMigrationLock<Result>(db: Sql, work: (tx: Sql) => Promise<Result>): Promise<Result> {
  return db.transaction(
    async (tx) => {
      // Asking again and again is subject to no limit on a statement's time.
      for (let tries = 1; !(await tryLocking(tx)); tries++) {
        if (tries % TRIES_BETWEEN_WARNINGS === QUIET_TRIES) await warnOfHolder(tx);
        await sleep(RETRY_PAUSE_MS);
      }
      return work(tx);
    },
    // So that it sees what the last holder committed.
    { isolationLevel: "read committed" },
  );
}

async function tryLocking(tx: Sql): Promise<boolean> {
  const { rows } = await tx.execute<{ is_taken: boolean }>(sql`select pg_try_advisory_xact_lock(${KEY}) as is_taken`);
  return onlyRow(rows).is_taken;
}

async function warnOfHolder(tx: Sql): Promise<void> {
  const { rows } = await tx.execute<{ pid: number }>(sql`
    select pid from pg_locks
    where locktype = 'advisory' and granted and objid = ${KEY}::oid
      and database = (select oid from pg_database where datname = current_database())`);
  for (const { pid } of rows) {
    log.warn(
      `Waiting for the migration lock, which Postgres process ${pid} holds. If no other start or restore is under way, free it with: select pg_terminate_backend(${pid})`,
    );
  }
}
