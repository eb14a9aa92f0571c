import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { flushFolder } from "../../host/disk.ts";
import { HostError } from "../../host/host-error.ts";

export function postgresFolder(dataDir: string): string {
  return join(dataDir, "postgres");
}

export function holdsWorld(dataDir: string): boolean {
  return existsSync(postgresFolder(dataDir));
}

/**
 * PGlite has no lock of its own, and a second process on its files silently loses commits.
 * This one is the operating system's, so it dies with its process however that ends. Returns what frees it.
 */
export async function lockDataDir(dataDir: string): Promise<() => void> {
  // A native module, loaded only here so that a host with real Postgres does not need a build of it.
  const { tryLock } = await import("fs-native-extensions");
  const file = openLockFile(dataDir);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new HostError(
    `DATA_DIR ${dataDir} is already in use by another Builazoo process. Stop that one, or choose another DATA_DIR.`,
  );
}

function openLockFile(dataDir: string): number {
  try {
    makeFolder(dataDir);
    // Windows refuses to lock a file that is open only for appending.
    return openSync(join(dataDir, "lock"), "a+");
  } catch (error) {
    throw new HostError(`DATA_DIR ${dataDir} is not a folder that can be written to: ${String(error)}`);
  }
}

/** With its parents, and so that a power cut cannot take any of them back. */
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(parent)) makeFolder(parent);
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
  flushFolder(parent);
}
