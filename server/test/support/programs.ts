import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findChromium } from "../../../client/tools/chromium.ts";
import { startCluster } from "./cluster.ts";

// Runs once before all tests: finds the programs that some of them need.

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export default async function setUp({ provide }) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const postgres = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin/postgres")),
    ...onPath("postgres"),
  ];
  const initdb = postgres.map((program) => join(dirname(program), "initdb")).find(existsSync);
  const chromium = findChromium();

  const notices = [
    !initdb && "Postgres (initdb) was not found: the tests of races, leases and outages are SKIPPED.",
    !chromium && "Chromium was not found (set CHROMIUM_PATH): the browser tests are SKIPPED.",
  ].filter(Boolean);
  if (notices.length > 0 && process.env.CI === "true") {
    throw new Error(`With CI=true, no test may be skipped.\n${notices.join("\n")}`);
  }

  const cluster = initdb && (await startCluster(dirname(initdb)));
  provide("postgresUrl", cluster?.url ?? null);
  shout(notices);
  return async () => {
    await cluster?.stop();
    shout(notices);
  };
}

function onPath(program) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
}

function shout(notices) {
  if (notices.length > 0) console.warn(["", "!".repeat(100), ...notices, "!".repeat(100), ""].join("\n"));
}
