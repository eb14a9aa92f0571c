import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { launchChromium } from "../../staging/chromium.ts";
import { decorateToTheBrim } from "../../staging/decorations.ts";
import { furnishCrowded } from "../../staging/furnishings.ts";
import { withStagedGame } from "../../staging/staged-game.ts";
import type { Staging } from "../../staging/staged-world.ts";
import { report, summaryOf } from "../figures.ts";
import { weighDownload } from "./download.ts";
import { timeFrames } from "./frames.ts";
import { timeLongestScripts } from "./stalls.ts";

const ANIMALS = 500;
const FRAME_MS = 4;
/** The browser's own line between a task and a long one. */
const STALL_MS = 50;

const staging: Staging = {
  name: "Crowded",
  tick: FIRST_TICK,
  furnish(zoo) {
    furnishCrowded(zoo, ANIMALS);
    decorateToTheBrim(zoo);
  },
};

const browser = await launchChromium();
try {
  const figures = await withStagedGame(staging, 5, async (game) => {
    const download = await weighDownload(browser, game);
    const webGl = await timeFrames(browser, game, "webgl");
    const canvas = await timeFrames(browser, game, "canvas");
    return [
      summaryOf("Downloaded before the zoo is playable (KB gzipped)", [download], 600),
      summaryOf(`Script a frame with ${ANIMALS} animals: WebGL, first view (ms)`, webGl.firstView, FRAME_MS),
      summaryOf("WebGL, all of them in view", webGl.wholePlot, FRAME_MS),
      summaryOf("2D canvas, first view", canvas.firstView, FRAME_MS),
      summaryOf("2D canvas, all of them in view", canvas.wholePlot, FRAME_MS),
      summaryOf("Longest script while new pictures are drawn (ms)", await timeLongestScripts(browser, game), STALL_MS),
    ];
  });
  report(`Chromium ${browser.version()}`, figures);
} finally {
  await browser.close();
}
