import "./set-up.js";
import { pathToFileURL } from "node:url";
import { inRoot, runInRoot } from "./set-up/root.js";

runInRoot("node node_modules/vite/bin/vite.js build --config server/vite.config.ts --mode balance --logLevel warn");
await import(pathToFileURL(inRoot("dist/balance/lib/balance.js")).href);
