import { FAREWELL_TICKS } from "@builazoo/shared/rules/animals/animal";
import { describe, expect, it } from "vitest";
import { serveScene } from "../../../server/test/support/served-world.ts";
import { ESTABLISHED } from "../../../server/test/support/world.ts";
import { button, goTo, hasChromium, PHONE, returnTo } from "./player.ts";
import { expectUsable } from "./usable.ts";

describe.skipIf(!hasChromium)("a breeder, in French on a phone", () => {
  it("follows a plan through a stud, pairs its baby, gives orders, walks the tree and bids an elder farewell", async () => {
    const { server, breeder } = await serveScene(async (world) => {
      const steady = { mutationFactor: 0 };
      const lions = [
        { ...steady, name: "Amber", rarity: 4 },
        { ...steady, name: "Basil", rarity: 4 },
        { name: "Grey", age: 90_000 - FAREWELL_TICKS, lifespan: 90_000 },
      ];
      const breeder = await world.newPlayer({ ...ESTABLISHED, gift: 200, lions });
      const friend = await world.newPlayer({
        ...ESTABLISHED,
        lions: [{ ...steady, name: "Dune", rarity: 2, colorId: 5 }],
      });
      await friend.send({ type: "offer_stud", animal_id: friend.lions[0].id, fee: 20 });
      await breeder.send({ type: "build_pen", animal_id: breeder.lions[0].id });
      return { breeder };
    });
    const owner = server.as(breeder);
    const page = await returnTo(server.url, owner, { ...PHONE, reducedMotion: "reduce" });
    const tap = (name) => page.getByRole("button", { name }).first().tap();
    const choose = (name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);
    const animal = async (wanted) => (await owner.zoo()).animals.find(({ name }) => name === wanted);

    await goTo(page, "Animaux");
    await tap("Élevage");
    await button(page, "Consignes").tap();
    // Ticked in a row, without waiting for the server.
    for (const label of [/Pas de reproduction/, /Vendre au prix/]) await page.getByLabel(label).tap();
    await expect
      .poll(async () => (await owner.zoo()).desk.standing_orders)
      .toMatchObject({ bar_newborns: true, list_surplus: true });
    await expectUsable(page, "the standing orders");

    await button(page, "Plan").tap();
    await choose("Espèce", "Lion");
    await choose("Couleur", "Forêt");
    await choose("Rareté minimale", { index: 3 });
    await page.getByText("2 croisements").waitFor();
    expect(await page.locator(".cross").allInnerTexts()).toEqual([
      expect.stringMatching(/Dune.*Saillie.*48,5\s% par naissance/s),
      expect.stringMatching(/Bébé de l’étape 1.*24,25\s% par naissance/s),
    ]);
    await expectUsable(page, "a plan");
    await page.locator(".cross .button.primary").dblclick();
    await expect.poll(async () => (await owner.zoo()).tally.births).toBe(1);
    const baby = (await owner.zoo()).animals.at(-1);
    expect([baby.may_breed, baby.rarity]).toEqual([false, 3]);

    await button(page, "Couples").tap();
    await tap("Les unir");
    await page.getByText("Couples attitrés (1)").waitFor();
    expect((await animal("Amber")).partner_id).toBe((await animal("Basil")).id);
    await expectUsable(page, "the pairs");

    await tap(baby.pedigree[0].name);
    await page.locator(".brood").getByRole("button", { name: baby.name }).tap();
    await page.getByLabel("Nouvelle étiquette").fill(" <b>A</b> ");
    await page.keyboard.press("Enter");
    await button(page, "<b>A</b>").waitFor();
    await expectUsable(page, "a family");
    await page.locator(".tree").getByRole("button", { name: "Dune" }).tap();
    await page.getByText("Ses petits", { exact: true }).waitFor();

    await goTo(page, "Animaux");
    await choose("Afficher", "#<b>A</b>");
    await expect.poll(() => page.locator("button.row").allInnerTexts()).toEqual([expect.stringContaining(baby.name)]);
    await choose("Afficher", "Seniors");
    await tap("Grey");
    await button(page, "Favori").tap();
    await expect.poll(() => page.getByLabel(/garder son souvenir/).isChecked()).toBe(true);
    await tap("Lui dire adieu");
    await button(page, "Adieu").tap();
    await page.locator(".epitaph", { hasText: "Grey" }).waitFor();
    await expectUsable(page, "the memorial");
  });
});
