import { defineConfig } from "vite";

const PROGRAM = { builazoo: "src/cli/main.ts", "database-worker": "src/db/embedded/worker.ts" };

/** Bundles `server` and `shared`; the root package's dependencies stay outside. The benchmark is bundled alike. */
export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  ssr: { noExternal: ["@builazoo/shared"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: mode === "bench" ? "../dist/bench/lib" : "../dist/server/lib",
    emptyOutDir: true,
    rolldownOptions: {
      input: mode === "bench" ? { bench: "bench/catch-up.ts" } : PROGRAM,
      output: {
        // All in one folder, since `packageFile` counts its way up from there.
        chunkFileNames: "[name]-[hash].js",
        postBanner: (chunk) => (chunk.name === "builazoo" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
}));
