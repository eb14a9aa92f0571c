import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { packageFile } from "../../../server/src/host/package-files.ts";
import { NODE_FLAGS } from "../../../server/test/support/node-flags.ts";
import { atTheEnd } from "../../../server/test/support/storage.ts";
import { canRunTwins } from "../../../server/test/support/twins.ts";

/** The run ends itself within ten minutes. */
const LONGEST_RUN_MS = 600_000;

async function chaos(...options) {
  const child = spawn(process.execPath, [...NODE_FLAGS, "scripts/chaos.js", ...options], {
    cwd: packageFile("."),
  });
  atTheEnd(() => child.kill());
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, exitCode };
}

describe("npm run chaos", () => {
  it.skipIf(!canRunTwins)(
    "keeps every promise through one fault of each kind",
    { timeout: LONGEST_RUN_MS },
    async () => {
      const { stdout, stderr, exitCode } = await chaos("--short", "--seed", "tests", "--json");
      expect(stdout, stderr).not.toBe("");
      const { figures, faults, counts } = JSON.parse(stdout);
      expect(figures.filter(({ holds }) => !holds)).toEqual([]);
      expect(Object.values(faults)).toEqual(Array(14).fill(1));
      expect([counts.clients_compared, exitCode]).toEqual([5, 0]);
    },
  );

  it("loses nothing in a class's day and night on the default set-up", { timeout: LONGEST_RUN_MS }, async () => {
    const { stdout, stderr, exitCode } = await chaos("--class", "--short", "--json");
    expect(stdout, stderr).not.toBe("");
    expect(JSON.parse(stdout).figures.filter(({ holds }) => !holds)).toEqual([]);
    expect(exitCode).toBe(0);
  });
});
