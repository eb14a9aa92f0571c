import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { HostError } from "../../host/host-error.ts";
import { logFailure } from "../../host/log.ts";
import type { Database } from "../database.ts";
import { lockDataDir, postgresFolder } from "./data-dir.ts";
import { Mirror } from "./mirror.ts";

// While the game runs, other commands cannot open its embedded database, and a slow query there would freeze it.
// So they ask it for a copy: the game answers any connection to a private socket with the folder of a fresh one.

/** A copy this old was left by a process that was killed. */
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000;

function addressFile(dataDir: string): string {
  return join(dataDir, "copy-socket");
}

/** Returns what stops the offer. */
export async function offerCopies(db: Database, dataDir: string, socketFolder: string): Promise<() => Promise<void>> {
  const answer = async (socket: Socket): Promise<void> => {
    socket.on("error", () => {});
    try {
      const copy = await copyRunning(db, dataDir);
      // Whoever asked may have given up meanwhile.
      if (socket.writable) socket.end(copy);
      else await removeCopy(copy);
    } catch (error) {
      logFailure(error, "Copying the embedded database failed");
      socket.end();
    }
  };
  await removeAbandonedCopies(dataDir);
  const address = `${socketFolder}/copies`;
  const server = createServer((socket) => void answer(socket)).listen(address);
  await once(server, "listening");
  await writeFile(addressFile(dataDir), address);

  return async () => {
    server.close();
    await rm(addressFile(dataDir), { force: true });
  };
}

/** Holding the only connection keeps the files still. The game waits for it, so most of the copying is done before. */
export function copyRunning(db: Database, dataDir: string): Promise<string> {
  return makeCopy(dataDir, async (mirror) => {
    await mirror.update();
    await db.withConnection(async (connection) => {
      await connection.execute(sql`checkpoint`);
      await mirror.update();
    });
  });
}

/** For when no game is running on this data. */
export async function copyStopped(dataDir: string): Promise<string> {
  const unlock = await lockDataDir(dataDir);
  return makeCopy(dataDir, (mirror) => mirror.update()).finally(unlock);
}

export function removeCopy(copy: string): Promise<void> {
  return rm(copy, { recursive: true, force: true });
}

/** Beside the world, since a copy is as private as it is, and may be too large for a temporary folder. */
function copiesFolder(dataDir: string): string {
  return join(dataDir, "copies");
}

async function makeCopy(dataDir: string, fill: (mirror: Mirror) => Promise<void>): Promise<string> {
  await removeAbandonedCopies(dataDir);
  const copy = await mkdtemp(join(copiesFolder(dataDir), "copy-"));
  try {
    await fill(new Mirror(postgresFolder(dataDir), copy));
    return copy;
  } catch (error) {
    await removeCopy(copy);
    throw error;
  }
}

async function removeAbandonedCopies(dataDir: string): Promise<void> {
  const folder = copiesFolder(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder)) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS) await removeCopy(join(folder, name));
  }
}

/** The folder of a copy, which the caller removes; undefined when no game is running on this data. */
export async function requestCopy(dataDir: string): Promise<string | undefined> {
  let socket: Socket;
  try {
    socket = connect({ path: await readFile(addressFile(dataDir), "utf8") });
    await once(socket, "connect");
  } catch {
    return undefined;
  }
  const copy = await text(socket);
  if (copy === "") throw new HostError("The running game could not copy its database. Its log says why.");
  return copy;
}
