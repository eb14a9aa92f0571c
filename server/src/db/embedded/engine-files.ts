import { fsyncSync } from "node:fs";
import { constants } from "node:os";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushFolder } from "../../host/disk.ts";

/** Emscripten numbers errors in its own way. */
const ERRNO = { EIO: 29, ENOSPC: 51 } as const;
const LOG_FOLDER = "pg_wal";

/** A file or a folder. Emscripten keeps one for each, which follows it through a rename. */
interface FileNode {
  readonly name: string;
  readonly parent: FileNode;
}

interface Stream {
  readonly node: FileNode;
  /** Node's descriptor. */
  readonly nfd: number;
}

/** The private parts of Emscripten's bridge to Node's files that are used here. */
interface Bridge {
  tryFSOperation<Result>(operation: () => Result): Result;
  convertNodeCode(error: NodeJS.ErrnoException): number | undefined;
  realPath(node: FileNode): string;
  readonly node_ops: {
    mknod(parent: FileNode): unknown;
    unlink(parent: FileNode): unknown;
    rmdir(parent: FileNode): unknown;
    rename(node: FileNode, newParent: FileNode): unknown;
    setattr(node: FileNode): unknown;
  };
  readonly stream_ops: {
    write(stream: Stream): unknown;
    setattr(stream: Stream): unknown;
    fsync?(stream: Stream): number;
  };
}

interface Host {
  /** Called each time that the engine uses a file. */
  noteUse(): void;
  /** Returns once all are flushed, or gone. */
  flushTogether(files: readonly string[]): void;
}

/** The engine's files, with a real `fsync`: PGlite's own does nothing. They must all have been flushed beforehand. */
export class EngineFiles extends NodeFS {
  constructor(
    folder: string,
    private readonly host: Host,
  ) {
    super(folder);
  }

  /** PGlite calls this once its module is loaded, and before Postgres starts. */
  override async initialSyncFs(): Promise<void> {
    const bridge = this.pg?.Module.NODEFS as unknown as Bridge;
    addFlushing(bridge, this.host);
    reportEveryError(bridge);
    before(bridge, "tryFSOperation", () => this.host.noteUse());
  }
}

/**
 * Every player waits while the engine flushes, and a checkpoint asks for dozens of flushes, one after the other.
 * So only what has changed is flushed, and all the tables at once.
 */
function addFlushing(bridge: Bridge, host: Host): void {
  const { node_ops: nodes, stream_ops: streams } = bridge;
  const [files, folders] = [new Set<FileNode>(), new Set<FileNode>()];
  before(streams, "write", ({ node }) => files.add(node));
  before(streams, "setattr", ({ node }) => files.add(node));
  before(nodes, "setattr", (node) => files.add(node));
  before(nodes, "rename", (node, newParent) => folders.add(node.parent).add(newParent));
  for (const change of ["mknod", "unlink", "rmdir"] as const) before(nodes, change, (parent) => folders.add(parent));

  function flush({ node, nfd }: Stream): void {
    if (files.has(node) && node.parent.name === LOG_FOLDER) {
      fsyncSync(nfd);
      files.delete(node);
    } else if (files.has(node)) {
      host.flushTogether([...files].map(bridge.realPath));
      files.clear();
    }
    // Postgres counts on the flush of a new file to store its name too, which only some file systems do.
    for (const folder of [node, node.parent].filter((each) => folders.has(each))) {
      flushFolder(bridge.realPath(folder));
      folders.delete(folder);
    }
  }

  streams.fsync = (stream) => {
    bridge.tryFSOperation(() => flush(stream));
    return 0;
  };
}

/** The bridge takes an error that Node has no name for, such as a quota's, for a success. */
function reportEveryError(bridge: Bridge): void {
  const { convertNodeCode } = bridge;
  bridge.convertNodeCode = (error) =>
    error.errno === -constants.errno.EDQUOT ? ERRNO.ENOSPC : (convertNodeCode(error) ?? ERRNO.EIO);
}

/** Has `listener` called ahead of a method, with the same arguments. */
function before<Name extends string, Owner extends Record<Name, (...values: never[]) => unknown>>(
  owner: Owner,
  name: Name,
  listener: (...values: Parameters<Owner[Name]>) => unknown,
): void {
  const method = owner[name];
  Reflect.set(owner, name, (...values: Parameters<Owner[Name]>) => {
    listener(...values);
    return method(...values);
  });
}
