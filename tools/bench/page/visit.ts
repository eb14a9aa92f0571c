import type { Browser, Page } from "playwright-core";
import { remembering } from "../../staging/chromium.ts";
import type { StagedGame } from "../../staging/staged-game.ts";

/** The largest plot fits in it when the camera is drawn right back. */
const SCREEN = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };

/** Gives a page with an empty cache that remembers the staged zoo, and closes it afterwards. */
export async function withPage<Result>(
  browser: Browser,
  { url, guest }: StagedGame,
  use: (page: Page) => Promise<Result>,
  deviceScaleFactor = 1,
): Promise<Result> {
  const page = await browser.newPage({ ...SCREEN, ...remembering(url, guest), baseURL: url, deviceScaleFactor });
  page.setDefaultTimeout(60_000);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

export async function enter(page: Page, query = ""): Promise<void> {
  await page.goto(`/${query}`);
  await page.getByRole("navigation").waitFor();
}

export async function showWholePlot(page: Page): Promise<void> {
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press("-");
    await page.waitForTimeout(700);
  }
}
