import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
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
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return openSync(join(dataDir, "lock"), "a");
  } catch (error) {
    throw new HostError(`DATA_DIR ${dataDir} is not a folder that can be written to: ${String(error)}`);
  }
}
