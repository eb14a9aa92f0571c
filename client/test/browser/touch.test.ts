import { beforeAll, describe, expect, it } from "vitest";
import { button, goTo, hasChromium, PHONE, returnTo, startShowcase } from "./player.ts";

describe.skipIf(!hasChromium)("on a phone", () => {
  let server;
  let owner;

  beforeAll(async () => {
    ({ server, owner } = await startShowcase({}, ({ animals }) => {
      animals.find(({ type }) => type === "flamingo").health = 25;
    }));
  });

  const open = () => returnTo(server.url, owner, { ...PHONE, locale: "fr-CA" });
  const flamingos = async () => (await owner.zoo()).animals.filter(({ type }) => type === "flamingo");

  it("a goal leads to an animal, whose sheet leaves it in view, and then to its reward", async () => {
    const page = await open();
    await goTo(page, "Défis");
    await page.getByRole("listitem").filter({ hasText: "Nourrir un animal" }).getByRole("button").tap();
    await page.locator(".portrait img").waitFor();
    const name = await page.getByRole("heading", { level: 2 }).textContent();
    const sheet = page.getByRole("region", { name });
    await expect.poll(async () => (await sheet.boundingBox()).y).toBeGreaterThan(200);

    // The camera has put it in the middle of what the sheet leaves free, so a tap there picks it again.
    await button(page, "Fermer").tap();
    await expect.poll(() => page.touchscreen.tap(180, 140).then(() => sheet.isVisible()), { interval: 500 }).toBe(true);

    const { coins } = await owner.zoo();
    await page.locator(".taught").tap();
    await page.getByText("Défi réussi").tap();
    await page.getByRole("listitem").filter({ hasText: "Nourrir un animal" }).getByRole("button").tap();
    await expect.poll(async () => (await owner.zoo()).coins).toBe(coins - 1 + 5);
  });

  it("the list sorts and filters, and acts on just the animals that it shows", async () => {
    const page = await open();
    const names = () =>
      page
        .locator("button.row strong")
        .allInnerTexts()
        .then((texts) => texts.map((text) => text.trim()));
    const choose = (label, option) => page.getByLabel(label, { exact: true }).selectOption(option);
    const before = await owner.zoo();
    await goTo(page, "Animaux");
    await page.getByLabel("Sélectionner tous").tap();
    await choose("Espèce", "Flamant");
    await choose("Trier", "Par nom");
    const sorted = (await flamingos()).map(({ name }) => name).sort(new Intl.Collator("fr").compare);
    await expect.poll(names).toEqual(sorted);

    await choose("Action pour la sélection", "Soigner");
    await page.getByRole("button", { name: "Valider (1)" }).tap();
    await expect.poll(async () => Math.round((await flamingos())[0].state.health)).toBe(35);

    await choose("Action pour la sélection", "Relâcher");
    await button(page, "Valider (5)").tap();
    await page.getByText("Relâcher 5 animaux").waitFor();
    expect(await flamingos()).toHaveLength(5);
    await button(page, "Oui (5)").tap();
    await page.getByText("Aucun animal ne correspond").waitFor();
    expect((await owner.zoo()).animals).toHaveLength(before.animals.length - 5);

    await goTo(page, "Défis");
    await button(page, "Album").tap();
    expect(await page.getByRole("button", { name: "Flamant" }).textContent()).toContain("1/15");
  });

  it("a ranking that cannot be fetched says what to do, and comes on a second try", async () => {
    const page = await returnTo(server.url, owner, { ...PHONE, tolerates: /^Failed to load resource/ });
    await page.route("**/api/leaderboards", (route) => route.abort(), { times: 1 });
    await goTo(page, "Défis");
    await button(page, "Classement").tap();
    await page.getByText("Vérifiez votre connexion").waitFor();
    await button(page, "Réessayer").tap();
    await page.getByText("Showcase (vous)").waitFor();
  });
});
