import { resolve } from "node:path";
import { sql } from "drizzle-orm";
import type pg from "pg";
import { HostError } from "../host/host-error.ts";
import type { Settings } from "../host/settings.ts";
import { Teardown } from "../host/teardown.ts";
import { Database } from "./database.ts";
import { copyRunning, copyStopped, offerCopies, removeCopy, requestCopy } from "./embedded/copies.ts";
import { CopySideline } from "./embedded/copy-sideline.ts";
import { holdsWorld, lockDataDir, postgresFolder } from "./embedded/data-dir.ts";
import { startEngine } from "./embedded/engine.ts";
import { applyMigrations } from "./migrate.ts";
import { PostgresSideline, type Sideline } from "./sideline.ts";

type Location = Pick<Settings, "DATABASE_URL" | "DATA_DIR">;

const CONNECT_TIMEOUT_MS = 5000;

export const POSTGRES_CONNECTIONS = 10;

const POSTGRES_POOL: pg.PoolConfig = {
  max: POSTGRES_CONNECTIONS,
  // Shorter than a lease, so that a frozen process has let go of its rows by the time another takes over.
  idle_in_transaction_session_timeout: 5000,
  lock_timeout: 8000,
  query_timeout: 15_000,
};

/** The embedded engine has one session: with more connections, their statements would interleave. */
const EMBEDDED_POOL: pg.PoolConfig = { max: 1, idleTimeoutMillis: 0 };

const sidelines = new WeakMap<Database, Sideline>();

/** Opens the game's database, migrated and ready to write to. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  if (DATABASE_URL === undefined) return openEmbedded(resolve(DATA_DIR));
  const connection = connectionTo(DATABASE_URL);
  await applyMigrations(connection);
  const sideline = new PostgresSideline(connection);
  const db = new Database({ ...connection, ...POSTGRES_POOL }, () => sideline.close());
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
export function openSideline({ DATABASE_URL, DATA_DIR }: Location): Sideline {
  if (DATABASE_URL !== undefined) return new PostgresSideline(connectionTo(DATABASE_URL));
  const dataDir = existingWorld(DATA_DIR);
  return new CopySideline(async () => (await requestCopy(dataDir)) ?? copyStopped(dataDir));
}

/** Opens the database for a command that only reads, whether or not the game is running. */
export async function openForReading({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  if (DATABASE_URL !== undefined) return new Database(connectionTo(DATABASE_URL));

  const dataDir = existingWorld(DATA_DIR);
  const copy = await requestCopy(dataDir);
  if (copy === undefined) return openEmbedded(dataDir);
  return Teardown.ifFailing(async (teardown) => {
    teardown.add(() => removeCopy(copy));
    const engine = await startEngine(copy, { isDisposable: true });
    teardown.add(engine.stop);
    return new Database({ ...engine.connection, ...EMBEDDED_POOL }, () => teardown.run());
  });
}

function existingWorld(folder: string): string {
  const dataDir = resolve(folder);
  if (!holdsWorld(dataDir)) throw new HostError(`There is no world in ${dataDir}. Check DATA_DIR or DATABASE_URL.`);
  return dataDir;
}

function connectionTo(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
}

function openEmbedded(dataDir: string): Promise<Database> {
  return Teardown.ifFailing(async (teardown) => {
    teardown.add(await lockDataDir(dataDir));
    const engine = await startEngine(postgresFolder(dataDir));
    teardown.add(engine.stop);
    await applyMigrations(engine.connection);
    const db = new Database({ ...engine.connection, ...EMBEDDED_POOL }, () => teardown.run());
    // The lock proves that whoever held these leases is gone.
    await db.sql.execute(sql`update zoos set lease_holder = null, lease_until = null where lease_holder is not null`);
    teardown.add(await offerCopies(db, dataDir, engine.socketFolder));
    const sideline = new CopySideline(() => copyRunning(db, dataDir));
    teardown.add(() => sideline.close());
    sidelines.set(db, sideline);
    return db;
  });
}
