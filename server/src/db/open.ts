import type pg from "pg";
import type { Settings } from "../host/settings.ts";
import { connectionTo } from "./connection.ts";
import { Database } from "./database.ts";
import { openEmbedded, openEmbeddedForReading, openEmbeddedSideline } from "./embedded/open.ts";
import { applyMigrations } from "./migrate.ts";
import { PostgresSideline } from "./postgres-sideline.ts";
import { checkServer } from "./server-check.ts";
import type { Sideline } from "./sideline.ts";

type Location = Pick<Settings, "DATABASE_URL" | "DATA_DIR">;

export const POSTGRES_CONNECTIONS = 10;

const POSTGRES_POOL: pg.PoolConfig = {
  max: POSTGRES_CONNECTIONS,
  // The first is shorter than a lease, so that a frozen process has let go of its rows by the time another takes over.
  onConnect: (client) => client.query("set idle_in_transaction_session_timeout = '5s'; set lock_timeout = '8s'"),
  query_timeout: 15_000,
};

const sidelines = new WeakMap<Database, Sideline>();

/** Opens the game's database, migrated and ready to write to. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  const { db, sideline } = await (DATABASE_URL === undefined ? openEmbedded(DATA_DIR) : openPostgres(DATABASE_URL));
  sidelines.set(db, sideline);
  return db;
}

/** For a database that `openDatabase` gave. It closes with it. */
export function sidelineOf(db: Database): Sideline {
  const sideline = sidelines.get(db);
  if (!sideline) throw new Error("This database was not opened for the game");
  return sideline;
}

/** For a command, whether or not the game is running. */
export async function openSideline({ DATABASE_URL, DATA_DIR }: Location): Promise<Sideline> {
  return DATABASE_URL === undefined
    ? openEmbeddedSideline(DATA_DIR)
    : new PostgresSideline(await checked(DATABASE_URL));
}

/** Opens the database for a command that only reads, whether or not the game is running. */
export async function openForReading({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  return DATABASE_URL === undefined ? openEmbeddedForReading(DATA_DIR) : new Database(await checked(DATABASE_URL));
}

async function openPostgres(url: string): Promise<{ db: Database; sideline: Sideline }> {
  const connection = connectionTo(url);
  await applyMigrations(connection);
  const sideline = new PostgresSideline(connection);
  return { db: new Database({ ...connection, ...POSTGRES_POOL }, () => sideline.close()), sideline };
}

async function checked(url: string): Promise<pg.ClientConfig> {
  const connection = connectionTo(url);
  await checkServer(connection);
  return connection;
}
