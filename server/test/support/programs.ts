import { findChromium } from "../../../client/tools/chromium.ts";
import { findPostgres, startCluster } from "../../staging/cluster.ts";
import { findProgram } from "../../staging/processes.ts";
import { findRedis } from "../../staging/redis.ts";

// Runs once before all tests: finds the programs that some of them need.

export default async function setUp({ provide }) {
  const postgres = findPostgres();
  const chromium = findChromium();

  const notices = [
    !postgres && "Postgres (initdb) was not found: the tests of races, leases and outages are SKIPPED.",
    !findRedis() && "Redis (redis-server) was not found: the tests of several processes are SKIPPED.",
    !findProgram("pgbouncer") && "PgBouncer (pgbouncer) was not found: the tests through a pooler are SKIPPED.",
    !findProgram("openssl") && "OpenSSL (openssl) was not found: the tests of private certificates are SKIPPED.",
    !chromium && "Chromium was not found (set CHROMIUM_PATH): the browser tests are SKIPPED.",
  ].filter(Boolean);
  if (notices.length > 0 && process.env.CI === "true") {
    throw new Error(`With CI=true, no test may be skipped.\n${notices.join("\n")}`);
  }

  const cluster = postgres && (await startCluster(postgres));
  provide("postgresUrl", cluster?.url ?? null);
  shout(notices);
  return async () => {
    await cluster?.stop();
    shout(notices);
  };
}

function shout(notices) {
  if (notices.length > 0) console.warn(["", "!".repeat(100), ...notices, "!".repeat(100), ""].join("\n"));
}
