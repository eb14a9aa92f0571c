import { between, sql } from "drizzle-orm";
import { connectionTo, newClient } from "../db/connection.ts";
import { type Database, type Sql, sqlOn } from "../db/database.ts";
import { checkedPoint } from "../db/schema.ts";
import { log } from "../host/log.ts";
import { type Routine, repeat } from "../host/routine.ts";
import { steadyNow } from "../host/steady-time.ts";
import { sumHistory } from "./summing.ts";

const NAME = "Summing the history";
const PAUSE_MS = 60_000;
const PAUSE_AFTER_VIOLATION_MS = 10 * 60_000;
/** Of transfers: more than the embedded database can sum without its players noticing. */
const LONG_BACKLOG = 10_000;

export function startSumming(db: Database, databaseUrl: string | undefined): Promise<Routine> | Routine {
  return databaseUrl === undefined ? startOnEmbedded(db) : startOnPostgres(databaseUrl);
}

/** Each run has a connection of its own, with no time limit: the first one in an old world reads all its history. */
function startOnPostgres(url: string): Routine {
  let notBefore = 0;
  return repeat(NAME, PAUSE_MS, async (stopped) => {
    if (steadyNow() < notBefore) return;
    const client = newClient({ ...connectionTo(url), keepAlive: true });
    const interrupt = (): void => void client.end();
    try {
      await client.connect();
      stopped.addEventListener("abort", interrupt);
      if (stopped.aborted || (await wasJustSummed(sqlOn(client)))) return;
      if (!(await sumOrReport(sqlOn(client)))) notBefore = steadyNow() + PAUSE_AFTER_VIOLATION_MS;
    } catch (error) {
      if (!stopped.aborted) throw error;
    } finally {
      stopped.removeEventListener("abort", interrupt);
      await client.end();
    }
  });
}

/** By another process, so that the cost does not grow with their number. */
async function wasJustSummed(connection: Sql): Promise<boolean> {
  const lately = sql`now() - make_interval(secs => ${(0.9 * PAUSE_MS) / 1000})`;
  return (await connection.$count(checkedPoint, between(checkedPoint.checkedAt, lately, sql`now()`))) > 0;
}

/** A run takes the only connection. So a long one is made before players come, and none follows a violation. */
async function startOnEmbedded(db: Database): Promise<Routine> {
  let isClean = true;
  const sum = async (): Promise<void> => {
    if (isClean) isClean = await db.withConnection(sumOrReport);
  };
  const { rows } = await db.sql.execute(sql`select from totals.transfers_unsummed offset ${LONG_BACKLOG} limit 1`);
  if (rows.length > 0) {
    log.info("Summing the history before play");
    await sum().catch((error: unknown) => log.warn({ err: error }, "Summing the history is left for later"));
  }
  return repeat(NAME, PAUSE_MS, sum);
}

/** Gives false if it found a violation. */
async function sumOrReport(connection: Sql): Promise<boolean> {
  const summing = await sumHistory(connection);
  if (summing.outcome !== "unclean") return true;
  const { violations } = summing;
  log.error(
    { violations: violations.length, first: violations[0]?.detail },
    "The books have a fault, so the checked point stays where it is. `builazoo audit` lists the rows",
  );
  return false;
}
