import { beforeAll, describe, expect, it, vi } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { button, colorsOnScreen, goTo, hasChromium, OFFLINE_AT_TIMES, openLab, openZoo, zooOf } from "./player.ts";

const SMALL = { viewport: { width: 420, height: 560 }, locale: "en-GB" };

describe.skipIf(!hasChromium)("the game", () => {
  let server;

  beforeAll(async () => {
    server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "200" });
  });

  it("is drawn again, and can be played, after its WebGL context is lost for good", async () => {
    // What the browser itself says of software rendering, and of the loss.
    const page = await openZoo(`${server.url}/?webgl`, "Drawn", {
      ...SMALL,
      tolerates: /GL Driver Message|CONTEXT_LOST_WEBGL|context already lost/,
    });
    const canvas = page.locator("canvas");
    await expect.poll(() => colorsOnScreen(page)).toBeGreaterThan(30);
    expect(await canvas.getAttribute("data-renderer")).toBe("webgl");

    const lost = await canvas.elementHandle();
    await lost.evaluate((element) => element.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await lost.waitForElementState("hidden");
    await expect.poll(() => colorsOnScreen(page)).toBeGreaterThan(30);
    expect(await canvas.getAttribute("data-renderer")).toBe("webgl");
    await goTo(page, "Map");
    await page.locator(".sign").first().waitFor();
    await expect.poll(() => colorsOnScreen(page)).toBeGreaterThan(5);
  });

  it("is up to date, and can be played, after its tab was frozen for as many ticks as ten minutes have", async () => {
    const page = await openZoo(server.url, "Asleep", { ...OFFLINE_AT_TIMES, ...SMALL });
    const owner = server.playAs(JSON.parse(await page.evaluate(() => localStorage.getItem("builazoo.guest"))));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setFocusEmulationEnabled", { enabled: false });
    await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
    const { tick } = await owner.zoo();
    await owner.send({ type: "buy_egg" });
    await vi.waitUntil(async () => (await owner.zoo()).tick > tick + 600, { timeout: 60_000, interval: 200 });
    await devTools.send("Page.setWebLifecycleState", { state: "active" });
    await devTools.send("Emulation.setFocusEmulationEnabled", { enabled: true });

    await expect.poll(() => colorsOnScreen(page)).toBeGreaterThan(30);
    await openLab(page);
    await page.getByRole("button", { name: "Buy" }).click();
    await expect.poll(async () => (await zooOf(server, page)).tally.lab_eggs).toBe(2);
    await button(page, "Animals").last().click();
    await expect.poll(() => page.locator("button.row").count()).toBeGreaterThanOrEqual(4);
  });
});
