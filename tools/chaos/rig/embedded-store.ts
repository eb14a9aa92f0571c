import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "../../../server/src/db/database.ts";
import { postgresFolder } from "../../../server/src/db/embedded/data-dir.ts";
import { openForReading } from "../../../server/src/db/open.ts";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { type StagedDisk, stageDisk } from "../../staging/disk.ts";
import type { Store } from "./store.ts";

/** The embedded database, on a disk that can fill up and lose power. */
export class EmbeddedStore implements Store {
  private constructor(
    readonly disk: StagedDisk,
    private readonly folder: string,
  ) {}

  static async open(folder: string, teardown: Teardown): Promise<EmbeddedStore> {
    const disk = await stageDisk();
    teardown.add(disk.remove);
    return new EmbeddedStore(disk, folder);
  }

  get settings(): Store["settings"] & { readonly DATA_DIR: string } {
    return { ...this.disk.settings, TMPDIR: this.folder };
  }

  async fillDisk(): Promise<void> {
    this.disk.fill();
  }

  async freeDisk(): Promise<void> {
    this.disk.free();
  }

  /** On a copy that is made at once, so that the game can start again meanwhile, and has to recover by itself. */
  async read<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    const DATA_DIR = mkdtempSync(join(this.folder, "copy-"));
    try {
      cpSync(postgresFolder(this.settings.DATA_DIR), postgresFolder(DATA_DIR), { recursive: true });
      const db = await openForReading({ DATA_DIR });
      return await work(db).finally(() => db.close());
    } finally {
      rmSync(DATA_DIR, { recursive: true, force: true });
    }
  }
}
