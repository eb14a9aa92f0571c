import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { button, dragWithMouse, goTo, hasChromium, returnTo } from "./player.ts";

/** The camera then stands still, and the tiles are where `tap` expects them. */
const SCREEN = { viewport: { width: 1344, height: 840 }, locale: "en-GB", reducedMotion: "reduce" };

describe.skipIf(!hasChromium)("an owner who comes back after some days", () => {
  let server;
  let owner;

  beforeAll(async () => {
    // At the slow pace nothing moves, and the owner's five minutes of presence are three ticks.
    const slow = { ...(await anyDatabase()), TIME_SCALE: "0.01" };
    server = await startServer(slow);
    owner = await server.signUp("Left alone");
    const { tick: leftAt } = await owner.zoo();
    const PORT = new URL(server.url).port;
    await server.stop();
    server = await startServer({ ...slow, PORT, TIME_SCALE: "2000" });
    await vi.waitUntil(async () => (await owner.zoo()).tick > leftAt + 2 * TICKS_PER_DAY, { timeout: 60_000 });
    await server.stop();
    server = await startServer({ ...slow, PORT });
  });

  async function comeBack() {
    const page = await returnTo(server.url, owner, SCREEN);
    await page.locator("canvas[aria-busy=false]").waitFor();
    return page;
  }

  async function openAnimal(page, row) {
    await goTo(page, "Animals");
    await page.locator("button.row").nth(row).click();
  }

  const priced = (page, label) => page.getByRole("button", { name: label });
  const tap = (page, x, y) => page.mouse.click(672 + (x + 0.5 - 14) * 48, 420 + (y + 0.5 - 15) * 48);

  it("finds a report of the hatchings, the birth and the takings, until it is dismissed", async () => {
    const page = await comeBack();
    const report = page.getByRole("region", { name: "Welcome back!" });
    await report.waitFor();
    const { animals, report: stored } = await owner.zoo();
    await report.getByText(`${animals.length} babies born`).click();
    expect(await report.getByRole("button", { name: "A baby is born!" }).count()).toBe(animals.length);
    expect(stored.coins).toBeGreaterThan(0);
    expect(await report.getByRole("row").allTextContents()).toEqual(
      expect.arrayContaining([`Your purse+${stored.coins}`, `Tickets+${stored.coins_by_reason.visitors}`]),
    );

    await button(page, "Back to work").click();
    await report.waitFor({ state: "hidden" });
    expect((await owner.zoo()).report).toBeNull();
  });

  it("sees a pair's odds, why kin will not breed, and a family tree", async () => {
    const page = await comeBack();
    const [first, second] = (await owner.zoo()).animals;
    await openAnimal(page, 0);
    await button(page, "Family").click();
    expect(await page.locator(".odds").last().textContent()).toMatch(/ 97%.* 1\.5%.* 1\.5%$/);
    await page.getByText("They are kin").first().waitFor();

    await openAnimal(page, 2);
    await button(page, "Family").click();
    const parents = await page.locator(".tree strong").allTextContents();
    expect(parents.sort()).toEqual([first.name, second.name].sort());
  });

  it("builds a pen by hand, is told why an animal suffers in it, and puts that right with one tap", async () => {
    const page = await comeBack();
    const { coins } = await owner.zoo();
    await goTo(page, "Build");
    await button(page, "Fence").click();
    await tap(page, 2, 13);
    await tap(page, 7, 9);
    await page.getByText("It makes a pen for 3.").waitFor();
    expect((await owner.zoo()).coins).toBe(coins);
    await priced(page, "Confirm").click();
    await expect.poll(async () => (await owner.zoo()).pens).toHaveLength(2);
    expect((await owner.zoo()).coins).toBe(coins - 9);

    const animal = async () => (await owner.zoo()).animals[0];
    await owner.send({ type: "move_animal", animal_id: (await animal()).id, x: 4, y: 11 });
    await openAnimal(page, 0);
    await page.getByText(/At this rate it has .* to live/).waitFor();
    expect(await page.locator(".terms").textContent()).toMatch(/(wrong ground|too cold|too hot) −\d+\/h/);
    await button(page, "Move to a good pen").click();
    await expect.poll(async () => (await animal()).position.x).toBeGreaterThan(10);
  });

  it("pans with a tool in hand without marking anything, and undoes a stroke for a refund", async () => {
    const page = await comeBack();
    const { coins } = await owner.zoo();
    await goTo(page, "Build");
    await button(page, "Path").click();
    await tap(page, 20, 9);
    await tap(page, 25, 9);
    await priced(page, "Confirm").click();
    await page.getByText("Tap one corner").waitFor();
    expect((await owner.zoo()).coins).toBe(coins - 3);

    await dragWithMouse(page, { x: 900, y: 200 }, { x: 700, y: 260 });
    await page.mouse.up();
    expect(await priced(page, "Confirm").isDisabled()).toBe(true);
    await button(page, "Undo").click();
    await expect.poll(async () => (await owner.zoo()).coins).toBe(coins);
  });

  it("upgrades the truck, starts research, hires a keeper and gives an order", async () => {
    const page = await comeBack();
    await goTo(page, "Manage");
    await priced(page.getByRole("listitem").filter({ hasText: "Truck" }), "Upgrade").click();
    await button(page, "Research").click();
    await priced(page.getByRole("listitem").filter({ hasText: "Heaters" }), "Start").click();
    await page.getByText("Heaters: done in").waitFor();
    await button(page, "Keepers").click();
    await priced(page, "Hire").click();
    await page.getByLabel("Clean the pens").click();
    await page.getByRole("combobox").selectOption("under 70 health");

    await expect.poll(owner.zoo).toMatchObject({
      levels: { truck: 2 },
      research: { project: "heater" },
      keepers: 1,
      orders: { feed: true, clean: false, heal_under: 70 },
    });
  });
});
