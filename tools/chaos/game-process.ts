import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "../../server/src/host/package-files.ts";
import { LONGEST_LIFE_MS, untilPrinted } from "../staging/processes.ts";
import type { FrontRelay } from "./front-relay.ts";
import type { LogTally } from "./log-tally.ts";

const MOST_FAILED_STARTS = 40;
const START_PAUSE_MS = 500;
const LAST_WORDS_LENGTH = 1000;

/** The built game behind its relay, kept running as a service manager would keep it. */
export class GameProcess {
  /** The end of its log, for each time that it ended unasked. */
  readonly crashes: string[] = [];
  private child: ChildProcess | undefined;
  private isRetired = false;

  constructor(
    readonly front: FrontRelay,
    private readonly folder: string,
    private readonly settings: Readonly<Record<string, string>>,
    private readonly log: LogTally,
  ) {}

  get origin(): string {
    return `http://127.0.0.1:${this.front.port}`;
  }

  /** A start fails while Postgres or Redis is away, and is then tried again. */
  async start(): Promise<void> {
    for (let failures = 0; !this.isRetired; failures++) {
      try {
        return await this.launch();
      } catch (error) {
        if (failures === MOST_FAILED_STARTS) throw error;
        await sleep(START_PAUSE_MS);
      }
    }
  }

  async kill(signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<void> {
    const { child } = this;
    this.child = undefined;
    this.front.targetPort = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  pause(): void {
    this.child?.kill("SIGSTOP");
  }

  resume(): void {
    this.child?.kill("SIGCONT");
  }

  retire(): Promise<void> {
    this.isRetired = true;
    return this.kill();
  }

  private async launch(): Promise<void> {
    const child = spawn(process.execPath, [...process.execArgv, packageFile("dist/server/lib/builazoo.js"), "serve"], {
      cwd: this.folder,
      env: { ...this.settings, HOST: "127.0.0.1", PORT: "0", PUBLIC_ADDRESS: this.origin, LOG_LEVEL: "warn" },
      timeout: LONGEST_LIFE_MS,
      killSignal: "SIGKILL",
    });
    this.child = child;
    let lastWords = "";
    createInterface(child.stderr).on("line", (line) => {
      this.log.add(line);
      lastWords = `${lastWords}\n${line}`.slice(-LAST_WORDS_LENGTH);
    });
    const [, port] = await untilPrinted(child, /open at \S+:(\d+)\n/);
    this.front.targetPort = Number(port);
    child.on("close", () => {
      if (this.child !== child) return;
      this.crashes.push(lastWords);
      this.front.targetPort = undefined;
      this.start().catch((error: unknown) => this.crashes.push(String(error)));
    });
  }
}
