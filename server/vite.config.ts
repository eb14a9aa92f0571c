import { defineConfig } from "vite";

/** The libraries' hundreds of files would slow each start, so all are bundled but those that load files of their own. */
export default defineConfig({
  root: import.meta.dirname,
  ssr: {
    noExternal: true,
    external: [
      "@electric-sql/pglite",
      "@electric-sql/pglite-socket",
      "fs-native-extensions",
      "ws",
      "msgpackr",
      "pg",
      "pino",
    ],
  },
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
