import { resolve } from "node:path";
import { sql } from "drizzle-orm";
import { HostError } from "../../host/host-error.ts";
import { Teardown } from "../../host/teardown.ts";
import { Database } from "../database.ts";
import { applyMigrations } from "../migrate.ts";
import type { ReadOnlyDatabase } from "../read-only.ts";
import { copyRunning, copyStopped, offerCopies, removeCopy, requestCopy } from "./copies.ts";
import { holdsWorld, lockDataDir, postgresFolder } from "./data-dir.ts";
import { EMBEDDED_POOL, EmbeddedDatabase } from "./embedded-database.ts";
import { type Engine, startEngine } from "./engine.ts";
import { maintainBeforePlay } from "./maintenance.ts";
import { ReadOnlyCopy } from "./read-only-copy.ts";

/** For the game. Its read-only copy closes with the database. */
export function openEmbedded(folder: string): Promise<{ db: Database; readOnly: ReadOnlyDatabase }> {
  const dataDir = resolve(folder);
  return Teardown.ifFailing(async (teardown) => {
    const { db, engine } = await openDataDir(dataDir, teardown);
    await maintainBeforePlay(db.sql, dataDir);
    teardown.add(engine.keepRunning().stop);
    db.startMaintenance();
    const readOnly = new ReadOnlyCopy(() => copyRunning(db, dataDir));
    teardown.add(() => readOnly.close());
    return { db, readOnly };
  });
}

async function openDataDir(dataDir: string, teardown: Teardown): Promise<{ db: EmbeddedDatabase; engine: Engine }> {
  teardown.add(await lockDataDir(dataDir));
  const engine = await startEngine(postgresFolder(dataDir), { sharesFlushes: true });
  teardown.add(engine.stop);
  await applyMigrations(engine.connection);
  const db = new EmbeddedDatabase(engine, () => teardown.run());
  // The lock proves that whoever held these leases is gone.
  await db.sql.execute(sql`update zoos set lease_holder = null, lease_until = null where lease_holder is not null`);
  teardown.add(await offerCopies(db, dataDir, engine.socketFolder));
  return { db, engine };
}

export function openEmbeddedReadOnly(folder: string): ReadOnlyDatabase {
  const dataDir = existingWorld(folder);
  return new ReadOnlyCopy(async () => (await requestCopy(dataDir)) ?? copyStopped(dataDir));
}

export async function openEmbeddedForReading(folder: string): Promise<Database> {
  const dataDir = existingWorld(folder);
  const copy = await requestCopy(dataDir);
  return Teardown.ifFailing(async (teardown) => {
    if (copy === undefined) return (await openDataDir(dataDir, teardown)).db;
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
