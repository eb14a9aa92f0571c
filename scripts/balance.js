import "./set-up.js";
import { runInRoot } from "./set-up/root.js";

runInRoot("node node_modules/vite/bin/vite.js build --config tools/vite.config.ts --mode balance --logLevel warn");
// In this process, so that a signal reaches the run.
await import(new URL("../dist/balance/lib/balance.js", import.meta.url).href);
