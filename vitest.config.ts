import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./server/test/support/node-flags.ts";
import { plainExports } from "./server/test/support/plain-exports.ts";
import { LongestFirst, quickTestFiles } from "./server/test/support/selection.ts";

const EVERY_TEST = {
  include: ["*/test/**/*.test.ts"],
  globalSetup: "server/test/support/programs.ts",
  execArgv: NODE_FLAGS,
  sequence: { sequencer: LongestFirst },
  // More than a small machine's cores, since many tests wait for a lease or a truck.
  maxWorkers: 3,
};

export default defineConfig(({ mode }) => ({
  plugins: [plainExports],
  test: {
    ...(mode === "quick" ? { include: quickTestFiles(import.meta.dirname), maxWorkers: "100%" } : EVERY_TEST),
    setupFiles: "server/test/support/each-file.ts",
    // A worker loads the libraries once, and not for each file.
    isolate: false,
    // These only end a test that hangs. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 100 } },
  },
}));
