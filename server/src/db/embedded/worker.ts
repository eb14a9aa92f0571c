import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { DiskFullError } from "../../host/disk.ts";
import { EngineFiles } from "./engine-files.ts";
import { prepareFolder, removeSpareLogFiles } from "./prepare-folder.ts";

/** When the engine's log goes to the disk. On request is for `EmbeddedDatabase`, and never is for a copy. */
export type Flushing = "at each commit" | "on request" | "never";

export interface EngineOrders {
  readonly folder: string;
  readonly socketPath: string;
  readonly flushing: Flushing;
  /** Past it, a query fails as out of memory. */
  readonly mostMemoryMb: number | undefined;
  /** Its one number is set to 0 whenever the engine is idle or uses a file. */
  readonly silence: Int32Array;
  /** Its one number is set to 1 once the files that the engine asked for are flushed. */
  readonly flushed: Int32Array;
}

export type EngineReport =
  | { readonly kind: "ready" }
  | { readonly kind: "flush"; readonly files: readonly string[] }
  | { readonly kind: "failed"; readonly reason: string; readonly isDiskFull: boolean };

/** Only one is ever in use, but a connection that replaces a broken one arrives before that one has gone. */
const MAX_CONNECTIONS = 4;
const SIGN_OF_LIFE_PAUSE_MS = 250;
const PAGES_A_MEGABYTE = 16;
const INITIAL_MEMORY_MB = 128;
/** How PGlite's module leaves a statement that failed in the ordinary way. */
const STATEMENT_FAILED = 100;

const FLUSHED = [
  "fsync=on",
  // The default is `fdatasync`, which does nothing here.
  "wal_sync_method=fsync",
  // Players would wait while a new file of the log is filled, or an old one renamed.
  "wal_init_zero=off",
  "wal_recycle=off",
  // A tenth of the usual sample keeps `analyze` short.
  "default_statistics_target=10",
];
const SETTINGS: Record<Flushing, readonly string[]> = {
  "at each commit": FLUSHED,
  "on request": [...FLUSHED, "synchronous_commit=off"],
  never: ["fsync=off"],
};

/** Node's types leave it out. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => object };

const { folder, socketPath, flushing, mostMemoryMb, silence, flushed } = workerData as EngineOrders;
let fatalError: string | undefined;

function report(news: EngineReport): void {
  parentPort?.postMessage(news);
}

function showLife(): void {
  Atomics.store(silence, 0, 0);
}

/** This thread is in mid-statement, so it could not hear from flushes of its own that ran side by side. */
function flushTogether(files: readonly string[]): void {
  Atomics.store(flushed, 0, 0);
  report({ kind: "flush", files });
  Atomics.wait(flushed, 0, 0);
}

function noteFatalError(line: string): boolean {
  fatalError ??= /^[^"]*? (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  return false;
}

/** Ends this thread, and with it the engine's connections and open files. */
function fail(error: unknown): never {
  const reason = fatalError ?? (error instanceof Error ? error.message : JSON.stringify(error));
  report({ kind: "failed", reason, isDiskFull: error instanceof DiskFullError || /no space left/i.test(reason) });
  process.exit(1);
}

/** PGlite swallows the abort of Postgres and calls it again, so it would spin for ever on what is left of it. */
function failWithPostgres({ Module: postgres }: PGlite): void {
  const runStatement = postgres._PostgresMainLoopOnce;
  postgres._PostgresMainLoopOnce = () => {
    try {
      runStatement();
    } catch (error) {
      if (Reflect.get(Object(error), "status") !== STATEMENT_FAILED) fail(error);
      throw error;
    }
  };
}

/** An extension is PGlite's way to change its module's options. */
function memoryLimit(megabytes: number): Extension {
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MEMORY_MB * PAGES_A_MEGABYTE,
    maximum: megabytes * PAGES_A_MEGABYTE,
  });
  return { name: "memory limit", setup: async (_db, options) => ({ emscriptenOpts: { ...options, wasmMemory } }) };
}

async function serve(): Promise<void> {
  if (!parentPort) throw new Error("The embedded database runs in a worker thread");
  setInterval(showLife, SIGN_OF_LIFE_PAUSE_MS);
  if (flushing !== "never") await prepareFolder(folder);
  const db = await PGlite.create({
    fs: new EngineFiles(folder, { noteUse: showLife, flushTogether }),
    // A later setting overrides an earlier one.
    startParams: [...PGlite.defaultStartParams, ...SETTINGS[flushing].flatMap((setting) => ["-c", setting])],
    extensions: mostMemoryMb ? { memoryLimit: memoryLimit(mostMemoryMb) } : {},
    onStderr: noteFatalError,
  });
  failWithPostgres(db);
  await removeSpareLogFiles(db, folder);
  const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: MAX_CONNECTIONS });
  await server.start();
  report({ kind: "ready" });

  await once(parentPort, "message");
  await server.stop();
  await db.close();
  process.exit();
}

await serve().catch(fail);
