import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { packageFile } from "../../server/src/host/package-files.ts";
import { dashboards } from "./dashboards.ts";

const FORMAT = [packageFile("node_modules/@biomejs/biome/bin/biome"), "format", "--write", "grafana/dashboards"];

for (const [name, dashboard] of dashboards()) {
  writeFileSync(packageFile(`grafana/dashboards/${name}`), JSON.stringify(dashboard));
}
execFileSync(process.execPath, FORMAT, { cwd: packageFile("."), stdio: "inherit" });
