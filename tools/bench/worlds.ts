import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { Database } from "../../server/src/db/database.ts";
import { openDatabase } from "../../server/src/db/open.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { audit } from "../../server/src/ledger/audit.ts";
import { findPostgres, startCluster, UNTUNED } from "../staging/cluster.ts";
import { type Batch, Owner, stageCopies } from "./stage.ts";
import { benchZoo } from "./zoo.ts";

export interface World {
  readonly db: Database;
  readonly databaseUrl: string;
  readonly batches: Owner[][];
  readonly owners: Owner[];
  /** The other release that staged it, and that must serve it. */
  readonly checkout?: string;
}

/** Run after each part, so that none is measured beside what an earlier one left. */
export const teardown = new Teardown();

let clusterUrl: string | undefined;
let databases = 0;

export function postgresPrograms(): string {
  const folder = findPostgres();
  if (!folder) throw new Error("The benchmark needs Postgres (initdb and pgbench).");
  return folder;
}

/** A throw-away Postgres that flushes every commit, as a host's does. It holds the part's databases. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<string> {
  const cluster = await startCluster(postgresPrograms(), { ...UNTUNED, ...settings });
  clusterUrl = cluster.url;
  teardown.add(() => {
    clusterUrl = undefined;
    return cluster.stop();
  });
  return cluster.url;
}

/** Settings are not read. */
export async function newDatabase(): Promise<string> {
  clusterUrl ??= await startPostgres();
  const name = `bench_${++databases}`;
  const admin = new Database({ connectionString: clusterUrl });
  await admin.sql.execute(sql.raw(`create database ${name}`)).finally(() => admin.close());
  return clusterUrl.replace(/postgres$/, name);
}

/** Copies of one zoo. With the `checkout` of another release, that release's own benchmark stages them, in its formats. */
export async function stage(animals: number, wanted: readonly Batch[], checkout?: string): Promise<World> {
  const databaseUrl = await newDatabase();
  const db = checkout
    ? new Database({ connectionString: databaseUrl })
    : await openDatabase({ DATABASE_URL: databaseUrl, DATA_DIR: "" });
  teardown.add(() => db.close());
  const batches = await (checkout
    ? stageByRelease(checkout, databaseUrl, animals, wanted)
    : stageCopies(db, benchZoo(animals), wanted));
  return { db, databaseUrl, batches, owners: batches.flat(), checkout };
}

async function stageByRelease(
  checkout: string,
  DATABASE_URL: string,
  animals: number,
  wanted: readonly Batch[],
): Promise<Owner[][]> {
  const folder = ["tools/bench", "server/bench"].find((place) => existsSync(join(checkout, place)));
  if (!folder) throw new Error(`${checkout} is no checkout of Builazoo`);
  const script = `
    import { openDatabase } from "./server/src/db/open.ts";
    import { stageCopies } from "./${folder}/stage.ts";
    import { benchZoo } from "./${folder}/zoo.ts";
    const db = await openDatabase(${JSON.stringify({ DATABASE_URL, DATA_DIR: "" })});
    console.log(JSON.stringify(await stageCopies(db, benchZoo(${animals}), ${JSON.stringify(wanted)})));
    await db.close();`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
  const options = { cwd: checkout, env: { LOG_LEVEL: "warn" }, maxBuffer: Number.POSITIVE_INFINITY };
  const { stdout } = await promisify(execFile)(process.execPath, flags, options);
  return z.array(z.array(Owner)).parse(JSON.parse(stdout));
}

export async function checkBooks({ db }: World): Promise<void> {
  const violations = await audit(db.sql);
  if (violations.length > 0) throw new Error(`The audit failed: ${JSON.stringify(violations.slice(0, 3))}`);
}
