import { OwnZooJson } from "@builazoo/shared/protocol/answers";
import { Guest } from "@builazoo/shared/protocol/requests";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Page } from "playwright-core";
import { launchChromium, remembering } from "../staging/chromium.ts";
import { type StagedGame, withStagedGame } from "../staging/staged-game.ts";
import { Finger } from "./finger.ts";
import { furnishHerds, HERD_SIZE, LARGEST_HERD } from "./herd.ts";

// Counts the taps that it takes to keep 50 animals for five generations, in the real game on a phone. The player looks at
// each pair and makes it by its own tap, marks a favourite, and lets the parents go once their young are grown.

const GENERATIONS = 5;
const MOST_TAPS = 400;
const TIME_SCALE = 400;
const BOTS = 6;
const LONGEST_WAIT_MS = 150_000;
const PHONE = { viewport: { width: 360, height: 720 }, locale: "en-GB", isMobile: true, hasTouch: true };

async function readZoo({ url, guest }: StagedGame): Promise<OwnZooJson> {
  const headers = { authorization: `Bearer ${Guest.parse(JSON.parse(guest)).token}` };
  return OwnZooJson.parse(await (await fetch(new URL("/api/zoo", url), { headers })).json());
}

/** The adults that are in no pair, and that the standing orders have kept. */
function heirsIn({ animals, desk }: OwnZooJson): OwnZooJson["animals"] {
  return animals.filter(
    ({ id, stage, partner_id }) => partner_id === null && stage === "young" && !desk.newborns.includes(id),
  );
}

async function waitForHeirs(game: StagedGame, page: Page): Promise<OwnZooJson> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; await page.waitForTimeout(1000)) {
    const zoo = await readZoo(game);
    if (heirsIn(zoo).length >= HERD_SIZE) return zoo;
  }
  throw new Error(`Only ${heirsIn(await readZoo(game)).length} of ${HERD_SIZE} young grew up`);
}

async function giveOrders(finger: Finger): Promise<void> {
  await finger.press("Breeding");
  await finger.press("Orders");
  await finger.tick(/may not breed/);
  await finger.tick(/Sell the surplus/);
  await finger.choose("How many to keep", `Keep ${LARGEST_HERD} of each kind`);
}

async function makePairs(finger: Finger): Promise<number> {
  await finger.press("Breeding");
  let pairs = 0;
  for (await finger.button("Pair them").waitFor(); await finger.button("Pair them").isVisible(); pairs++) {
    await finger.press("Pair them");
  }
  return pairs;
}

async function letGo(finger: Finger, page: Page, group: string): Promise<void> {
  await finger.choose("Show", group);
  if (await page.getByText("No animal matches").isVisible()) return;
  await finger.tick("Select all that are shown");
  await finger.choose("Action for those selected", "Release");
  await finger.press(/^Apply to/);
  await finger.press(/^Yes, /);
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
}

async function play(game: StagedGame, page: Page): Promise<number> {
  const finger = new Finger(page);
  const sheet = page.locator(".sheet");
  const listTab = sheet.getByRole("button", { name: "Animals", exact: true });
  await page.goto(game.url);
  await finger.tap(page.getByRole("navigation").getByRole("button", { name: "Animals" }));
  await giveOrders(finger);
  for (let generation = 1; generation <= GENERATIONS; generation++) {
    const pairs = await makePairs(finger);
    const zoo = await waitForHeirs(game, page);
    await finger.tap(listTab);
    await letGo(finger, page, "In a pair");
    await letGo(finger, page, "Surplus");
    await finger.choose("Show", "In no pair");
    await finger.tap(sheet.locator("button.row").last());
    await finger.press("Favourite");
    await finger.tap(page.getByRole("navigation").getByRole("button", { name: "Animals" }));
    const { births = 0, sales = 0 } = zoo.tally;
    console.log(
      `Generation ${generation}: ${pairs} pairs. So far ${births} births, ${sales} sales and ${finger.taps} taps.`,
    );
  }
  return finger.taps;
}

const browser = await launchChromium();
try {
  const staging = { name: "Herds", tick: 8 * TICKS_PER_HOUR, furnish: furnishHerds, timeScale: TIME_SCALE };
  const taps = await withStagedGame(staging, BOTS, async (game) =>
    play(game, await browser.newPage({ ...PHONE, ...remembering(game.url, game.guest), reducedMotion: "reduce" })),
  );
  console.log(`${taps} taps for ${HERD_SIZE} animals and ${GENERATIONS} generations (target: under ${MOST_TAPS}).`);
  process.exitCode = taps < MOST_TAPS ? 0 : 1;
} finally {
  await browser.close();
}
