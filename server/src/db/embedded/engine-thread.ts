import { Worker } from "node:worker_threads";
import { flushFiles } from "../../host/disk.ts";
import { HostError } from "../../host/host-error.ts";
import { describeFailure, isDiskFull } from "../../host/log.ts";
import { packageFile } from "../../host/package-files.ts";
import type { EngineOrders, EngineReport } from "./worker.ts";

export type ThreadOrders = Omit<EngineOrders, "silence" | "flushed">;

class EngineError extends HostError {
  constructor(
    message: string,
    readonly code: "ENOSPC" | undefined,
  ) {
    super(message);
  }
}

/** One run of PGlite, in a worker thread, from its start until it is stopped or fails. */
export class EngineThread {
  /** Why it no longer answers, if it does not. */
  failure: Error | undefined;
  readonly ready: Promise<void>;
  private isReady = false;
  private readonly ended: Promise<void>;
  private readonly worker: Worker;
  private readonly silence = sharedNumber();
  private readonly flushed = sharedNumber();

  constructor(private readonly orders: ThreadOrders) {
    const workerData: EngineOrders = { ...orders, silence: this.silence, flushed: this.flushed };
    this.worker = new Worker(packageFile("dist/server/lib/database-worker.js"), { workerData, execArgv: [] });
    this.worker.on("error", (error) => this.noteFailure(error.message));
    this.ended = new Promise((resolve) => this.worker.once("exit", () => resolve()));

    this.ready = new Promise((resolve, reject) => {
      this.worker.on("message", (report: EngineReport) => {
        if (report.kind === "failed") this.noteFailure(report.reason, report.isDiskFull);
        if (report.kind === "flush") void this.flush(report.files);
        if (report.kind !== "ready") return;
        this.isReady = true;
        resolve();
      });
      this.worker.on("exit", () => {
        this.noteFailure("its thread ended");
        reject(this.failure);
      });
    });
  }

  /** Gives how many times this has been called since the engine was last idle or used a file. */
  countSilence(): number {
    return Atomics.add(this.silence, 0, 1) + 1;
  }

  /** Lets it finish its statement and close its files. */
  stop(): Promise<void> {
    this.worker.postMessage("stop");
    return this.ended;
  }

  /** Ends it at once, even in mid-statement. */
  async kill(reason: string): Promise<void> {
    this.noteFailure(reason);
    await this.worker.terminate();
  }

  /** After a flush that failed, nobody can tell what the files hold, so they must be rebuilt from the log. */
  private async flush(files: readonly string[]): Promise<void> {
    try {
      await flushFiles(files);
      Atomics.store(this.flushed, 0, 1);
      Atomics.notify(this.flushed, 0);
    } catch (error) {
      this.noteFailure(describeFailure(error).message, isDiskFull(error));
      await this.worker.terminate();
    }
  }

  /** The first is the cause. */
  private noteFailure(reason: string, forFullDisk = false): void {
    const outcome = `${this.isReady ? "stopped" : "could not be opened"}${forFullDisk ? ", as its disk is full" : ""}`;
    const message = `The embedded database in ${this.orders.folder} ${outcome}: ${reason}`;
    this.failure ??= new EngineError(message, forFullDisk ? "ENOSPC" : undefined);
  }
}

function sharedNumber(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
