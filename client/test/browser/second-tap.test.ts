import { readFileSync } from "node:fs";
import { rankNeededFor, renownFor } from "@builazoo/shared/rules/renown";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { packageFile } from "../../../server/src/host/package-files.ts";
import { layWire } from "../../../server/test/support/wire.ts";
import { TABS } from "../../src/state/panels.ts";
import { takeControl } from "./double-press.ts";
import { pressEveryButton } from "./every-button.ts";
import {
  button,
  hasChromium,
  middleOf,
  OFFLINE_AT_TIMES,
  openPage,
  PHONE,
  returnTo,
  stageReturn,
  startShowcase,
} from "./player.ts";

const ADMIN_TOKEN = "the-hosts-own-token";
const MOUSE = { ...OFFLINE_AT_TIMES, reducedMotion: "reduce" };
const TOUCH = { ...MOUSE, ...PHONE, locale: "en-GB" };
/** As long as any notice stays. */
const NOTICE_MS = 30_000;

const entry = (page, name) => page.getByRole("navigation").getByRole("button", { name });
const first = (page, name) => page.getByRole("button", { name }).first();

/** Types are gone when a test runs, so the kinds of `Panel` are read from its source. */
function panelKinds() {
  const source = readFileSync(packageFile("client/src/state/panels.ts"), "utf8");
  const declarations = source.match(/kind: [^;}]+/g).join();
  return [...Object.values(TABS).flat(), ...declarations.match(/(?<=")\w+(?=")/g)];
}

async function expectHarmless(hand, control, kind) {
  const isRepeatable = await control.evaluate((element) => element.hasAttribute("data-repeatable"));
  const taps = await hand.tapTwice(control);
  expect.soft(taps.first.reached, `the first tap on ${kind}`).toEqual(["it"]);
  const reached = taps.second.reached.filter((other) => !(isRepeatable && other === "it"));
  expect.soft({ ...taps.second, reached }, `the second tap on ${kind}`).toEqual({ reached: [], sent: 0 });
}

