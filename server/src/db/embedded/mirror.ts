import { constants } from "node:fs";
import { copyFile, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** The coarsest clock of a file system. A file written this recently could change again, and keep its date. */
const CLOCK_STEP_MS = 2000;

/** Keeps one folder like another, copying only what has changed. It is exact if the source stood still during the last update. */
export class Mirror {
  /** By path within the folder: the file's date as it was copied, or null if that proves nothing. */
  private copied = new Map<string, number | null>();

  constructor(
    private readonly source: string,
    private readonly target: string,
  ) {}

  async update(): Promise<void> {
    const earlier = this.copied;
    this.copied = new Map();
    await this.updateFolder("", earlier);
    for (const path of earlier.keys()) {
      if (!this.copied.has(path)) await rm(join(this.target, path), { force: true });
    }
  }

  private async updateFolder(folder: string, earlier: Mirror["copied"]): Promise<void> {
    await mkdir(join(this.target, folder), { recursive: true, mode: 0o700 });
    const entries = await readdir(join(this.source, folder), { withFileTypes: true });
    const outcomes = await Promise.allSettled(
      entries.map((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? this.updateFolder(path, earlier) : this.updateFile(path, earlier.get(path));
      }),
    );
    for (const outcome of outcomes) {
      // A file may go away while the source is in use.
      if (outcome.status === "rejected" && outcome.reason?.code !== "ENOENT") throw outcome.reason;
    }
  }

  private async updateFile(path: string, earlierDate?: number | null): Promise<void> {
    const now = Date.now();
    const { mtimeMs } = await stat(join(this.source, path));
    if (mtimeMs !== earlierDate) {
      await copyFile(join(this.source, path), join(this.target, path), constants.COPYFILE_FICLONE);
    }
    this.copied.set(path, now - mtimeMs > CLOCK_STEP_MS ? mtimeMs : null);
  }
}
