import { type Remote, wrap } from "comlink";
import { recoverFromFailedDownload } from "../browser/release.ts";
import type { Drawings, WorkerNews } from "./drawing-worker.ts";

// Whatever takes long enough to stall a tap or a drag is drawn in a worker, which answers in the order asked.
// There are two, so that an animal, which takes milliseconds, never waits behind a ground that takes hundreds.

export const figureWorker: Remote<Drawings> = openWorker();
export const landStudio: Remote<Drawings> = openWorker();

function openWorker(): Remote<Drawings> {
  const worker = new Worker(new URL("./drawing-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => {
    if (data === ("download_failed" satisfies WorkerNews)) void recoverFromFailedDownload();
  });
  return wrap(worker);
}
