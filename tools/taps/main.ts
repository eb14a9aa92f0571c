import { TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import type { Page } from "playwright-core";
import { launchChromium, remembering } from "../staging/chromium.ts";
import { readOwnZoo } from "../staging/owner.ts";
import { type StagedGame, withStagedGame } from "../staging/staged-game.ts";
import { Finger } from "./finger.ts";
import { furnishHerds, HERD_SIZE, LARGEST_HERD } from "./herd.ts";

// Counts the taps that it takes to keep 50 animals for five generations, in the real game on a phone. The player comes twice a
// day, lets the last parents go, marks a favourite, and makes each new pair by its own tap.

const GENERATIONS = 5;
const MOST_TAPS = 400;
const BOTS = 6;
/** An animal may be left over for want of a mate that is not kin. */
const FEWEST_PAIRS = 0.9 * (HERD_SIZE / 2);
const PHONE = { viewport: { width: 360, height: 720 }, locale: "en-GB", isMobile: true, hasTouch: true };

async function giveOrders(finger: Finger): Promise<void> {
  await finger.openAnimals();
  await finger.press("Breeding");
  await finger.press("Orders");
  await finger.tick(/may not breed/);
  await finger.tick(/Sell the surplus/);
  await finger.choose("How many to keep", `Keep ${LARGEST_HERD} of each kind`);
  await finger.press("Pairs");
}

async function makePairs(finger: Finger): Promise<number> {
  let pairs = 0;
  await finger.button("Pair them").waitFor();
  for (; pairs < HERD_SIZE / 2 && (await finger.button("Pair them").isVisible()); pairs++)
    await finger.press("Pair them");
  if (pairs < FEWEST_PAIRS) throw new Error(`Only ${pairs} pairs could be made`);
  return pairs;
}

async function letGo(finger: Finger, page: Page, group: string): Promise<void> {
  await finger.choose("Show", group);
  if (await page.getByText("No animal matches").isVisible()) return;
  await finger.tick("Select all that are shown");
  await finger.choose("Action for those selected", "Release");
  await finger.press(/^Apply to/);
  await finger.press(/^Yes, /);
  await page.locator(".bulk [aria-busy=true]").waitFor({ state: "detached" });
}

/** Whatever is not sold or kept is released, since a stall holds only a dozen. */
async function turnOver(finger: Finger, page: Page): Promise<void> {
  await finger.press("Back to work");
  await finger.openAnimals();
  await letGo(finger, page, "In a pair");
  await letGo(finger, page, "Surplus");
  await finger.choose("Show", "Adults");
  await finger.tap(page.locator("button.row").last());
  await finger.press("Favourite");
}

async function play(game: StagedGame, page: Page): Promise<number> {
  const finger = new Finger(page);
  await page.goto(game.url);
  await giveOrders(finger);
  for (let generation = 1; generation <= GENERATIONS; generation++) {
    if (generation > 1) {
      await finger.openAnimals();
      await finger.press("Breeding");
    }
    const pairs = await makePairs(finger);
    await page.goto("about:blank");
    await game.skip(TICKS_PER_REAL_DAY / 2);
    await page.goto(game.url);
    await turnOver(finger, page);

    const { animals, tally } = await readOwnZoo(game);
    const adults = animals.filter(({ place, stage }) => place === "pen" && stage !== "baby").length;
    if (adults < HERD_SIZE) throw new Error(`Only ${adults} of ${HERD_SIZE} are left`);
    const sums = `${tally.births} births, ${tally.sales} sales and ${finger.taps} taps`;
    console.log(`Generation ${generation}: ${adults} adults from ${pairs} pairs. So far ${sums}.`);
  }
  return finger.taps;
}

const browser = await launchChromium();
try {
  const taps = await withStagedGame(
    { name: "Herds", tick: 8 * TICKS_PER_HOUR, furnish: furnishHerds },
    BOTS,
    async (game) =>
      play(game, await browser.newPage({ ...PHONE, ...remembering(game.url, game.guest), reducedMotion: "reduce" })),
  );
  console.log(`${taps} taps for ${HERD_SIZE} animals and ${GENERATIONS} generations (target: under ${MOST_TAPS}).`);
  process.exitCode = taps < MOST_TAPS ? 0 : 1;
} finally {
  await browser.close();
}
