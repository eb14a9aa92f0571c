import { randomUUID } from "node:crypto";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type pg from "pg";
import { MEGABYTE, requireRoom } from "../../host/disk.ts";
import { log } from "../../host/log.ts";
import { type Routine, repeat } from "../../host/routine.ts";
import { EngineThread, type ThreadOrders } from "./engine-thread.ts";
import type { Flushing } from "./worker.ts";

const PORT = 5432;
const SOCKET_NAME = `.s.PGSQL.${PORT}`;
const USES_NAMED_PIPES = process.platform === "win32";
/** A socket's path is silently cut at 103 bytes on macOS, so a deep temporary folder is passed over. */
const LONGEST_TEMPORARY_FOLDER = 60;

const CHECK_PAUSE_MS = 500;
const LONGEST_SILENCE_MS = 15_000;
/** With less, the engine would only fail again. */
const ROOM_TO_RESTART = 8 * MEGABYTE;

interface EngineOptions {
  /** Such an engine flushes nothing, and stops at once, even in mid-query. */
  readonly isDisposable?: boolean;
  /** Leaves the flush of a commit to `EmbeddedDatabase`. */
  readonly sharesFlushes?: boolean;
  readonly mostMemoryMb?: number;
}

/** Runs PGlite in a worker thread behind a socket, so that `pg` serves both databases and no query stalls a tick. */
export async function startEngine(folder: string, options: EngineOptions = {}): Promise<Engine> {
  const { isDisposable, sharesFlushes, mostMemoryMb } = options;
  const lasting: Flushing = sharesFlushes ? "on request" : "at each commit";
  const flushing = isDisposable ? "never" : lasting;
  const engine = new Engine(await makeSocketFolder(), { folder, flushing, mostMemoryMb });
  await engine.thread.ready.catch(async (error: unknown) => {
    await engine.stop();
    throw error;
  });
  return engine;
}

export class Engine {
  readonly connection: pg.ClientConfig;
  /** The latest that came up. It is replaced only once it has failed. */
  thread: EngineThread;
  private hangs = 0;
  private readonly orders: ThreadOrders;

  constructor(
    /** Private to this user, and made afresh for each engine. */
    readonly socketFolder: string,
    orders: Omit<ThreadOrders, "socketPath">,
  ) {
    this.connection = { host: socketFolder, port: PORT, user: "postgres", database: "postgres", ssl: false };
    this.orders = { ...orders, socketPath: `${socketFolder}/${SOCKET_NAME}` };
    this.thread = new EngineThread(this.orders);
  }

  /** Starts it again whenever it fails or hangs. */
  keepRunning(longestSilenceMs: number = LONGEST_SILENCE_MS): Routine {
    return repeat("Keeping the embedded database running", CHECK_PAUSE_MS, async () => {
      await (this.thread.failure ? this.restart() : this.killIfHung(this.thread, longestSilenceMs));
    });
  }

  readonly stop = async (): Promise<void> => {
    await (this.orders.flushing === "never" ? this.thread.kill("it is no longer needed") : this.thread.stop());
    if (!USES_NAMED_PIPES) await rm(this.socketFolder, { recursive: true, force: true });
  };

  /**
   * Silence is counted in checks and not in time, so a machine that sleeps is no hang. Each hang doubles the limit,
   * so that an engine that is merely slow gets through in the end.
   */
  private async killIfHung(thread: EngineThread, longestSilenceMs: number): Promise<void> {
    if (thread.failure || thread.countSilence() * CHECK_PAUSE_MS <= longestSilenceMs * 2 ** this.hangs) return;
    this.hangs++;
    await thread.kill("it hung");
  }

  private async restart(): Promise<void> {
    const { failure } = this.thread;
    await this.thread.kill("it failed");
    await requireRoom(this.orders.folder, ROOM_TO_RESTART, "the embedded database");
    if (!USES_NAMED_PIPES) {
      await mkdir(this.socketFolder, { recursive: true, mode: 0o700 });
      await rm(this.orders.socketPath, { force: true });
    }
    const thread = new EngineThread(this.orders);
    const watch = setInterval(() => void this.killIfHung(thread, LONGEST_SILENCE_MS), CHECK_PAUSE_MS);
    await thread.ready.finally(() => clearInterval(watch));
    this.thread = thread;
    log.warn({ after: failure?.message }, "The embedded database was started again");
  }
}

async function makeSocketFolder(): Promise<string> {
  if (USES_NAMED_PIPES) return `//./pipe/builazoo-${randomUUID()}`;
  return mkdtemp(join(Buffer.byteLength(tmpdir()) <= LONGEST_TEMPORARY_FOLDER ? tmpdir() : "/tmp", "builazoo-"));
}
