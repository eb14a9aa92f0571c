import { type Remote, wrap } from "comlink";
import type { Drawings } from "./studio-worker.ts";

/** Draws, in a worker, whatever takes long enough to stall a tap or a drag. It answers in the order asked. */
export const studio: Remote<Drawings> = wrap(
  new Worker(new URL("./studio-worker.ts", import.meta.url), { type: "module" }),
);
