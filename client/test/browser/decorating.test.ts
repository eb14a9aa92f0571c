import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { button, DESKTOP, goTo, hasChromium, returnTo, startShowcase } from "./player.ts";
import { expectUsable } from "./usable.ts";

/** At this size, with a camera that never glides, a tile is 40 pixels and column 14 starts in the middle. */
const STILL = { ...DESKTOP, reducedMotion: "reduce" };
const spotOf = (x, y) => [550 + (x + 0.5 - 14) * 40, 380 + (y + 0.5 - 15) * 40];

it.skipIf(!hasChromium)(
  "a player plants, buys with care, moves a piece, gives names and saves a postcard",
  async () => {
    const { server, owner } = await startShowcase({ BOTS: "0" }, (zoo) => Object.assign(zoo, { renown: 100 }));
    const page = await returnTo(server.url, owner, STILL);
    const { coins } = await owner.zoo();
    const tap = (x, y) => page.mouse.click(...spotOf(x, y));
    const choose = (name) => page.getByRole("button", { name }).click();
    await page.locator("canvas[aria-busy=false]").waitFor();

    await goTo(page, "Build");
    await button(page, "Decorate").click();
    await page.getByText("Beauty 0").waitFor();
    await expectUsable(page, "the catalogue");
    await choose(/^Tulips/);
    await page.getByText("Each tap places one").waitFor();
    for (const x of [3, 4, 4, 5]) await tap(x, 19);
    const planted = [3, 4, 5].map((x) => ({ kind: "tulips", x, y: 19 }));
    await expect.poll(owner.zoo).toMatchObject({ coins: coins - 15, decorations: planted });

    await page.keyboard.press("Escape");
    await tap(5, 19);
    await button(page, "Put away").click();
    await expect.poll(owner.zoo).toMatchObject({ decorations: planted.slice(0, 2) });
    await goTo(page, "Build");
    await button(page, "Decorate").click();
    await choose(/^Tulips Free/);
    await page.getByText("Each tap places one").waitFor();
    // The second is not free, so it waits for Buy.
    for (const x of [5, 6]) await tap(x, 19);
    await page.getByText("It fits there").waitFor();

    await button(page, "Done").click();
    await choose(/^Flower cart/);
    await page.getByText("then confirm").waitFor();
    await page.mouse.dblclick(...spotOf(9, 10));
    await page.getByText("It fits there").waitFor();
    expect(await owner.zoo()).toMatchObject({ coins: coins - 15 });
    await choose(/^Buy/);
    await expect.poll(owner.zoo).toMatchObject({ coins: coins - 155 });

    await page.keyboard.press("Escape");
    await tap(9, 10);
    await button(page, "Move").press("Enter");
    await page.getByText("Column 10, row 11: Flower cart").waitFor();
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    const moved = [...planted, { kind: "flower_cart", x: 9, y: 11 }];
    await expect.poll(owner.zoo).toMatchObject({ coins: coins - 155, decorations: moved });

    await goTo(page, "Build");
    await button(page, "Name the pens").click();
    await page.getByLabel("Pen 1 ·").fill("<b>Wood</b>");
    await page.keyboard.press("Enter");
    await expect
      .poll(async () => (await owner.zoo()).pens)
      .toContainEqual(expect.objectContaining({ name: "<b>Wood</b>" }));

    let hasReconnected = false;
    page.on("websocket", () => {
      hasReconnected = true;
    });
    await button(page, "Name and sign").click();
    await page.getByLabel("Name of the zoo").fill("Eden / Park");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Eden / Park" }).waitFor();

    await button(page, "Postcard").click();
    await page.getByAltText("A postcard of Eden / Park").waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    const { width, data } = PNG.sync.read(await readFile(await download.path()));
    const middleRow = new Uint32Array(data.buffer, data.byteOffset + 4 * width * 500, width);
    expect(download.suggestedFilename()).toBe("builazoo-Eden-Park.png");
    expect(new Set(middleRow).size).toBeGreaterThan(30);
    expect(hasReconnected).toBe(false);
  },
);