describe.skipIf(!hasChromium)("a second press", () => {
  let server;
  let owner;

  beforeAll(async () => {
    ({ server, owner } = await startShowcase({ ADMIN_TOKEN }, (zoo) => {
      for (const animal of zoo.animals) Object.assign(animal, { isIll: true, health: 15 });
      stageReturn(zoo);
      zoo.renown = renownFor(rankNeededFor("reception", zoo.levels.reception + 1));
    }));
  });

  async function play(player, device) {
    const page = await returnTo(server.url, player, device);
    await page.locator("canvas[aria-busy=false]").waitFor();
    return { page, hand: await takeControl(page) };
  }

  async function administer({ zooId }) {
    const page = await openPage(`${server.url}/admin#zoo/${zooId}`, MOUSE);
    await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
    await page.keyboard.press("Enter");
    await button(page, "Export CSV").first().waitFor();
    return { page, hand: await takeControl(page) };
  }

  it("by touch, never answers the question of a bulk action, nor acts on a panel that the zoo opened", async () => {
    const { page, hand } = await play(owner, TOUCH);
    await expectHarmless(hand, button(page, "Back to work"), "the report");
    const before = await owner.zoo();
    await hand.use(entry(page, "Animals"), page.getByLabel("Select all"));
    for (const action of ["Sell at their worth", "Release"]) {
      await page.getByLabel("Action for those").selectOption(action);
      // A sale waits for the going prices.
      await hand.settle();
      const { spot } = await hand.tapTwice(first(page, "Apply to"));
      expect(await owner.zoo()).toMatchObject({ offers: [], animals: { length: before.animals.length } });
      expect(await first(page, "Yes, ").isVisible()).toBe(true);
      // Too late to count as a second tap, it finds Cancel.
      await hand.tapAt(spot);
      await hand.wait();
      expect(await first(page, "Apply to").isVisible()).toBe(true);
    }

    // The shop is brought to where its panel will have an Upgrade button.
    await hand.use(entry(page, "Manage"));
    const upgrade = first(page.getByRole("listitem").filter({ hasText: "Reception" }), "Upgrade");
    const { x, y } = await middleOf(upgrade);
    const shop = { x: x + 40, y };
    await hand.use(button(page, "Close"));
    for (let steps = 0; steps < 3; steps++) await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => takeRecords());
    await hand.tapAt(shop);
    await hand.wait(200);
    await hand.tapAt(shop);
    expect(await page.evaluate(() => takeRecords())).toEqual({ reached: [expect.stringMatching(/^<canvas/)], sent: 0 });
    expect(await upgrade.isVisible()).toBe(true);
  });

  it("by mouse or key, buys one level and removes one row, even after a late answer", async () => {
    for (let count = 0; count < 2; count++) {
      await owner.sell((await owner.zoo()).animals[0].value);
      await owner.send({ type: "post_wanted", species: "lion", price: 20 });
    }
    const { page, hand } = await play(owner, MOUSE);
    await hand.use(entry(page, "Animals"), button(page, "My sales"));
    const spot = await hand.aimAt(first(page, "Withdraw"));
    server.pause();
    onTestFinished(server.resume);
    await hand.tapAt(spot);
    await page.clock.fastForward(3000);
    server.resume();
    await hand.settle();
    await hand.wait(200);
    await hand.tapAt(spot);
    await hand.wait();
    expect((await owner.zoo()).offers).toHaveLength(1);

    await hand.use(first(page, "See what other zoos want"));
    await hand.tapTwice(first(page, "Cancel the order"));
    expect((await owner.zoo()).wanted).toHaveLength(1);

    await hand.use(entry(page, "Manage"));
    const upgrade = first(page.getByRole("listitem").filter({ hasText: "Truck" }), "Upgrade");
    await hand.tapTwice(upgrade);
    expect((await owner.zoo()).levels.truck).toBe(3);

    await hand.use(button(page, "Keepers"));
    await first(page, "Hire").focus();
    const { keepers } = await owner.zoo();
    // Enter goes down and is held, then Space follows it.
    for (const [key, pause] of [
      ["Enter", 700],
      ["Enter", 200],
      ["Space", 200],
    ]) {
      await page.keyboard.down(key);
      await hand.settle();
      await hand.wait(pause);
    }
    for (const key of ["Enter", "Space"]) await page.keyboard.up(key);
    await hand.wait();
    expect((await owner.zoo()).keepers).toBe(keepers + 1);
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    await hand.settle();
    expect((await owner.zoo()).keepers).toBe(keepers);
  });

  it("counts on a stepper and on another control, and a price is never misread", async () => {
    const { page, hand } = await play(owner, TOUCH);
    await hand.use(entry(page, "Map"), first(page, "Search the market"), first(page, "Filters"));
    await page.getByLabel("Highest price").pressSequentially("8,5");
    expect(await page.getByRole("alert").allTextContents()).toEqual([expect.stringContaining("whole price")]);

    await hand.use(entry(page, "Animals"), page.locator("button.row").last(), button(page, "Sell"));
    const price = page.getByLabel("Price", { exact: true });
    const suggested = Number(await price.inputValue());
    await hand.tapTwice(button(page, "Raise the price"));
    await price.press("ArrowUp");
    expect(await price.inputValue()).toBe(String(suggested + 3));

    const { offers } = await owner.zoo();
    await price.clear();
    await price.pressSequentially("1,5");
    await price.press("Enter");
    await hand.wait();
    expect(await page.locator(".sell .warning").allTextContents()).toEqual([expect.stringContaining("whole price")]);
    expect((await owner.zoo()).offers).toHaveLength(offers.length);

    for (const spot of [await hand.aimAt(entry(page, "Build")), await hand.aimAt(entry(page, "Manage"))]) {
      await hand.tapAt(spot);
    }
    expect(await button(page, "Upgrades").isVisible()).toBe(true);
  });

  it("does not skip a recovery code, and nothing else closes it", async () => {
    const { page, hand } = await play(await server.signUp(), MOUSE);
    const submit = page.locator("[type=submit]");
    await hand.use(button(page, "Settings"), button(page, "Secure my zoo"), submit);
    await page.locator("[name=login]").fill("careful");
    await page.locator("[name=new_password]").fill("a long secret");
    const { spot } = await hand.tapTwice(submit);
    await hand.tapAt(spot);
    await hand.tapAt({ x: 20, y: 400 });
    await page.keyboard.press("Escape");
    const [code] = await page.locator("code").allTextContents();
    expect(code).toMatch(/\w{4}/);

    const dialogs = [];
    page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
    await page.clock.resume();
    await page.reload();
    expect([await page.locator("code").textContent(), dialogs]).toEqual([code, ["beforeunload"]]);
    await button(page, "I have kept it").click();
    await page.getByRole("navigation").waitFor();
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(code);
  });

  it("is not needed after a reload, for what was done offline", async () => {
    const [player, wire] = [await server.signUp(), await layWire(server.url)];
    const page = await returnTo(wire.url, player, TOUCH);
    await entry(page, "Animals").tap();
    await page.getByLabel("Select all").tap();
    await page.getByLabel("Action for those").selectOption("Sell at their worth");
    // A sale waits for the going prices.
    await expect.poll(() => button(page, "Apply to 2").isEnabled()).toBe(true);
    wire.cut();
    for (const name of ["Apply to 2", "Yes, 2"]) await button(page, name).tap();
    await page.getByText("Your 2 last actions will be sent").waitFor();
    await page.goto("about:blank");

    const [kept, gone] = (await player.zoo()).animals;
    await player.send({ type: "release_animal", animal_id: gone.id });
    wire.mend();
    await page.goto(wire.url);
    await page.getByText("An action that was waiting to be sent has been refused").waitFor();
    expect((await player.zoo()).offers).toMatchObject([{ animal_id: kept.id }]);
  });

  it("neither confirms a ban nor lifts it, and does no more than the first on any of an admin's buttons", async () => {
    const player = await server.signUp();
    const { page, hand } = await administer(player);
    async function pressEnterThrice() {
      await page.getByLabel("Reason, for").focus();
      for (const pause of [200, 1000, 1000]) {
        await page.keyboard.press("Enter");
        await hand.wait(pause);
      }
      return (await player.ask("/api/zoo")).body.code;
    }
    await hand.use(button(page, "Ban…"));
    expect(await pressEnterThrice()).toBeUndefined();
    await hand.use(button(page, "Yes, ban"));
    await hand.wait();
    expect(await pressEnterThrice()).toBe("banned");

    await hand.use(button(page, "Grant coins…"));
    const coins = page.getByLabel("Coins", { exact: true });
    await coins.pressSequentially("8,5");
    expect(await coins.evaluate((field) => field.validationMessage)).toContain("whole number");
    await coins.fill("1 000");
    await hand.use(button(page, "Grant"));
    expect(await page.getByText("Grant 1,000 coins to").isVisible()).toBe(true);

    const { pressed } = await pressEveryButton(page, hand, (control, kind) => expectHarmless(hand, control, kind));
    expect(pressed).toContain("any final-choice: Yes, reset login");
  });

  it("does no more than the first, on any button of any panel", { timeout: 240_000 }, async () => {
    for (const name of ["Near", "Far"]) {
      const neighbour = await server.signUp(name);
      for (const give_coins of [1, 2]) await neighbour.send({ type: "send_proposal", zoo_id: owner.zooId, give_coins });
      await neighbour.sell(10);
      await neighbour.send({ type: "post_wanted", species: "penguin", price: 40 });
    }
    const { page, hand } = await play(owner, TOUCH);
    // Deleting the zoo would end the tour.
    await page.route("**/api/account", (route) => route.abort());

    let hasPressedNotice = false;
    const { panels, pressed, gone } = await pressEveryButton(page, hand, async (control, kind) => {
      await expectHarmless(hand, control, kind);
      if (kind.endsWith("Français")) await hand.use(button(page, "English"));
      // Toasts would come and go, and hide other buttons. The first is left to be pressed.
      hasPressedNotice ||= kind.endsWith("notice");
      if (hasPressedNotice) await hand.wait(NOTICE_MS);
    });
    // A few go before their turn, as when the animal that had them is sold.
    expect(gone.length, gone.join()).toBeLessThan(pressed.length / 10);
    // Only a fight leads to that one, and it has no button of its own.
    expect(panelKinds().filter((kind) => !panels.has(kind) && kind !== "clashes")).toEqual([]);
  });
});
