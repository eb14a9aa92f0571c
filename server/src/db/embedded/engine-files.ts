import { fstatSync, fsyncSync } from "node:fs";
import { constants } from "node:os";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushFolder } from "../../host/disk.ts";

/** Emscripten numbers errors in its own way. */
const ERRNO = { EIO: 29, ENOSPC: 51 } as const;

interface FileNode {
  readonly parent: FileNode;
}

/** The private parts of Emscripten's bridge to Node's files that are changed here. */
interface Bridge {
  tryFSOperation<Result>(operation: () => Result): Result;
  convertNodeCode(error: NodeJS.ErrnoException): number | undefined;
  realPath(node: FileNode): string;
  readonly node_ops: { mknod(parent: FileNode, ...details: unknown[]): FileNode };
  readonly stream_ops: { fsync?(stream: { nfd: number; node: FileNode }): number };
}

/** The engine's files, with a real `fsync`. PGlite's own does nothing. */
export class EngineFiles extends NodeFS {
  /** `onUse` is called each time that the engine uses a file. */
  constructor(
    folder: string,
    private readonly onUse: () => void,
  ) {
    super(folder);
  }

  /** PGlite calls this once its module is loaded, and before Postgres starts. */
  override async initialSyncFs(): Promise<void> {
    const bridge = this.pg?.Module.NODEFS as unknown as Bridge;
    addFlushing(bridge);
    reportEveryError(bridge);
    const { tryFSOperation } = bridge;
    bridge.tryFSOperation = (operation) => {
      this.onUse();
      return tryFSOperation(operation);
    };
  }
}

/** Postgres counts on the flush of a new file to store its name too, which only some file systems do. */
function addFlushing(bridge: Bridge): void {
  const foldersWithNewNames = new WeakSet<FileNode>();
  const { mknod } = bridge.node_ops;
  bridge.node_ops.mknod = (parent, ...details) => {
    foldersWithNewNames.add(parent);
    return mknod(parent, ...details);
  };

  bridge.stream_ops.fsync = ({ nfd, node }) =>
    bridge.tryFSOperation(() => {
      if (fstatSync(nfd).isFile()) fsyncSync(nfd);
      else flushFolder(bridge.realPath(node));
      if (foldersWithNewNames.delete(node.parent)) flushFolder(bridge.realPath(node.parent));
      return 0;
    });
}

/** The bridge takes an error that Node has no name for, such as a quota's, for a success. */
function reportEveryError(bridge: Bridge): void {
  const { convertNodeCode } = bridge;
  bridge.convertNodeCode = (error) =>
    error.errno === -constants.errno.EDQUOT ? ERRNO.ENOSPC : (convertNodeCode(error) ?? ERRNO.EIO);
}
