import "./set-up.js";

// Loaded only now, since the set-up may just have installed it. In this process, so that a signal reaches the run.
const { register } = await import("tsx/esm/api");
register();
await import(new URL("../tools/chaos/main.ts", import.meta.url).href);
