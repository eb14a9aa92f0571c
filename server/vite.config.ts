import { defineConfig } from "vite";

/** Bundles `server`, `shared`, and the two libraries whose hundreds of files would slow each start. */
export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: ["@builazoo/shared", "zod", "drizzle-orm"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../dist/server/lib",
    emptyOutDir: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: { builazoo: "src/cli/main.ts", "database-worker": "src/db/embedded/worker.ts" },
      output: {
        // All in one folder, since `packageFile` counts its way up from there.
        chunkFileNames: "[name]-[hash].js",
        postBanner: (chunk) => (chunk.name === "builazoo" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
});
