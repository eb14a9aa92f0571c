import { AxeBuilder } from "@axe-core/playwright";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { describe, expect, it } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { addLion, addPen } from "../../../server/test/support/zoo.ts";
import { stageWorld } from "../../../tools/staging/staged-world.ts";
import { button, goTo, hasChromium, returnTo } from "./player.ts";

function furnish(zoo) {
  for (const [type, name] of [
    ["meerkat", "Pip"],
    ["cobra", "Sly"],
  ]) {
    addLion(zoo, addPen(zoo, "desert"), { type, name, colorId: SPECIES[type].nativeBiome });
  }
}

describe.skipIf(!hasChromium)("a player who mixes enemies", () => {
  it("is warned first, then alerted to the clash, reads its account, and buys gear", async () => {
    const location = await anyDatabase();
    const guest = await stageWorld(location, { name: "Arena", tick: 7 * 60, furnish });
    const server = await startServer({ ...location, TIME_SCALE: "3" });
    const owner = server.playAs(guest);
    const page = await returnTo(server.url, owner);
    const expectNoViolation = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const moveToTheCobra = async () => {
      await button(page, "Move").click();
      const label = await page.getByRole("option", { name: /^Enemies: / }).textContent();
      await page.getByRole("combobox", { name: "Where to" }).selectOption({ label });
      await button(page, "Move").click();
      await page.getByRole("alertdialog").getByText("Pip (Meerkat) and Sly (Cobra) would fight").waitFor();
    };

    await goTo(page, "Animals");
    await page.getByRole("button", { name: /Pip/ }).first().click();
    await moveToTheCobra();
    await expectNoViolation();
    await button(page, "Cancel").click();
    const { pens, animals } = await owner.zoo();
    const penOf = (name) => {
      const { position } = animals.find((animal) => animal.name === name);
      return pens.findIndex(({ tiles }) => tiles.some(({ x, y }) => x === position.x && y === position.y));
    };
    expect(penOf("Pip")).not.toBe(penOf("Sly"));

    await moveToTheCobra();
    await button(page, "Move it anyway").click();
    await page.getByText("Animals are fighting! Pip (Meerkat) is attacking Sly (Cobra).").waitFor();
    await page.getByText("It shares its pen with an enemy.").waitFor();
    await button(page, "Temper").click();
    await page.getByText("Hates snakes").waitFor();
    await page
      .getByText(/Pip \(Meerkat\) went for Sly \(Cobra\) on sight\..* Health lost: Pip \d+, Sly \d+\./)
      .first()
      .waitFor();

    await button(page, "Open the bestiary").click();
    await page.getByRole("listitem").filter({ hasText: "Would fight with" }).getByText("Adder, Cobra").waitFor();
    await expectNoViolation();
    await goTo(page, "Manage");
    await button(page, "Keepers").click();
    await page.getByRole("listitem").filter({ hasText: /^Net/ }).getByRole("button").click();
    await button(page, "In hand").waitFor();
    expect((await owner.zoo()).gear).toMatchObject({ wear: { net: 0 }, wielded: "net" });
  });
});
