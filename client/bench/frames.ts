import type { Browser, CDPSession, Page } from "playwright-core";
import type { StagedGame } from "../../server/staging/staged-game.ts";
import { enter, showWholePlot, withPage } from "./visit.ts";

const WARM_UP_MS = 8000;
const SAMPLES = 5;
const SAMPLE_MS = 3000;

/** All the main thread's script, the server's patches and the panels included, divided by the frames drawn. */
export function timeFrames(browser: Browser, game: StagedGame, query: string): Promise<number[]> {
  return withPage(browser, game, async (page) => {
    await enter(page, query);
    await showWholePlot(page);
    await page.waitForTimeout(WARM_UP_MS);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

    const samples: number[] = [];
    while (samples.length < SAMPLES) {
      const before = await scriptMs(devTools);
      const frames = await countFrames(page);
      samples.push(((await scriptMs(devTools)) - before) / frames);
      console.log(query, frames, samples.at(-1));
    }
    return samples;
  });
}

async function scriptMs(devTools: CDPSession): Promise<number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN);
}

function countFrames(page: Page): Promise<number> {
  return page.evaluate(async (milliseconds) => {
    let frames = 0;
    for (const end = performance.now() + milliseconds; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return frames;
  }, SAMPLE_MS);
}
