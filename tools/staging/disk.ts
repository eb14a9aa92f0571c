import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DiskOrders, FolderEntry } from "./disk-preload.ts";
import { preload } from "./preload.ts";

/** A disk for server processes, which can be slow, fill up and lose power. It needs no privilege. */
export interface StagedDisk {
  /** Its root folder. */
  readonly root: string;
  /** The environment of a process that keeps its world on this disk. */
  readonly settings: { readonly DATA_DIR: string; readonly NODE_OPTIONS: string };
  /** How many times a file or a folder has been flushed so far. */
  flushes(): number;
  /** From now on, files can grow only by this much. What they hold can still be overwritten. */
  fill(freeBytes?: number): void;
  free(): void;
  /** Leaves only what was flushed. Every process that used the disk must have ended. */
  cutPower(): void;
  remove(): void;
}

export interface DiskOptions {
  /** Such a disk only pretends to flush. */
  readonly skipsFlushes?: boolean;
  /** Added to each real flush. */
  readonly flushMs?: number;
  /** It makes each flush write twice, so a benchmark turns it off. */
  readonly canLosePower?: boolean;
}

export async function stageDisk(options: DiskOptions = {}): Promise<StagedDisk> {
  const { flushMs = 0, skipsFlushes = false, canLosePower = true } = options;
  const folder = mkdtempSync(join(tmpdir(), "builazoo-disk-"));
  const orders: DiskOrders = {
    root: join(folder, "root"),
    flushed: canLosePower ? join(folder, "flushed") : undefined,
    flushTally: join(folder, "flushes"),
    freeBytes: join(folder, "free-bytes"),
    flushMs,
    skipsFlushes,
  };
  const { root, flushed } = orders;
  mkdirSync(root);
  if (flushed) mkdirSync(flushed);
  writeFileSync(orders.flushTally, "");

  const NODE_OPTIONS = await preload("disk-preload", "standInForDisk", orders, folder);

  return {
    root,
    settings: { DATA_DIR: join(root, "data"), NODE_OPTIONS },
    flushes: () => statSync(orders.flushTally).size,
    fill(freeBytes = 0): void {
      writeFileSync(`${orders.freeBytes}.new`, String(freeBytes));
      renameSync(`${orders.freeBytes}.new`, orders.freeBytes);
    },
    free: () => rmSync(orders.freeBytes, { force: true }),
    cutPower(): void {
      if (!flushed) throw new Error("This disk keeps no record of what was flushed");
      const before = `${flushed}.before`;
      renameSync(flushed, before);
      mkdirSync(flushed);
      rmSync(root, { recursive: true });
      rebuild({ id: "root", isFolder: true }, root, before, flushed);
      rmSync(before, { recursive: true });
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** Makes `path` as it was last flushed, or else empty. That is then on the disk, so it is recorded under its new id. */
function rebuild(entry: Omit<FolderEntry, "name">, path: string, before: string, after: string): string {
  const record = join(before, entry.id);
  let content: Buffer | string = existsSync(record) ? readFileSync(record) : "";
  if (entry.isFolder) {
    mkdirSync(path, { mode: 0o700 });
    const children: FolderEntry[] = JSON.parse(String(content) || "[]");
    content = JSON.stringify(
      children.map((child) => ({ ...child, id: rebuild(child, join(path, child.name), before, after) })),
    );
  } else {
    writeFileSync(path, content);
  }
  const { ino, birthtimeMs } = statSync(path);
  const id = entry.id === "root" ? "root" : `${ino}-${birthtimeMs}`;
  writeFileSync(join(after, id), content);
  return id;
}
