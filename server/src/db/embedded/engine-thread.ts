import { Worker } from "node:worker_threads";
import { HostError } from "../../host/host-error.ts";
import { packageFile } from "../../host/package-files.ts";
import type { EngineOrders, EngineReport } from "./worker.ts";

class EngineError extends HostError {
  readonly code: string | undefined;

  constructor(message: string, isDiskFull = false) {
    super(message);
    this.code = isDiskFull ? "ENOSPC" : undefined;
  }
}

/** One run of PGlite, in a worker thread, from its start until it is stopped or fails. */
export class EngineThread {
  /** Why it no longer answers, if it does not. */
  failure: Error | undefined;
  readonly ready: Promise<void>;
  private readonly ended: Promise<void>;
  private readonly worker: Worker;
  private readonly silence = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  constructor(orders: Omit<EngineOrders, "silence">) {
    const workerData: EngineOrders = { ...orders, silence: this.silence };
    this.worker = new Worker(packageFile("dist/server/lib/database-worker.js"), { workerData, execArgv: [] });
    this.ended = new Promise((resolve) => this.worker.once("exit", () => resolve()));

    let isReady = false;
    const noteFailure = (reason: string, isDiskFull = false): void => {
      const outcome = `${isReady ? "stopped" : "could not be opened"}${isDiskFull ? ", as its disk is full" : ""}`;
      this.failure ??= new EngineError(`The embedded database in ${orders.folder} ${outcome}: ${reason}`, isDiskFull);
    };
    this.ready = new Promise((resolve, reject) => {
      this.worker.on("message", (report: EngineReport) => {
        if (report.kind === "failed") return noteFailure(report.reason, report.isDiskFull);
        isReady = true;
        resolve();
      });
      this.worker.on("error", (error) => noteFailure(error.message));
      this.worker.on("exit", () => {
        noteFailure("its thread ended");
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
    this.failure ??= new EngineError(`The embedded database was ended: ${reason}`);
    await this.worker.terminate();
  }
}
