import { defineConfig, loadEnv, type Plugin } from "vite";
import { ADD_TRAILING_SLASH } from "../shared/src/protocol/trailing-slash.ts";

const addTrailingSlash: Plugin = {
  name: "add-trailing-slash",
  transformIndexHtml: (_html, { path }) =>
    path === "/index.html" ? [{ tag: "script", children: ADD_TRAILING_SLASH, injectTo: "head-prepend" }] : [],
};

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, `${import.meta.dirname}/..`, "PORT");
  const target = `http://127.0.0.1:${PORT || 2567}`;
  return {
    root: import.meta.dirname,
    // Relative addresses, so that a proxy can serve the game under any path.
    base: "./",
    plugins: [addTrailingSlash],
    // So that what a worker loads with `import()` stays a file of its own.
    worker: { format: "es" },
    build: {
      outDir: "../dist/client",
      emptyOutDir: true,
      // The page's security policy allows no inlined font.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
    },
    // The admin page is built apart, so that the game's files are not split to share code with it.
    builder: {},
    environments: {
      client: {},
      admin: {
        consumer: "client",
        build: { emptyOutDir: false, rolldownOptions: { input: `${import.meta.dirname}/admin.html` } },
      },
    },
    server: {
      host: "127.0.0.1",
      proxy: { "/api": target, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target, ws: true } },
    },
  };
});
