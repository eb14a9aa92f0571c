import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import "./set-up.js";
import { inRoot, runInRoot } from "./set-up/root.js";

runInRoot("node node_modules/vite/bin/vite.js build --config server/vite.config.ts --mode balance --logLevel warn");

// The game and its database take turns. On one core neither waits for the other to wake, which saves a fifth of the time.
const cores = availableParallelism();
const onOneCore = ["--cpu-list", String(process.pid % cores), process.execPath];
const canPin = cores > 1 && spawnSync("taskset", [...onOneCore, "--version"]).status === 0;
const run = ["--max-semi-space-size=64", inRoot("dist/balance/lib/balance.js"), ...process.argv.slice(2)];
const { status } = canPin
  ? spawnSync("taskset", [...onOneCore, ...run], { stdio: "inherit" })
  : spawnSync(process.execPath, run, { stdio: "inherit" });
process.exitCode = status ?? 2;
