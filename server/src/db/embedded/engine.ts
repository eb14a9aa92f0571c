import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type pg from "pg";
import { HostError } from "../../host/host-error.ts";
import { packageFile } from "../../host/package-files.ts";
import type { EngineOrders } from "./worker.ts";

const PORT = 5432;
const USES_NAMED_PIPES = process.platform === "win32";
/** Longer socket paths are silently cut, so a deep temporary folder is passed over. */
const LONGEST_TEMPORARY_FOLDER = 60;

export interface Engine {
  readonly connection: pg.ClientConfig;
  /** Private to this user, and made afresh at each start. */
  readonly socketFolder: string;
  stop(): Promise<void>;
}

/**
 * Runs PGlite in a worker thread behind a socket, so that `pg` serves both databases and no query stalls a tick.
 * A disposable engine stops at once, even in mid-query, and its crash only ends its connections.
 */
export async function startEngine(folder: string, { isDisposable = false } = {}): Promise<Engine> {
  const socketFolder = await makeSocketFolder();
  const removeSocketFolder = async (): Promise<void> => {
    if (!USES_NAMED_PIPES) await rm(socketFolder, { recursive: true, force: true });
  };
  const workerData: EngineOrders = { folder, socketPath: `${socketFolder}/.s.PGSQL.${PORT}` };
  const worker = new Worker(packageFile("dist/server/lib/database-worker.js"), { workerData, execArgv: [] });
  await once(worker, "message").catch(async (error: Error) => {
    await removeSocketFolder();
    throw new HostError(`The embedded database in ${folder} could not be opened: ${error.message}`);
  });
  if (isDisposable) worker.on("error", () => {});

  return {
    connection: { host: socketFolder, port: PORT, user: "postgres", database: "postgres", ssl: false },
    socketFolder,
    async stop(): Promise<void> {
      if (!isDisposable) {
        worker.postMessage("stop");
        await once(worker, "message");
      }
      await worker.terminate();
      await removeSocketFolder();
    },
  };
}

async function makeSocketFolder(): Promise<string> {
  if (USES_NAMED_PIPES) return `//./pipe/builazoo-${randomUUID()}`;
  return mkdtemp(join(tmpdir().length <= LONGEST_TEMPORARY_FOLDER ? tmpdir() : "/tmp", "builazoo-"));
}
