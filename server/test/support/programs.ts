import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findChromium } from "../../../tools/staging/chromium.ts";
import { findPostgres, startCluster } from "../../../tools/staging/cluster.ts";
import { findFirefox } from "../../../tools/staging/firefox.ts";
import { findProgram } from "../../../tools/staging/processes.ts";
import { findRedis } from "../../../tools/staging/redis.ts";
import { applyMigrations } from "../../src/db/migrate.ts";

// Runs once before all tests: finds the programs that some of them need, and starts their Postgres.

export default async function setUp({ provide }) {
  const postgres = findPostgres();
  const chromium = findChromium();

  const notices = [
    !postgres && "Postgres (initdb) was not found: the tests of races, leases and outages are SKIPPED.",
    !findRedis() && "Redis (redis-server) was not found: the tests of several processes are SKIPPED.",
    !findProgram("pgbouncer") && "PgBouncer (pgbouncer) was not found: the tests through a pooler are SKIPPED.",
    !findProgram("openssl") && "OpenSSL (openssl) was not found: the tests of private certificates are SKIPPED.",
    !chromium && "Chromium was not found (set CHROMIUM_PATH): the browser tests are SKIPPED.",
    !findFirefox() && "Firefox (firefox-esr) was not found: its smoke test is SKIPPED.",
  ].filter(Boolean);
  if (notices.length > 0 && process.env.CI === "true") {
    throw new Error(`With CI=true, no test may be skipped.\n${notices.join("\n")}`);
  }

  const cluster = postgres && (await startCluster(postgres));
  if (cluster) {
    await makeTemplate(cluster.url).catch(async (error) => {
      await cluster.stop();
      throw error;
    });
  }
  provide("postgresUrl", cluster?.url ?? null);
  const sharedFolder = mkdtempSync(join(tmpdir(), "builazoo-tests-"));
  provide("sharedFolder", sharedFolder);
  shout(notices);
  return async () => {
    await cluster?.stop();
    rmSync(sharedFolder, { recursive: true, force: true });
    shout(notices);
  };
}

async function makeTemplate(url) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query("create database migrated").finally(() => client.end());
  await applyMigrations({ connectionString: url.replace(/postgres$/, "migrated") });
}

function shout(notices) {
  if (notices.length > 0) console.warn(["", "!".repeat(100), ...notices, "!".repeat(100), ""].join("\n"));
}
