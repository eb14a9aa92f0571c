import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Verdict } from "./targets.ts";

const ONE_SEED = ["--max-semi-space-size=64", join(import.meta.dirname, "one-seed.js")];

export interface SeedRun {
  readonly seed: string;
  readonly days: number;
  /** For its charts and findings. */
  readonly folder: string;
}

/** Plays as many runs at a time as there are cores, and gives the verdicts by seed. A run that broke down has none. */
export async function playSideBySide(runs: readonly SeedRun[]): Promise<Map<string, readonly Verdict[]>> {
  const bySeed = new Map<string, readonly Verdict[]>(runs.map(({ seed }) => [seed, []]));
  const waiting = runs.values();
  const cores = availableParallelism();
  const playOn = async (core: number): Promise<void> => {
    for (const run of waiting) bySeed.set(run.seed, await play(run, core));
  };
  // Two commands that run at once are unlikely to start from the same core.
  await Promise.all(Array.from({ length: cores }, (_, index) => playOn((process.pid + index) % cores)));
  return bySeed;
}

async function play(run: SeedRun, core: number): Promise<readonly Verdict[]> {
  // The game and its database take turns. On one core neither waits for the other to wake, which saves a fifth of the time.
  const pinned = ["--cpu-list", String(core), process.execPath];
  const canPin = spawnSync("taskset", [...pinned, "--version"]).status === 0;
  const args = [...ONE_SEED, JSON.stringify(run)];
  const child = spawn(canPin ? "taskset" : process.execPath, canPin ? [...pinned, ...args] : args, {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    // JSON would lose the infinite wait of an offer that never sold.
    serialization: "advanced",
  });
  let verdicts: readonly Verdict[] = [];
  child.once("message", (message: Verdict[]) => {
    verdicts = message;
  });
  await once(child, "close");
  return verdicts;
}
