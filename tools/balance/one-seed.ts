// The process that plays one seed. It prints its figures as it goes, and sends its verdicts to its parent.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "../../server/src/db/database.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { findPostgres, startCluster } from "../staging/cluster.ts";
import { drawCharts } from "./charts.ts";
import { describeSurvey, describeVerdict } from "./report.ts";
import { playWorld } from "./run.ts";
import type { SeedRun } from "./side-by-side.ts";
import { judge } from "./targets.ts";

const { seed, days, folder }: SeedRun = JSON.parse(process.argv[2] ?? "");

/** On standard error, which leaves standard output to the final table. */
function say(line: string): void {
  console.error(`[seed ${seed}, ${Math.round(process.uptime())} s] ${line}`);
}

/** Always a new one: settings are not read, so that no real world is ever touched. */
async function openScratchDatabase(teardown: Teardown): Promise<Database> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "builazoo-balance-"));
  teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
  const postgres = findPostgres();
  const cluster = postgres === undefined ? undefined : await startCluster(postgres);
  if (cluster) teardown.add(cluster.stop);
  else say("Postgres (initdb) was not found. The embedded database takes several times as long.");
  const db = await openDatabase({ DATA_DIR, DATABASE_URL: cluster?.url });
  teardown.add(() => db.close());
  return db;
}

const teardown = new Teardown();
const opening = openScratchDatabase(teardown);
let closing: Promise<void> | undefined;
/** Once only, since Ctrl-C also ends the parent. It waits for a database that is still starting. */
const close = (): Promise<void> => (closing ??= Promise.allSettled([opening]).then(() => teardown.run()));
// The channel disconnects when the parent ends, however it does.
for (const event of ["SIGINT", "SIGTERM", "disconnect"]) {
  process.on(event, () => void close().finally(() => process.exit(2)));
}
process.channel?.unref();

try {
  const findings = await playWorld(await opening, {
    seed,
    days,
    onSurvey: (survey) => say(describeSurvey(survey, days)),
    onFindings: (some) => judge(some).map(describeVerdict).forEach(say),
  });
  const files = { ...drawCharts(findings.surveys), "findings.json": JSON.stringify(findings) };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  const verdicts = judge(findings);
  const misses = verdicts.filter(({ holds }) => !holds);
  say(`Done: ${verdicts.length - misses.length} of ${verdicts.length} targets are met`);
  misses.map(describeVerdict).forEach(say);
  process.send?.(verdicts);
} catch (error) {
  // A run that is being stopped fails for want of its database, which is no news.
  if (!closing) throw error;
} finally {
  await close();
}
