import { type Remote, wrap } from "comlink";
import type { Drawings } from "./studio-worker.ts";

// Whatever takes long enough to stall a tap or a drag is drawn in a worker, which answers in the order asked.
// There are two, so that an animal, which takes milliseconds, never waits behind a ground that takes hundreds.

export const figureStudio: Remote<Drawings> = openStudio();
export const landStudio: Remote<Drawings> = openStudio();

function openStudio(): Remote<Drawings> {
  return wrap(new Worker(new URL("./studio-worker.ts", import.meta.url), { type: "module" }));
}
