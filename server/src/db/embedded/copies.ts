import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { HostError } from "../../host/host-error.ts";
import { logFailure } from "../../host/log.ts";
import type { Database } from "../database.ts";
import { postgresFolder } from "./data-dir.ts";

// While the game runs, other commands cannot open its embedded database, and a slow query there would freeze it.
// So they ask it for a copy: the game answers any connection to a private socket with the folder of a fresh one.

function addressFile(dataDir: string): string {
  return join(dataDir, "copy-socket");
}

/** Returns what stops the offer. */
export async function offerCopies(db: Database, dataDir: string, socketFolder: string): Promise<() => Promise<void>> {
  const answer = async (socket: Socket): Promise<void> => {
    socket.on("error", () => {});
    try {
      socket.end(await makeCopy(db, dataDir));
    } catch (error) {
      logFailure(error, "Copying the embedded database failed");
      socket.end();
    }
  };
  const address = `${socketFolder}/copies`;
  const server = createServer((socket) => void answer(socket)).listen(address);
  await once(server, "listening");
  await writeFile(addressFile(dataDir), address);

  return async () => {
    server.close();
    await rm(addressFile(dataDir), { force: true });
  };
}

/** Holding the only connection keeps the files still. */
function makeCopy(db: Database, dataDir: string): Promise<string> {
  return db.withConnection(async (connection) => {
    await connection.execute(sql`checkpoint`);
    const copy = await mkdtemp(join(tmpdir(), "builazoo-copy-"));
    await cp(postgresFolder(dataDir), copy, { recursive: true });
    return copy;
  });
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
