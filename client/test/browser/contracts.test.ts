import { SPECIES } from "@builazoo/shared/catalog/species";
import { rankOf, renownFor } from "@builazoo/shared/rules/renown";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { beforeAll, describe, expect, it } from "vitest";
import { contractFor } from "../../../tools/staging/deliveries.ts";
import { DOUBLE_PRESS_MS } from "../../src/input/controls.ts";
import {
  button,
  DESKTOP,
  dragWithMouse,
  goTo,
  hasChromium,
  middleOf,
  PHONE,
  returnTo,
  startShowcase,
} from "./player.ts";

/**
 * A city asks the showcase for a flamingo, and for a giraffe of another colour. The zoo is one renown short of a rank,
 * and has a common penguin to sell.
 */
function furnish(zoo) {
  const asks = [
    { species: "flamingo" },
    { kind: "variant", species: "giraffe", color_id: SPECIES.penguin.nativeBiome },
  ];
  zoo.contracts = asks.map((ask) => contractFor(zoo, { ...ask, expires_at: TICKS_PER_REAL_DAY }));
  zoo.nextContractAt = TICKS_PER_REAL_DAY;
  zoo.animals.find(({ type }) => type === "penguin").rarity = 1;
  zoo.renown = renownFor(rankOf(zoo.renown) + 1) - 1;
}

describe.skipIf(!hasChromium)("contracts", () => {
  let server;
  let owner;

  beforeAll(async () => {
    ({ server, owner } = await startShowcase({ TIME_SCALE: "8" }, furnish));
  });

  it("lead a newcomer to an offer, and from there by two drags to the pay", async () => {
    const penguin = (await owner.zoo()).animals.find(({ type }) => type === "penguin");
    await owner.send({ type: "list_animal", animal_id: penguin.id, price: 20 });
    const newcomer = await server.signUp("Newcomer");
    const [contract] = (await newcomer.zoo()).contracts;
    const page = await returnTo(server.url, newcomer, { ...DESKTOP, reducedMotion: "reduce" });
    async function dragToTruck(bubble) {
      await bubble.hover();
      await dragWithMouse(page, await middleOf(bubble), await middleOf(button(page, "Your truck")));
      await page.mouse.up();
    }

    await page.getByText(`${contract.city.name} wants: Penguin`).waitFor();
    await button(page, "Find one").click();
    await page.getByRole("button", { name: penguin.name }).click();
    await page.getByText(`${contract.city.name} pays ${contract.coins}`).waitFor();
    await dragToTruck(page.locator(".sign .offer"));
    await expect.poll(newcomer.zoo).toMatchObject({ tally: { purchases: 1 } });

    await page.getByRole("img", { name: "can be filled" }).waitFor();
    await button(page, "Deliver").click();
    await dragToTruck(page.locator(".shipment .offer"));
    const ceremony = await page.locator(".ceremony").innerText();
    for (const words of [`${contract.city.name} welcomes ${penguin.name}!`, `+${contract.coins}`]) {
      expect(ceremony).toContain(words);
    }
    await page.locator(".rank-chip", { hasText: `${renownFor(2) - contract.renown} renown to rank 2` }).waitFor();
    expect(await newcomer.zoo()).toMatchObject({ renown: contract.renown, tally: { contracts: 1 } });

    await page.getByRole("button", { name: "News" }).click();
    await page.getByRole("button", { name: `has reached ${contract.city.name}` }).click();
    await page
      .getByRole("listitem")
      .filter({ hasText: `${contract.city.name}Its home for good` })
      .waitFor();
  });

  it("say what an animal lacks, send none by taps on one spot, and go by keyboard to a new rank", async () => {
    const before = await owner.zoo();
    const page = await returnTo(server.url, owner, { ...PHONE, reducedMotion: "reduce" });
    await goTo(page, "Contrats");
    await page.getByRole("button", { name: "Girafe" }).tap();
    await page.getByText("Il faut la couleur Banquise").first().waitFor();
    expect(await button(page, "Livrer").count()).toBe(0);

    await goTo(page, "Carte");
    await page.getByRole("button", { name: /^Contrat de .*Flamant/ }).dispatchEvent("click");
    await button(page, "Livrer").first().tap();
    const [animal, truck] = [page.locator(".shipment .offer"), button(page, "Votre camion")];
    // Each waits until it no longer counts as the second half of the last.
    for (const control of [truck, truck, animal, animal, truck]) await control.tap();
    expect((await owner.zoo()).contracts).toEqual(before.contracts);

    await animal.press("Enter");
    await page.getByText("Entrée pour envoyer").waitFor();
    await page.waitForTimeout(DOUBLE_PRESS_MS);
    await page.keyboard.press("Enter");
    // One look and one press, since the payment's card also goes by itself.
    await page.getByText("accueille").evaluate((words) => words.click());
    await page.getByText(`Vous atteignez le rang ${before.rank + 1}`).waitFor();
    await button(page, "Niveaux").tap();
    await page
      .getByRole("button", { name: /^Rang \d/ })
      .first()
      .waitFor();
    expect((await owner.zoo()).contracts).toMatchObject([{ species: "giraffe" }]);
  });
});
