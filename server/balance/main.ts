import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { Command } from "commander";
import { z } from "zod";
import type { Database } from "../src/db/database.ts";
import { openDatabase } from "../src/db/open.ts";
import { Teardown } from "../src/host/teardown.ts";
import { findPostgres, startCluster } from "../staging/cluster.ts";
import { drawCharts } from "./charts.ts";
import { playWorld } from "./run.ts";
import { judge } from "./targets.ts";

const DAYS_ERROR = "--days must be a whole number from 6 to 2000";
const Options = z.object({
  seed: z.string().min(1, "--seed must not be empty"),
  days: z.coerce.number(DAYS_ERROR).int(DAYS_ERROR).min(6, DAYS_ERROR).max(2000, DAYS_ERROR),
  out: z.string().min(1, "--out must not be empty"),
});

const program = new Command("npm run balance --")
  .description("Plays a world of bots and scripted players, and exits 1 if it misses a balance target.")
  .option("--seed <text>", "the world's seed", "1")
  .option("--days <count>", "game days to play", "840")
  .option("--out <folder>", "where the charts and the findings go", "balance")
  .parse();
const parsed = Options.safeParse(program.opts());
const { seed, days, out } = parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "", { exitCode: 2 });

/** Always a new one: settings are not read, so that no real world is ever touched. */
async function openScratchDatabase(teardown: Teardown): Promise<Database> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "builazoo-balance-"));
  teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
  const postgres = findPostgres();
  const cluster = postgres === undefined ? undefined : await startCluster(postgres);
  if (cluster) teardown.add(cluster.stop);
  else console.error("Postgres (initdb) was not found. The embedded database takes several times as long.");
  const db = await openDatabase({ DATA_DIR, DATABASE_URL: cluster?.url });
  teardown.add(() => db.close());
  return db;
}

await mkdir(out, { recursive: true });
const teardown = new Teardown();
const format = "Day {value}/{total} {bar} {duration_formatted}, about {eta_formatted} to go";
const bar = new SingleBar({ format, etaBuffer: 100, noTTYOutput: true, notTTYSchedule: 30_000 });
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => void teardown.run().finally(() => process.exit(2)));
try {
  const db = await openScratchDatabase(teardown);
  bar.start(days, 0);
  const findings = await playWorld(db, { seed, days, onDay: (day) => bar.update(day) });
  bar.stop();

  const verdicts = judge(findings);
  const files = { ...drawCharts(findings.surveys), "findings.json": JSON.stringify(findings) };
  for (const [name, content] of Object.entries(files)) await writeFile(join(out, name), content);
  console.table(verdicts);
  console.log(`Seed ${seed}, ${days} days, in ${Math.round(process.uptime())} s. The charts are in ${out}.`);
  process.exitCode = verdicts.every(({ holds }) => holds) ? 0 : 1;
} finally {
  bar.stop();
  await teardown.run();
}
