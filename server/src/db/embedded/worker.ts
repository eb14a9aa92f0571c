import { once } from "node:events";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

export interface EngineOrders {
  readonly folder: string;
  readonly socketPath: string;
}

/** Only one is ever in use, but a connection that replaces a broken one arrives before that one has gone. */
const MAX_CONNECTIONS = 4;

/** Built aside and then renamed, so that a first start cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

if (!parentPort) throw new Error("The embedded database runs in a worker thread");
const { folder, socketPath } = workerData as EngineOrders;

if (!existsSync(folder)) await createDatabase(folder);
const db = await PGlite.create(folder);
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: MAX_CONNECTIONS });
await server.start();
parentPort.postMessage("ready");

await once(parentPort, "message");
await server.stop();
await db.close();
parentPort.postMessage("stopped");
