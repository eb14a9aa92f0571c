import { expect, it } from "vitest";
import { DESKTOP, hasChromium, returnTo, startShowcase } from "./player.ts";

/** Presses Tab until the focus is on this control, which must then be on the screen. */
async function tabTo(control) {
  await control.waitFor({ state: "attached" });
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  const comesEarlier = await control.evaluate(
    (element) => element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  for (let presses = 0; !(await hasFocus()); presses++) {
    if (presses > 40) throw new Error(`Tab does not soon reach ${control}`);
    await control.page().keyboard.press(comesEarlier ? "Shift+Tab" : "Tab");
  }
}

it.skipIf(!hasChromium)(
  "a player with only a keyboard names, feeds, moves, builds, undoes, claims and mutes",
  async () => {
    const { server, owner } = await startShowcase();
    const page = await returnTo(server.url, owner, { ...DESKTOP, reducedMotion: "reduce" });
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    async function use(name, within = page) {
      await tabTo(within.getByRole("button", { name }).first());
      await keys("Enter");
    }
    const menu = page.getByRole("navigation");
    const first = async () => (await owner.zoo()).animals[0];
    const before = await first();

    await use("Animals", menu);
    await use(new RegExp(`^${before.name}`));
    await use("Rename");
    await page.keyboard.type("Sir <i>Tab</i>");
    await keys("Enter");
    await use("Feed");
    await expect.poll(first).toMatchObject({ name: "Sir <i>Tab</i>", state: { hunger: 0 } });
    expect(await page.getByRole("heading", { level: 2 }).textContent()).toBe("Sir <i>Tab</i>");

    await use("Move");
    await tabTo(page.getByLabel("Where to"));
    await page.keyboard.type("Reception");
    await use("Move");
    await expect.poll(first).toMatchObject({ place: "reception" });

    const { coins } = await owner.zoo();
    await use("Build", menu);
    await use("Path");
    await keys(
      "ArrowDown",
      "Shift+ArrowDown",
      "Shift+ArrowRight",
      "Shift+ArrowRight",
      "Shift+ArrowRight",
      "Shift+ArrowRight",
      "ArrowRight",
      "ArrowRight",
    );
    await page.getByText("Column 30, row 16: Meadow").waitFor();
    await keys("Enter", "Shift+ArrowRight", "Enter");
    await use("Confirm");
    await expect.poll(owner.zoo).toMatchObject({ coins: coins - 3, undo_refund: 3 });
    await page.getByText("Tap one corner").waitFor();
    await keys("Control+z");
    await expect.poll(owner.zoo).toMatchObject({ coins, undo_refund: null });

    await keys("Escape");
    expect(await menu.evaluate((element) => element.contains(document.activeElement))).toBe(true);
    await use("Goals", menu);
    await use(/^Claim/);
    await expect.poll(async () => (await owner.zoo()).claimed_goals).toContain("first_name");

    await keys("Escape");
    const view = () => page.screenshot({ clip: { x: 400, y: 200, width: 8, height: 200 } });
    const still = await view();
    await keys("ArrowUp", "ArrowLeft");
    await expect.poll(async () => still.equals(await view())).toBe(false);

    await use("Settings");
    await tabTo(page.getByLabel("Volume"));
    await keys("ArrowLeft", "Shift+Tab", "Space");
    await page.reload();
    await use("Settings");
    expect([await page.getByLabel("Volume").inputValue(), await page.getByRole("checkbox").isChecked()]).toEqual([
      "55",
      true,
    ]);
  },
);
