import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "vite";
import { atTheEnd } from "../../../server/test/support/storage.ts";

/** Serves a page that holds only the studio, under a strict security policy, and returns its address. */
export async function serveStudio() {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, minify: false, rolldownOptions: { input: join(import.meta.dirname, "studio.ts") } },
  });
  const server = createServer((request, response) => {
    const isScript = request.url === "/studio.js";
    response.setHeader("Content-Security-Policy", "default-src 'self'");
    response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? output[0].code : '<!doctype html><script type="module" src="/studio.js"></script>');
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  atTheEnd(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
