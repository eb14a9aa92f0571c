import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Findings, WorldName } from "./worlds/worlds.ts";

const ONE_WORLD = ["--max-semi-space-size=64", join(import.meta.dirname, "one-world.js")];

export interface WorldRun {
  readonly seed: string;
  readonly days: number;
  readonly world: WorldName;
}

/** Plays as many runs at a time as there are cores, and gives their findings. A run that broke down has none. */
export async function playSideBySide(runs: readonly WorldRun[]): Promise<Map<WorldRun, Partial<Findings> | undefined>> {
  const byRun = new Map<WorldRun, Partial<Findings> | undefined>();
  const waiting = runs.values();
  const cores = availableParallelism();
  const playOn = async (core: number): Promise<void> => {
    for (const run of waiting) byRun.set(run, await play(run, core));
  };
  // Two commands that run at once are unlikely to start from the same core.
  await Promise.all(Array.from({ length: cores }, (_, index) => playOn((process.pid + index) % cores)));
  return byRun;
}

async function play(run: WorldRun, core: number): Promise<Partial<Findings> | undefined> {
  // The game and its database take turns. On one core neither waits for the other to wake, which saves a fifth of the time.
  const pinned = ["--cpu-list", String(core), process.execPath];
  const canPin = spawnSync("taskset", [...pinned, "--version"]).status === 0;
  const args = [...ONE_WORLD, JSON.stringify(run)];
  const child = spawn(canPin ? "taskset" : process.execPath, canPin ? [...pinned, ...args] : args, {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    // JSON would lose the infinite time of what never happened.
    serialization: "advanced",
  });
  let findings: Partial<Findings> | undefined;
  child.once("message", (message: Partial<Findings>) => {
    findings = message;
  });
  await once(child, "close");
  return findings;
}
