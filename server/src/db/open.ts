import type pg from "pg";
import type { Settings } from "../host/settings.ts";
import { connectionTo } from "./connection.ts";
import { Database } from "./database.ts";
import { openEmbedded, openEmbeddedForReading, openEmbeddedReadOnly } from "./embedded/open.ts";
import { applyMigrations } from "./migrate.ts";
import type { ReadOnlyDatabase } from "./read-only.ts";
import { ReadOnlyPostgres } from "./read-only-postgres.ts";
import { checkServer } from "./server-check.ts";
import { markSession } from "./session-marks.ts";

type Location = Pick<Settings, "DATABASE_URL" | "DATA_DIR">;

export const POSTGRES_CONNECTIONS = 10;

const QUERY_TIMEOUT_MS = 15_000;
/**
 * A new connection must compile every function again, which holds up its first commit for tens of milliseconds. The
 * driver would close one after 10 s, and so turn each small burst into a stall. Routers forget one after some minutes.
 */
const IDLE_TIMEOUT_MS = 3 * 60_000;

function poolOf(processName: string | undefined): pg.PoolConfig {
  return {
    max: POSTGRES_CONNECTIONS,
    async onConnect(client) {
      // The first is shorter than a lease, so that a frozen process has let go of its rows by the time another takes over.
      await client.query("set idle_in_transaction_session_timeout = '5s'; set lock_timeout = '8s'");
      if (processName) await markSession(client, processName);
    },
    query_timeout: QUERY_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
  };
}

const HEAVY_READS_POOL: pg.PoolConfig = {
  max: 3,
  // Parallel workers would let one read take every core, and compiling a plan costs more than these reads do.
  onConnect: (client) =>
    client.query("set max_parallel_workers_per_gather = 0; set jit = off; set statement_timeout = '14s'"),
  query_timeout: QUERY_TIMEOUT_MS,
  idleTimeoutMillis: IDLE_TIMEOUT_MS,
};

const readOnlyDatabases = new WeakMap<Database, ReadOnlyDatabase>();

/** Opens the game's database, migrated and ready to write to. By `processName`, others can tell that it is still open. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Location, processName?: string): Promise<Database> {
  const { db, readOnly } = await (DATABASE_URL === undefined
    ? openEmbedded(DATA_DIR)
    : openPostgres(DATABASE_URL, processName));
  readOnlyDatabases.set(db, readOnly);
  return db;
}

/** For a database that `openDatabase` gave. It closes with it. */
export function readOnlyOf(db: Database): ReadOnlyDatabase {
  const readOnly = readOnlyDatabases.get(db);
  if (!readOnly) throw new Error("This database was not opened for the game");
  return readOnly;
}

/** For a command, whether or not the game is running. */
export async function openReadOnly({ DATABASE_URL, DATA_DIR }: Location): Promise<ReadOnlyDatabase> {
  return DATABASE_URL === undefined
    ? openEmbeddedReadOnly(DATA_DIR)
    : new ReadOnlyPostgres(await checked(DATABASE_URL));
}

/** Opens the database for a command that only reads, whether or not the game is running. */
export async function openForReading({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  return DATABASE_URL === undefined ? openEmbeddedForReading(DATA_DIR) : new Database(await checked(DATABASE_URL));
}

async function openPostgres(url: string, processName?: string): Promise<{ db: Database; readOnly: ReadOnlyDatabase }> {
  const connection = connectionTo(url);
  await applyMigrations(connection);
  const readOnly = new ReadOnlyPostgres(connection);
  const aside = new Database({ ...connection, ...HEAVY_READS_POOL });
  return { db: new Database({ ...connection, ...poolOf(processName) }, () => readOnly.close(), aside), readOnly };
}

async function checked(url: string): Promise<pg.ClientConfig> {
  const connection = connectionTo(url);
  await checkServer(connection);
  return connection;
}
