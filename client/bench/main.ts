import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { report, summaryOf } from "../../server/bench/figures.ts";
import { furnishCrowded } from "../../server/staging/furnishings.ts";
import { withStagedGame } from "../../server/staging/staged-game.ts";
import type { Staging } from "../../server/staging/staged-world.ts";
import { launchChromium } from "../tools/chromium.ts";
import { weighDownload } from "./download.ts";
import { timeFrames } from "./frames.ts";
import { timeLongestScripts } from "./stalls.ts";

const ANIMALS = 500;
/** The browser's own line between a task and a long one. */
const STALL_MS = 50;

const staging: Staging = { name: "Crowded", tick: FIRST_TICK, furnish: (zoo) => furnishCrowded(zoo, ANIMALS) };

const browser = await launchChromium();
try {
  const figures = await withStagedGame(staging, 5, async (game) => [
    summaryOf("Downloaded before the zoo is playable (KB gzipped)", [await weighDownload(browser, game)], 600),
    summaryOf(`Script a frame, ${ANIMALS} animals in view, canvas (ms)`, await timeFrames(browser, game, ""), 4),
    summaryOf("The same with WebGL (ms)", await timeFrames(browser, game, "?webgl"), 4),
    summaryOf("Longest script while new pictures are drawn (ms)", await timeLongestScripts(browser, game), STALL_MS),
  ]);
  report(`Chromium ${browser.version()}`, figures);
} finally {
  await browser.close();
}
