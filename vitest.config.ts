import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*/test/**/*.test.ts"],
    globalSetup: "server/test/support/programs.ts",
    setupFiles: "server/test/support/each-file.ts",
    // A worker loads the libraries once, and not for each file.
    isolate: false,
    // More than a small machine's cores, since many tests wait for a lease or a truck.
    maxWorkers: 3,
    // These only end a test that hangs. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 100 } },
  },
});
