import { cpus } from "node:os";
import { Command, Option } from "commander";
import { sql } from "drizzle-orm";
import { Database } from "../../server/src/db/database.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { audit } from "../../server/src/ledger/audit.ts";
import { findPostgres, startCluster, UNTUNED } from "../staging/cluster.ts";
import { measureAnswers } from "./answers.ts";
import { measureCatchingUp } from "./catch-up.ts";
import { measureFlushing } from "./embedded.ts";
import { type Figure, report } from "./figures.ts";
import { measureMap } from "./map.ts";
import { measurePurchases, measureSettling, runPgbench } from "./purchases.ts";
import { serveGame } from "./served.ts";
import { measureSoak } from "./soak.ts";
import { type Batch, type Owner, stageCopies } from "./stage.ts";
import { ANIMALS_EACH, measureStudbook } from "./studbook.ts";
import { costOfTempers } from "./tempers.ts";
import { measureWatching } from "./watching.ts";
import { benchZoo } from "./zoo.ts";

interface World {
  readonly db: Database;
  readonly databaseUrl: string;
  readonly batches: Owner[][];
  readonly owners: Owner[];
}

const teardown = new Teardown();
const binaries = findPostgres() ?? "";
let clusterUrl: string | undefined;
let databases = 0;

/** In a throw-away Postgres that flushes every commit, as a host's does. Settings are not read. */
async function newDatabase(): Promise<string> {
  if (binaries === "") throw new Error("The benchmark needs Postgres (initdb and pgbench).");
  if (clusterUrl === undefined) {
    const cluster = await startCluster(binaries, UNTUNED);
    teardown.add(cluster.stop);
    clusterUrl = cluster.url;
  }
  const name = `bench_${++databases}`;
  const admin = new Database({ connectionString: clusterUrl });
  await admin.sql.execute(sql.raw(`create database ${name}`)).finally(() => admin.close());
  return clusterUrl.replace(/postgres$/, name);
}

async function stage(animals: number, ...wanted: Batch[]): Promise<World> {
  const databaseUrl = await newDatabase();
  const db = await openDatabase({ DATABASE_URL: databaseUrl, DATA_DIR: "" });
  teardown.add(() => db.close());
  const batches = await stageCopies(db, benchZoo(animals), wanted);
  return { db, databaseUrl, batches, owners: batches.flat() };
}

const PARTS: Record<string, () => Promise<Figure[]>> = {
  simulation: async () => [...(await measureCatchingUp()), costOfTempers()],

  async watching() {
    const { databaseUrl, owners } = await stage(50, { count: 5000 });
    return measureWatching(databaseUrl, owners);
  },

  async commands() {
    const world = await stage(
      50,
      { count: 200 },
      { count: 100, closedForDays: 20 },
      { count: 500 },
      { count: 500, offers: 4 },
    );
    const [players = [], absentees = [], buyers = [], sellers = []] = world.batches;
    const pgbench = await runPgbench(binaries, await newDatabase());
    const { url, stop } = await serveGame(world.databaseUrl);
    teardown.add(stop);
    const figures = [
      await measureAnswers(url, players, absentees),
      await measurePurchases(url, { buyers, sellers }, pgbench),
    ];
    await stop();
    const violations = await audit(world.db.sql);
    if (violations.length > 0) throw new Error(`The audit failed: ${JSON.stringify(violations.slice(0, 3))}`);
    return figures;
  },

  async market() {
    const small = await stage(2, { count: 1000, offers: 1, isVaried: true });
    const large = await stage(2, { count: 10_000, offers: 1, isVaried: true });
    const map = await measureMap(small, large);
    const pgbench = await runPgbench(binaries, await newDatabase());
    return [await measureSettling(large.db, large.owners, pgbench), ...map];
  },

  studbook: async () =>
    measureStudbook(await stage(ANIMALS_EACH, { count: 1000 }), await stage(ANIMALS_EACH, { count: 10_000 })),
  embedded: () => measureFlushing(beside),
  soak: measureSoak,
};

const { only, beside } = new Command("npm run bench --")
  .description("Measures the server against its targets, and exits 1 on a miss.")
  .option("--json", "print the figures as JSON")
  .addOption(new Option("--only <parts...>", "run just these").choices([...Object.keys(PARTS), "page"]))
  .option("--beside <checkout>", "a built checkout of another release, which the embedded part compares with")
  .parse()
  .opts<{ only?: string[]; beside?: string }>();

for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => void teardown.run().finally(() => process.exit(2)));
try {
  const figures: Figure[] = [];
  for (const [name, measure] of Object.entries(PARTS).filter(([part]) => only?.includes(part) ?? true)) {
    console.error(`Measuring: ${name}, from ${Math.round(process.uptime())} s`);
    figures.push(...(await measure()));
  }
  report(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`, figures);
} catch (error) {
  console.error(error);
  process.exitCode = 2;
} finally {
  await teardown.run();
}
process.exit();
