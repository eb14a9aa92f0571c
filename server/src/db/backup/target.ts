import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { Settings } from "../../host/settings.ts";
import { connectionTo } from "../connection.ts";
import type { Sql } from "../database.ts";
import { holdsWorld, lockDataDir, postgresFolder } from "../embedded/data-dir.ts";
import { startEngine } from "../embedded/engine.ts";
import { changeSchema } from "../migrate.ts";

/** One transaction on the database as it is, with no migration run first. If it fails, no trace of it is left. */
export async function inTarget<Result>(
  { DATABASE_URL, DATA_DIR }: Pick<Settings, "DATABASE_URL" | "DATA_DIR">,
  work: (tx: Sql) => Promise<Result>,
): Promise<Result> {
  if (DATABASE_URL !== undefined) {
    return changeSchema(connectionTo(DATABASE_URL), work);
  }

  const dataDir = resolve(DATA_DIR);
  const unlock = await lockDataDir(dataDir);
  const isNew = !holdsWorld(dataDir);
  try {
    const engine = await startEngine(postgresFolder(dataDir));
    return await changeSchema(engine.connection, work).finally(engine.stop);
  } catch (error) {
    if (isNew) await rm(postgresFolder(dataDir), { recursive: true, force: true });
    throw error;
  } finally {
    unlock();
  }
}
