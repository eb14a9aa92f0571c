// Loaded into each thread of a server ahead of its own code, by `disk.ts`. It can import only from Node.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { threadId } from "node:worker_threads";

export interface DiskOrders {
  readonly root: string;
  /** A folder with a record of each file and folder as it was last flushed, named by its id. */
  readonly flushed: string | undefined;
  /** A file that grows by a byte at each flush. */
  readonly flushTally: string;
  /** A file that holds how many bytes are left, and exists only while the disk is filled. */
  readonly freeBytes: string;
  readonly flushMs: number;
  readonly skipsFlushes: boolean;
}

/** A folder's record is a list of these. As POSIX has it, flushing a file does not store its name. */
export interface FolderEntry {
  readonly name: string;
  readonly id: string;
  readonly isFolder: boolean;
}

type Span = readonly [position: number, length: number];

const BLOCK_BYTES = 512;

const real = { ...fs, promises: { ...fs.promises } };

export function standInForDisk(orders: DiskOrders): void {
  const paths = new Map<number, string>();
  const room = new Room(orders.freeBytes);
  const records = orders.flushed === undefined ? undefined : new Records(orders.root, orders.flushed);
  const isOnDisk = (path: fs.PathLike): boolean => String(path).startsWith(orders.root);

  function noteOpening(descriptor: number, path: fs.PathLike): number {
    if (isOnDisk(path)) paths.set(descriptor, String(path));
    else paths.delete(descriptor);
    return descriptor;
  }

  function noteFlush(descriptor: number): void {
    const path = paths.get(descriptor);
    if (path === undefined) return;
    records?.noteFlush(path, real.fstatSync(descriptor));
    real.appendFileSync(orders.flushTally, ".");
  }

  Object.assign(fs, {
    openSync: (path: fs.PathLike, flags: fs.OpenMode, mode?: fs.Mode) =>
      noteOpening(real.openSync(path, flags, mode), path),

    writeSync(descriptor: number, data: Uint8Array, offset: number, length: number, position?: number): number {
      if (paths.has(descriptor) && typeof position === "number") {
        const file = real.fstatSync(descriptor);
        // The log is sparse, and is filled from its start.
        room.take(Math.min(length, position + length - file.blocks * BLOCK_BYTES));
        records?.noteWrite(file, [position, length]);
      }
      return real.writeSync(descriptor, data, offset, length, position);
    },

    fsyncSync(descriptor: number): void {
      if (orders.skipsFlushes) return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, orders.flushMs);
      real.fsyncSync(descriptor);
      noteFlush(descriptor);
    },
  });

  Object.assign(fs.promises, {
    async open(path: fs.PathLike, flags?: string, mode?: fs.Mode): Promise<fs.promises.FileHandle> {
      const file = await real.promises.open(path, flags, mode);
      noteOpening(file.fd, path);
      const sync = file.sync.bind(file);
      file.sync = async () => {
        if (orders.skipsFlushes) return;
        await sleep(orders.flushMs);
        await sync();
        noteFlush(file.fd);
      };
      return file;
    },

    async copyFile(source: fs.PathLike, target: fs.PathLike, mode?: number): Promise<void> {
      if (isOnDisk(target)) room.take(real.statSync(source).size);
      await real.promises.copyFile(source, target, mode);
    },

    async statfs(path: fs.PathLike): Promise<fs.StatsFs> {
      const disk = await real.promises.statfs(path);
      const blocks = Math.min(disk.bavail, Math.floor(room.left() / disk.bsize));
      return isOnDisk(path) ? { ...disk, bavail: blocks, bfree: blocks } : disk;
    },
  });
  syncBuiltinESMExports();
}

/** Each thread counts for itself what it has used since the disk was filled. */
class Room {
  private used = 0;

  constructor(private readonly file: string) {}

  left(): number {
    try {
      if (real.existsSync(this.file)) return Number(real.readFileSync(this.file, "utf8")) - this.used;
    } catch {
      // It was freed at that very moment.
    }
    this.used = 0;
    return Number.POSITIVE_INFINITY;
  }

  take(bytes: number): void {
    if (bytes <= 0) return;
    if (bytes > this.left()) {
      const fields = { code: "ENOSPC", errno: -constants.errno.ENOSPC };
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), fields);
    }
    this.used += bytes;
  }
}

class Records {
  /** By id, for the files that this thread has written to and flushed before: what it has written since. */
  private readonly unflushed = new Map<string, Span[]>();
  private readonly written = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly folder: string,
  ) {}

  noteWrite(file: fs.Stats, span: Span): void {
    this.written.add(idOf(file));
    this.unflushed.get(idOf(file))?.push(span);
  }

  noteFlush(path: string, file: fs.Stats): void {
    const id = path === this.root ? "root" : idOf(file);
    const record = join(this.folder, id);
    const spans = this.unflushed.get(id);
    if (spans) {
      copySpans(path, record, spans, file.size);
    } else {
      const unfinished = `${record}.${process.pid}.${threadId}`;
      real.writeFileSync(unfinished, file.isDirectory() ? JSON.stringify(entriesOf(path)) : real.readFileSync(path));
      real.renameSync(unfinished, record);
    }
    if (this.written.has(id)) this.unflushed.set(id, []);
  }
}

/** It follows a file through a rename, and differs when an inode is used again. */
function idOf({ ino, birthtimeMs }: fs.Stats): string {
  return `${ino}-${birthtimeMs}`;
}

function entriesOf(folder: string): FolderEntry[] {
  return real.readdirSync(folder).flatMap((name) => {
    const found = real.statSync(join(folder, name), { throwIfNoEntry: false });
    return found ? [{ name, id: idOf(found), isFolder: found.isDirectory() }] : [];
  });
}

function copySpans(path: string, record: string, spans: readonly Span[], size: number): void {
  const [source, target] = [real.openSync(path, "r"), real.openSync(record, "r+")];
  for (const [position, length] of spans) {
    const bytes = Buffer.alloc(length);
    real.writeSync(target, bytes, 0, real.readSync(source, bytes, 0, length, position), position);
  }
  real.ftruncateSync(target, size);
  real.closeSync(source);
  real.closeSync(target);
}
