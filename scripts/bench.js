import { spawnSync } from "node:child_process";
import "./set-up.js";
import { inRoot, runInRoot } from "./set-up/root.js";

// The simulation is timed as it is shipped, bundled. A miss in one benchmark does not stop the next.
runInRoot("node node_modules/vite/bin/vite.js build --config tools/vite.config.ts --mode bench --logLevel warn");

const flags = process.argv.slice(2);
const wantsPage = flags.includes("page") || !flags.some((flag) => /^(--only|--help|-h)/.test(flag));
const benchmarks = [
  ["--expose-gc", "dist/bench/lib/bench.js"],
  ...(wantsPage ? [["--import", "tsx", "tools/bench/page/main.ts"]] : []),
];
const asJson = flags.includes("--json");

const reports = [];
for (const benchmark of benchmarks) {
  const { status, stdout } = spawnSync(process.execPath, [...benchmark, ...flags], {
    cwd: inRoot("."),
    encoding: "utf8",
    stdio: ["ignore", asJson ? "pipe" : "inherit", "inherit"],
  });
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status ?? 2);
  if (stdout?.startsWith("{")) reports.push(JSON.parse(stdout));
}
if (asJson) console.log(JSON.stringify(reports, null, 2));
