import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { PANELS } from "../../server/src/admin/panels/panels.ts";
import { type Database, onlyRow } from "../../server/src/db/database.ts";
import { openDatabase, openForReading } from "../../server/src/db/open.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { findPostgres, startCluster } from "../staging/cluster.ts";
import { type Figure, report, summaryOf } from "./figures.ts";
import { idOf, sizesFor, writeLargeHistory } from "./large-history.ts";

const TARGET_MS = 1000;
const RUNS = 5;
const TRAILS = ["animal", "zoo"].map((kind) => ({
  id: `events of one ${kind}`,
  sql: `select * from dashboard.animal_events where ${kind}_id = ${idOf(kind, "1")} order by happened_at, tick, step`,
}));

const Options = z.object({ entries: z.coerce.number().int().min(10_000), embedded: z.boolean() });
const { entries, embedded } = Options.parse(
  parseArgs({
    options: { entries: { type: "string", default: "1000000" }, embedded: { type: "boolean", default: false } },
  }).values,
);

async function openEmptyWorld(teardown: Teardown): Promise<Database> {
  if (embedded) {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "builazoo-bench-"));
    teardown.add(async () => rmSync(DATA_DIR, { recursive: true, force: true }));
    return openDatabase({ DATA_DIR });
  }
  const binaries = findPostgres();
  if (!binaries) throw new Error("Postgres is not installed. Pass --embedded to measure the embedded database.");
  const cluster = await startCluster(binaries);
  teardown.add(cluster.stop);
  const location = { DATABASE_URL: cluster.url, DATA_DIR: "" };
  await (await openDatabase(location)).close();
  // Free of the game's time limits, which filling the tables would pass.
  return openForReading(location);
}

function timeQuery(db: Database, query: string): Promise<number> {
  return db.transaction(async (tx) => {
    // Postgres's own defaults, which the throw-away cluster changes.
    await tx.execute("set local role builazoo_dashboard; set local jit = on; set local random_page_cost = 4");
    const start = performance.now();
    const { rows } = await tx.execute(query);
    if (rows.length === 0) throw new Error(`Nothing to draw for: ${query}`);
    return performance.now() - start;
  });
}

const teardown = new Teardown();
try {
  const db = await openEmptyWorld(teardown);
  teardown.add(() => db.close());
  const sizes = sizesFor(entries);
  await db.transaction((tx) => writeLargeHistory(tx, sizes));
  // Either database does this by itself in time.
  await db.sql.execute("vacuum analyze");

  const figures: Figure[] = [];
  for (const { id, sql } of [...PANELS, ...TRAILS]) {
    const samples: number[] = [];
    for (let run = 0; run < RUNS; run++) samples.push(await timeQuery(db, sql));
    figures.push(summaryOf(`${id}, ms`, samples, TARGET_MS));
  }
  const { count } = onlyRow((await db.sql.execute("select count(*) from dashboard.ledger")).rows);
  report(`${count} ledger entries, ${JSON.stringify(sizes)}, on ${cpus()[0]?.model}`, figures);
} finally {
  await teardown.run();
}
