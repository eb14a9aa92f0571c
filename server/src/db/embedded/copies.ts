import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { MEGABYTE, requireRoom, sizeOfTree } from "../../host/disk.ts";
import { HostError } from "../../host/host-error.ts";
import { describeFailure, log } from "../../host/log.ts";
import type { Database } from "../database.ts";
import { lockDataDir, postgresFolder } from "./data-dir.ts";
import { Mirror } from "./mirror.ts";

// While the game runs, other commands cannot open its embedded database, and a slow query there would freeze it.
// So they ask it for a copy: the game answers any connection to a private socket with the folder of a fresh one.

/** A copy this old was left by a process that was killed. */
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000;
/** A copy must leave this much of the disk to the game. */
const ROOM_FOR_PLAY = 64 * MEGABYTE;

const Answer = z.union([z.object({ copy: z.string() }), z.object({ failure: z.string() })]);
type Answer = z.infer<typeof Answer>;

function addressFile(dataDir: string): string {
  return join(dataDir, "copy-socket");
}

/** Returns what stops the offer. */
export async function offerCopies(db: Database, dataDir: string, socketFolder: string): Promise<() => Promise<void>> {
  const answer = async (socket: Socket): Promise<void> => {
    socket.on("error", () => {});
    const send = (message: Answer): unknown => socket.end(JSON.stringify(message));
    try {
      const copy = await copyRunning(db, dataDir);
      // Whoever asked may have given up meanwhile.
      if (socket.writable) send({ copy });
      else await removeCopy(copy);
    } catch (error) {
      log.warn({ err: error }, "Copying the embedded database failed");
      send({ failure: describeFailure(error).message });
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
  // Windows refuses for as long as another program, such as a virus scanner, has one of its files open.
  return rm(copy, { recursive: true, force: true, maxRetries: 5 });
}

/** Beside the world, since a copy is as private as it is, and may be too large for a temporary folder. */
function copiesFolder(dataDir: string): string {
  return join(dataDir, "copies");
}

async function makeCopy(dataDir: string, fill: (mirror: Mirror) => Promise<void>): Promise<string> {
  await removeAbandonedCopies(dataDir);
  await requireRoom(dataDir, (await sizeOfTree(postgresFolder(dataDir))) + ROOM_FOR_PLAY, "a copy of the world");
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
  const said = await text(socket);
  const answer: Answer = said === "" ? { failure: "It stopped meanwhile." } : Answer.parse(JSON.parse(said));
  if ("failure" in answer) throw new HostError(`The running game could not copy its database. ${answer.failure}`);
  return answer.copy;
}
