import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import type { StagedGame } from "../../staging/staged-game.ts";
import { enter, withPage } from "./visit.ts";

/** Long enough for whatever the first screen asks for late, such as a font or the worker. */
const SETTLE_MS = 3000;

/** In KB: every file that the page and its worker ask for, each gzipped on its own. */
export function weighDownload(browser: Browser, game: StagedGame): Promise<number> {
  return withPage(browser, game, async (page) => {
    const urls = new Set<string>();
    page.context().on("request", (request) => request.method() === "GET" && urls.add(request.url()));
    await enter(page);
    await page.waitForTimeout(SETTLE_MS);

    let bytes = 0;
    for (const url of new Set([...urls, ...page.workers().map((worker) => worker.url())])) {
      if (url.startsWith(game.url)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    }
    return bytes / 1000;
  });
}
