// The server restarts when its sources change. Vite serves the client, reloads it, and passes the rest to the server.
import "./set-up.js";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { inRoot, ROOT } from "./set-up/root.js";

const { createServer } = await import("vite");
const client = await createServer({ configFile: inRoot("client/vite.config.ts"), clearScreen: false });
await client.listen();
console.log(`Play at ${client.resolvedUrls?.local[0]} to see changes as you save them.`);

const watch = ["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", "server/src/cli/main.ts", "serve"];
const server = spawn(process.execPath, watch, { cwd: ROOT, stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => server.kill(signal));
await once(server, "exit");
await client.close();
