import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { packageFile } from "../../../server/src/host/package-files.ts";
import { Findings } from "../findings.ts";
import type { SetUp } from "../plan.ts";
import type { Progress, Watcher } from "../run.ts";
import type { SeedResult } from "./record.ts";

const Report = z.object({ deals: z.int(), faults: z.int() });
/** A seed ends itself within ten minutes. */
const LONGEST_LIFE_MS = 13 * 60 * 1000;
const LAST_WORDS_LENGTH = 2000;

/** One seed of a long run. It has a process of its own, so that one seed's checks do not hold up another's players. */
export class SeedProcess {
  progress: Progress = { deals: 0, faults: 0 };
  readonly result: Promise<SeedResult>;
  private readonly child: ChildProcess;

  constructor(
    private readonly seed: number,
    private readonly setUp: SetUp,
    release: string,
  ) {
    const flags = { postgres: [], embedded: ["--embedded"], upgrade: ["--upgrade-from", release] }[setUp];
    const options = { silent: true, timeout: LONGEST_LIFE_MS };
    this.child = fork(packageFile("scripts/chaos.js"), ["--json", "--seed", String(seed), ...flags], options);
    this.child.on("message", (report) => {
      this.progress = Report.parse(report);
    });
    this.result = this.awaitResult();
  }

  /** It then makes its checks as usual. */
  endStorm(): void {
    // One that has just ended cannot be told.
    this.child.send("enough", () => {});
  }

  async abandon(): Promise<void> {
    this.child.kill();
    await this.result;
  }

  private async awaitResult(): Promise<SeedResult> {
    const { child, seed, setUp } = this;
    const startedAt = performance.now();
    const said = [child.stdout, child.stderr].map((stream) => text(stream as Readable));
    const [[stdout, stderr]] = await Promise.all([Promise.all(said), once(child, "close")]);
    const ran = { seed, setUp, seconds: Math.round((performance.now() - startedAt) / 1000) };
    if (stdout) return { ...ran, findings: Findings.parse(JSON.parse(stdout)) };
    return {
      ...ran,
      failure: stderr?.slice(-LAST_WORDS_LENGTH) || `It ended on ${child.signalCode ?? child.exitCode}`,
    };
  }
}

/** The other end, in the seed's own process. */
export function reportToLongRun(): Watcher {
  const enough = new AbortController();
  for (const event of ["message", "disconnect"]) process.on(event, () => enough.abort());
  return { enough: enough.signal, onProgress: (progress) => process.send?.(progress, undefined, {}, () => {}) };
}
