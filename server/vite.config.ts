import { defineConfig } from "vite";

const PROGRAM = { builazoo: "src/cli/main.ts", "database-worker": "src/db/embedded/worker.ts" };

/** By mode. They are bundled as the program is, so that they run at its speed. */
const TOOLS: Record<string, Record<string, string>> = {
  bench: { bench: "bench/main.ts", "plain-server": "bench/plain-server.ts" },
  balance: { balance: "balance/main.ts", "one-seed": "balance/one-seed.ts" },
};

/** Bundles `server`, `shared`, and the two libraries whose hundreds of files would slow each start. */
export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  ssr: { noExternal: ["@builazoo/shared", "zod", "drizzle-orm"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: `../dist/${mode in TOOLS ? mode : "server"}/lib`,
    emptyOutDir: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: TOOLS[mode] ?? PROGRAM,
      output: {
        // All in one folder, since `packageFile` counts its way up from there.
        chunkFileNames: "[name]-[hash].js",
        postBanner: (chunk) => (chunk.name === "builazoo" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
}));
