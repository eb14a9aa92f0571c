// The process that plays one world. It prints its figures as it goes, and sends its findings to its parent.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "../../server/src/db/database.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { FOR_SPEED, findPostgres, startCluster } from "../staging/cluster.ts";
import { describeSurvey, describeVerdict } from "./report.ts";
import type { WorldRun } from "./side-by-side.ts";
import { judge } from "./targets.ts";
import { FULL_CAST } from "./worlds/plan.ts";
import { type Findings, WORLDS } from "./worlds/worlds.ts";

/** Long enough for the longest run on a slow machine. */
const DATABASE_LIFE_MS = 24 * 60 * 60 * 1000;

/** A day's rows come in half a minute here, so tables are vacuumed and analysed that much sooner. */
const TUNING = { ...FOR_SPEED, autovacuum_naptime: "10s" };

const { seed, days, world }: WorldRun = JSON.parse(process.argv[2] ?? "");

/** On standard error, which leaves standard output to the final table. */
function say(line: string): void {
  console.error(`[seed ${seed}, ${world}, ${Math.round(process.uptime())} s] ${line}`);
}

/** Always a new one: settings are not read, so that no real world is ever touched. */
async function openScratchDatabase(teardown: Teardown): Promise<Database> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "builazoo-balance-"));
  teardown.add(() => rm(DATA_DIR, { recursive: true, force: true }));
  const postgres = findPostgres();
  const cluster = postgres === undefined ? undefined : await startCluster(postgres, TUNING, DATABASE_LIFE_MS);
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
  const findings = await WORLDS[world](await opening, {
    seed,
    days,
    cast: FULL_CAST,
    onSurvey: (survey) => say(describeSurvey(survey, days)),
    onFindings: (some: Partial<Findings>) => judge(some).map(describeVerdict).forEach(say),
  });
  await new Promise((sent) => process.send?.(findings, sent));
} catch (error) {
  // A run that is being stopped fails for want of its database, which is no news.
  if (!closing) throw error;
} finally {
  await close();
}
