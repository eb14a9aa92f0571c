import { spawnSync } from "node:child_process";
import "./set-up.js";
import { inRoot, runInRoot } from "./set-up/root.js";

// The simulation is timed as it is shipped, bundled. A miss in one benchmark does not stop the next.
runInRoot("node node_modules/vite/bin/vite.js build --config server/vite.config.ts --mode bench --logLevel warn");
for (const benchmark of [["dist/bench/lib/bench.js"], ["--import", "tsx", "client/bench/main.ts"]]) {
  const { status } = spawnSync(process.execPath, benchmark, { cwd: inRoot("."), stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
