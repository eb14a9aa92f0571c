import { writeFile } from "node:fs/promises";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { PNG } from "pngjs";
import { packageFile } from "../../server/src/host/package-files.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { launchChromium, remembering } from "../staging/chromium.ts";
import { decorateShowcase } from "../staging/decorations.ts";
import { furnishShowcase } from "../staging/furnishings.ts";
import { readOwnZoo, sendAsOwner } from "../staging/owner.ts";
import { type StagedGame, withStagedGame } from "../staging/staged-game.ts";

// Remakes the README's pictures from the real game. The zoo is staged, and then played for some days by the real rules.

const DESKTOP = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };
const PHONE = { viewport: { width: 380, height: 760 }, locale: "fr-FR", isMobile: true, hasTouch: true };
/** For the camera to come to rest, and the worker to draw what is in view. */
const SETTLE_MS = 4000;
const GAP = 16;
/** The staged parents rest for a week, so their young are still babies by then. */
const DAYS_PLAYED = 9;

type Shoot = (device: BrowserContextOptions, pose?: (page: Page) => Promise<unknown>) => Promise<Buffer>;

function on<Result>(
  browser: Browser,
  day: number,
  hour: number,
  bots: number,
  take: (shoot: Shoot) => Promise<Result>,
): Promise<Result> {
  const staging = {
    name: "Sunny Meadows",
    tick: (day - DAYS_PLAYED) * TICKS_PER_DAY + hour * TICKS_PER_HOUR,
    furnish(zoo: Zoo): void {
      furnishShowcase(zoo);
      decorateShowcase(zoo);
    },
  };
  return withStagedGame(staging, bots, async (game) => {
    const { url, guest } = game;
    await play(game);
    return take(async (device, pose) => {
      const page = await browser.newPage({ ...device, ...remembering(url, guest) });
      await page.goto(url);
      await page.getByRole("navigation").waitFor();
      await pose?.(page);
      await page.waitForTimeout(SETTLE_MS);
      const picture = await page.screenshot();
      await page.close();
      return picture;
    });
  });
}

/** Its owner puts up a sign, pairs the adults, goes away, and comes back to their young. */
async function play(game: StagedGame): Promise<void> {
  const { animals } = await readOwnZoo(game);
  await sendAsOwner(game, { type: "choose_sign", board: "sunset", species: "giraffe" });
  for (const species of new Set(animals.map(({ type }) => type))) {
    const [first, second] = animals.filter(({ type }) => type === species);
    if (first && second) await sendAsOwner(game, { type: "pair_animals", animal_id: first.id, partner_id: second.id });
  }
  await game.skip(DAYS_PLAYED * TICKS_PER_DAY);
  await sendAsOwner(game, { type: "dismiss_report" });
}

async function press(page: Page, ...names: readonly string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name }).first().click();
}

async function lookAtAGiraffe(page: Page): Promise<void> {
  await press(page, "Animals", "Giraffe");
  await page.waitForTimeout(SETTLE_MS / 4);
  await press(page, "Zoom out");
  await page.waitForTimeout(SETTLE_MS / 4);
  await press(page, "Zoom out");
  await page.waitForTimeout(SETTLE_MS / 4);
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
}

async function planAGiraffe(page: Page): Promise<void> {
  await press(page, "Animaux", "Élevage");
  await page.getByRole("button", { name: "Plan", exact: true }).click();
  await page.getByRole("combobox", { name: "Espèce" }).selectOption("Girafe");
  await page.getByRole("combobox", { name: "Couleur" }).selectOption("Steppe");
}

function sideBySide(pictures: readonly Buffer[]): Buffer {
  const images = pictures.map((picture) => PNG.sync.read(picture));
  const { width, height } = PHONE.viewport;
  const row = new PNG({ width: images.length * (width + GAP) - GAP, height });
  for (const [index, image] of images.entries()) PNG.bitblt(image, row, 0, 0, width, height, index * (width + GAP), 0);
  return PNG.sync.write(row);
}

async function save(name: string, picture: Buffer): Promise<void> {
  await writeFile(packageFile(`docs/pictures/${name}.png`), picture);
  console.log(`Wrote docs/pictures/${name}.png`);
}

const browser = await launchChromium();
try {
  await on(browser, 10, 11, 30, async (shoot) => {
    await save("zoo", await shoot(DESKTOP, lookAtAGiraffe));
    await save("map", await shoot(DESKTOP, (page) => press(page, "Map")));
  });
  const autumn = await on(browser, 16, 15, 0, async (shoot) => [
    await shoot(PHONE, planAGiraffe),
    await shoot(PHONE, (page) => press(page, "Bâtir", "Décorer", "Statues")),
  ]);
  const winterNight = await on(browser, 23, 22, 0, (shoot) => shoot(PHONE));
  await save("phones", sideBySide([...autumn, winterNight]));
} finally {
  await browser.close();
}
