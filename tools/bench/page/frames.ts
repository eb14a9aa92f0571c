import type { Browser, CDPSession, Page } from "playwright-core";
import type { StagedGame } from "../../staging/staged-game.ts";
import { enter, showWholePlot, withPage } from "./visit.ts";

const WARM_UP_MS = 10_000;
const SAMPLES = 5;
const SAMPLE_MS = 2000;
/** Without a graphics card WebGL manages 3 frames a second at full size. Fewer pixels change nothing in the script. */
const WEBGL_PIXEL_RATIO = 0.25;

export interface FrameTimes {
  readonly firstView: readonly number[];
  readonly wholePlot: readonly number[];
}

/** All the main thread's script, the server's patches and the panels included, divided by the frames drawn. */
export function timeFrames(browser: Browser, game: StagedGame, renderer: "webgl" | "canvas"): Promise<FrameTimes> {
  async function measure(page: Page): Promise<FrameTimes> {
    await enter(page, `?${renderer}`);
    const firstView = await sample(page);
    await showWholePlot(page);
    return { firstView, wholePlot: await sample(page) };
  }
  return withPage(browser, game, measure, renderer === "webgl" ? WEBGL_PIXEL_RATIO : 1);
}

async function sample(page: Page): Promise<number[]> {
  await page.waitForTimeout(WARM_UP_MS);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    const before = await scriptMs(devTools);
    const frames = await countFrames(page);
    samples.push(((await scriptMs(devTools)) - before) / frames);
  }
  await devTools.detach();
  return samples;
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
