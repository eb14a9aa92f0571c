import { defineConfig } from "vite";
import manifest from "../package.json" with { type: "json" };

/** Only the libraries that load files of their own. The others are bundled, since their hundreds of files would slow each start. */
export const UNBUNDLED = Object.keys(manifest.dependencies);

export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: true, external: UNBUNDLED },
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
