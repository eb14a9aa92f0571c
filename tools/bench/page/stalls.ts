import type { Browser, Page } from "playwright-core";
import { z } from "zod";
import type { StagedGame } from "../../staging/staged-game.ts";
import { enter, showWholePlot, withPage } from "./visit.ts";

const ROUNDS = 3;
const PAUSE_MS = 1500;

/** Calls from the browser into the page's code, with the processor time that they took in microseconds. */
const SCRIPTS = new Set(["FunctionCall", "EvaluateScript", "RunMicrotasks", "HandlePostMessage"]);
const Trace = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      tid: z.number(),
      tdur: z.number().default(0),
      args: z.looseObject({ name: z.unknown().optional() }).optional(),
    }),
  ),
});

/** For each round, the longest that any script held the main thread, from when the zoo became playable. */
export async function timeLongestScripts(browser: Browser, game: StagedGame): Promise<number[]> {
  const longest: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const trace = await withPage(browser, game, async (page) => {
      await enter(page);
      await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
      await callForNewPictures(page);
      return browser.stopTracing();
    });
    longest.push(longestScriptIn(Trace.parse(JSON.parse(trace.toString()))));
  }
  return longest;
}

/** Every animal, a portrait, the album, a changed ground and new parts of the map. */
async function callForNewPictures(page: Page): Promise<void> {
  const press = async (name: string): Promise<void> => {
    await page.locator("button", { hasText: name }).first().dispatchEvent("click");
    await page.waitForTimeout(PAUSE_MS);
  };
  await showWholePlot(page);
  for (const name of ["Goals", "Album", "/15", "Build", "Path", "Column", "Confirm", "Undo", "Map"]) await press(name);
  for (let step = 0; step < 30; step++) await page.keyboard.press("ArrowRight", { delay: 50 });
  await press("My zoo");
}

function longestScriptIn({ traceEvents }: z.infer<typeof Trace>): number {
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const scripts = traceEvents.filter(({ name, tid }) => SCRIPTS.has(name) && mainThreads.includes(tid));
  if (scripts.length === 0) throw new Error("The trace shows no script");
  return scripts.reduce((longest, { tdur }) => Math.max(longest, tdur), 0) / 1000;
}
