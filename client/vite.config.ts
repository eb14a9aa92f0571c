import { defineConfig, loadEnv, type Plugin } from "vite";
import { ADD_TRAILING_SLASH } from "../shared/src/protocol/trailing-slash.ts";

const addTrailingSlash: Plugin = {
  name: "add-trailing-slash",
  transformIndexHtml: (_html, { path }) =>
    path === "/index.html" ? [{ tag: "script", children: ADD_TRAILING_SLASH, injectTo: "head-prepend" }] : [],
};

const RELEASE_MODULE = "virtual:release";
/** The fonts' other subsets are not needed by English or French. */
const SHELL_FONT = /-latin-(?!ext).*\.woff2$/;

/** Tells the service worker, which is built after the game, what the game's files are. */
function describeRelease(): Plugin {
  let source = "";
  return {
    name: "describe-release",
    sharedDuringBuild: true,
    writeBundle(_options, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return;
      const html = String(page.source);
      const assets = Object.keys(bundle).filter((path) => path.startsWith("assets/"));
      const shell = assets.filter((path) => html.includes(path) || SHELL_FONT.test(path));
      const script = /<script type="module"[^>]* src="\.\/([^"]+)"/.exec(html)?.[1];
      source = `export const { script, shell, assets } = ${JSON.stringify({ script, shell, assets })};`;
    },
    resolveId: (id) => (id === RELEASE_MODULE ? id : undefined),
    load: (id) => (id === RELEASE_MODULE ? source : undefined),
  };
}

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, `${import.meta.dirname}/..`, "PORT");
  const target = `http://127.0.0.1:${PORT || 2567}`;
  return {
    root: import.meta.dirname,
    // Relative addresses, so that a proxy can serve the game under any path.
    base: "./",
    plugins: [addTrailingSlash, describeRelease()],
    worker: {
      // So that what a worker loads with `import()` stays a file of its own.
      format: "es",
      // What those files share with the entry is set apart too: WebKit would run an entry that they import a second time.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [{ name: "drawing", tags: ["$initial"], test: (id) => !id.endsWith("-worker.ts") }],
          },
        },
      },
    },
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
      serviceWorker: {
        consumer: "client",
        build: {
          emptyOutDir: false,
          rolldownOptions: {
            input: `${import.meta.dirname}/src/service-worker/main.ts`,
            output: { entryFileNames: "service-worker.js", format: "iife" },
          },
        },
      },
    },
    server: {
      host: "127.0.0.1",
      proxy: { "/api": target, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target, ws: true } },
    },
  };
});
