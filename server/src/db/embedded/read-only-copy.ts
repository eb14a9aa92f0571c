import PQueue from "p-queue";
import pg from "pg";
import { logFailure } from "../../host/log.ts";
import { Teardown } from "../../host/teardown.ts";
import { newClient } from "../connection.ts";
import { applyMigrations } from "../migrate.ts";
import {
  type Allowance,
  ClosedError,
  MOST_MEMORY_MB,
  type ReadOnlyDatabase,
  runLimited,
  type Session,
} from "../read-only.ts";
import { removeCopy } from "./copies.ts";
import { startEngine } from "./engine.ts";

/** Long enough for a page of charts, and a few questions about them, to share one copy. */
const COPY_LIFE_MS = 30_000;
/** What an engine takes before any query, its cache included. */
const IDLE_ENGINE_MB = 192;

interface OpenCopy extends Session {
  readonly teardown: Teardown;
}

/** Reads a copy of the embedded database, in an engine of its own. PGlite cannot cancel a query, so that engine is ended. */
export class ReadOnlyCopy implements ReadOnlyDatabase {
  private readonly queue = new PQueue({ concurrency: 1 });
  private copy?: OpenCopy;
  private closing?: Promise<void>;

  /** `makeCopy` gives a folder, which is then this object's to remove. */
  constructor(private readonly makeCopy: () => Promise<string>) {}

  use<Result>({ ms, temporaryMb }: Allowance, work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.queue.add(async () => {
      if (this.closing === undefined) this.copy ??= await this.openCopy();
      if (!this.copy || this.closing !== undefined) throw new ClosedError();
      const { copy } = this;
      try {
        await copy.client.query(`set temp_file_limit = '${temporaryMb}MB'`);
        return await runLimited(copy.client, ms, () => work(copy));
      } catch (error) {
        // After a limit or a crash, the engine is still busy, holds memory that it never gives back, or is broken.
        if (!(error instanceof pg.DatabaseError)) await this.discard();
        throw error;
      }
    });
  }

  refresh(): void {
    this.queue.add(() => this.discard()).catch((error: unknown) => logFailure(error, "Removing a copy failed"));
  }

  close(): Promise<void> {
    // Once more in the queue, for a copy that is still being made.
    this.closing ??= this.discard().then(() => this.queue.add(() => this.discard()));
    return this.closing;
  }

  private openCopy(): Promise<OpenCopy> {
    return Teardown.ifFailing(async (teardown) => {
      const folder = await this.makeCopy();
      const copiedAt = new Date();
      teardown.add(() => removeCopy(folder));
      const engine = await startEngine(folder, { isDisposable: true, mostMemoryMb: IDLE_ENGINE_MB + MOST_MEMORY_MB });
      teardown.add(engine.stop);
      // A world that is not being served may date from an earlier release.
      await applyMigrations(engine.connection);
      const client = newClient(engine.connection);
      await client.connect();
      const expiry = setTimeout(() => this.refresh(), COPY_LIFE_MS).unref();
      teardown.add(() => clearTimeout(expiry));
      return { client, copiedAt, teardown };
    });
  }

  private async discard(): Promise<void> {
    const { copy } = this;
    this.copy = undefined;
    await copy?.teardown.run();
  }
}
