import pg from "pg";
import { HostError } from "../host/host-error.ts";
import { describeFailure } from "../host/log.ts";
import { connect } from "./connection.ts";
import { onlyRow } from "./database.ts";

/** A pooler that has no connection to spare lets a client in, and then leaves its first statement waiting. */
const ANSWER_TIMEOUT_MS = 10_000;
/** Other clients of a pooler can hide its sharing from one round. */
const ROUNDS = 5;

/** Refuses a server that the game cannot work with, before anything is locked or written there. */
export async function checkServer(connection: pg.ClientConfig): Promise<void> {
  const timed = { ...connection, query_timeout: ANSWER_TIMEOUT_MS };
  const client = await connect(timed);
  try {
    await checkEncoding(client);
    if (await sharesSessions(client, timed)) {
      throw new HostError(
        "DATABASE_URL leads to a pooler that shares sessions, such as PgBouncer in transaction or statement mode. " +
          "The game needs its own: set pool_mode=session for this database, or connect straight to Postgres.",
      );
    }
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(
      `The database at DATABASE_URL does not answer: ${describeFailure(error).message}. ` +
        "If it is behind PgBouncer, its pool_size must be at least 15 for each process of the game.",
    );
  } finally {
    await client.end();
  }
}

async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ encoding: string; owner: string }>(
    "select current_setting('server_encoding') as encoding, current_user as owner",
  );
  const { encoding, owner } = onlyRow(rows);
  if (encoding === "UTF8") return;
  throw new HostError(
    `The database at DATABASE_URL is in ${encoding}, and players' names need UTF8. Make another, and put its name in DATABASE_URL:
  CREATE DATABASE builazoo_utf8 OWNER ${pg.escapeIdentifier(owner)} ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0;
If this one holds a world, copy it over first: pg_dump --encoding=UTF8 OLD_ADDRESS | psql NEW_ADDRESS`,
  );
}

/**
 * No pooler tells a client its mode, so this looks at what it does. With sessions of their own, two clients each keep
 * one server process. Two statements in a row catch a pooler that lends its connections in rotation.
 */
async function sharesSessions(client: pg.Client, connection: pg.ClientConfig): Promise<boolean> {
  const own = await serverProcessOf(client);
  const other = await connect(connection);
  try {
    for (let round = 0; round < ROUNDS; round++) {
      if ((await serverProcessOf(client)) !== own || (await serverProcessOf(other)) === own) return true;
    }
    return false;
  } finally {
    await other.end();
  }
}

async function serverProcessOf(client: pg.Client): Promise<number> {
  return onlyRow((await client.query<{ pid: number }>("select pg_backend_pid() as pid")).rows).pid;
}
