import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "../../../server/src/host/package-files.ts";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { type StagedClock, stageClock } from "../../staging/clock.ts";
import { LONGEST_LIFE_MS, untilPrinted } from "../../staging/processes.ts";
import { FrontRelay } from "./front-relay.ts";
import type { LogTally } from "./log-tally.ts";

export const PROGRAM = "dist/server/lib/builazoo.js";
const MOST_FAILED_STARTS = 40;
const START_PAUSE_MS = 500;
const LAST_WORDS_LENGTH = 1000;

/** The built game behind its relay, with a clock of its own, kept running as a service manager would keep it. */
export class GameProcess {
  /** The end of its log, for each time that it ended unasked. */
  readonly crashes: string[] = [];
  private child: ChildProcess | undefined;
  private isRetired = false;

  private constructor(
    readonly front: FrontRelay,
    readonly clock: StagedClock,
    private readonly folder: string,
    private readonly settings: Readonly<Record<string, string>>,
    private readonly log: LogTally,
  ) {}

  /** It is not started yet. */
  static async prepare(
    folder: string,
    settings: Readonly<Record<string, string>>,
    log: LogTally,
    teardown: Teardown,
  ): Promise<GameProcess> {
    const front = await new FrontRelay().open();
    teardown.add(() => front.close());
    const clock = await stageClock();
    teardown.add(clock.remove);
    const NODE_OPTIONS = `${settings.NODE_OPTIONS ?? ""} ${clock.nodeOption}`;
    const game = new GameProcess(front, clock, folder, { ...settings, NODE_OPTIONS }, log);
    teardown.add(() => game.retire());
    return game;
  }

  get origin(): string {
    return `http://127.0.0.1:${this.front.port}`;
  }

  /** A start fails while Postgres or Redis is away or the disk is full, and is then tried again. */
  async start(checkout = packageFile(".")): Promise<void> {
    for (let failures = 0; !this.isRetired; failures++) {
      try {
        return await this.launch(checkout);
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

  private retire(): Promise<void> {
    this.isRetired = true;
    return this.kill();
  }

  private async launch(checkout: string): Promise<void> {
    const child = spawn(process.execPath, [...process.execArgv, join(checkout, PROGRAM), "serve"], {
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
      this.start(checkout).catch((error: unknown) => this.crashes.push(String(error)));
    });
  }
}
