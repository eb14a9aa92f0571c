import { closeSync, fsyncSync, openSync } from "node:fs";
import { open, readdir, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import PQueue from "p-queue";
import { HostError } from "./host-error.ts";

export const MEGABYTE = 1024 * 1024;

/** How Windows, some network disks and a folder that may not be listed refuse a flush. Postgres passes over them too. */
const FOLDER_REFUSALS = ["EPERM", "EISDIR", "EINVAL", "EBADF", "EROFS", "EACCES"];
/** As many as Node has threads for. */
const FLUSHES_AT_ONCE = 4;

export class DiskFullError extends HostError {
  readonly code = "ENOSPC";

  constructor(folder: string, detail: string) {
    super(`The disk that holds ${folder} is full: ${detail}.`);
  }
}

export async function requireRoom(folder: string, bytes: number, purpose: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  const [free, needed] = [Math.floor((bavail * bsize) / MEGABYTE), Math.ceil(bytes / MEGABYTE)];
  throw new DiskFullError(folder, `${free} MB are free, and ${purpose} needs ${needed} MB`);
}

/** Stores the names in a folder, which a flush of its files does not. */
export function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
  } catch (error) {
    if (!FOLDER_REFUSALS.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Several at once, which a disk can serve with one flush of its own. A file that is gone needs none. */
export async function flushFiles(files: readonly string[]): Promise<void> {
  await new PQueue({ concurrency: FLUSHES_AT_ONCE }).addAll(
    files.map((file) => () => flushFile(file).catch(unlessGone)),
  );
}

/** Stores a folder and all that is under it. */
export async function flushTree(root: string): Promise<void> {
  const { files, folders } = await listTree(root);
  await flushFiles(files);
  for (const folder of folders) flushFolder(folder);
}

/** In bytes. The folder may be in use: a file that goes away meanwhile counts for nothing. */
export async function sizeOfTree(root: string): Promise<number> {
  const { files } = await listTree(root);
  const found = await Promise.all(files.map((file) => stat(file).catch(unlessGone)));
  return found.reduce((sum, file) => sum + (file?.size ?? 0), 0);
}

async function flushFile(file: string): Promise<void> {
  // Windows flushes only a file that is open for writing.
  const handle = await open(file, "r+");
  await handle.sync().finally(() => handle.close());
}

function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

async function listTree(root: string): Promise<{ files: string[]; folders: string[] }> {
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const pathsOf = (kind: "isFile" | "isDirectory"): string[] =>
    entries.filter((entry) => entry[kind]()).map(({ parentPath, name }) => join(parentPath, name));
  return { files: pathsOf("isFile"), folders: [root, ...pathsOf("isDirectory")] };
}
