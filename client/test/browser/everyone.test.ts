import { beforeAll, describe, expect, it } from "vitest";
import { button, DESKTOP, goTo, hasChromium, openPage, PHONE, returnTo, stageReturn, startShowcase } from "./player.ts";
import { expectUsable } from "./usable.ts";

describe.skipIf(!hasChromium)("everyone", () => {
  let server;
  let owner;

  beforeAll(async () => {
    ({ server, owner } = await startShowcase({ BOTS: "2" }, (zoo) => {
      Object.assign(zoo.animals[2], { name: "W".repeat(20), isIll: true, health: 15 });
      stageReturn(zoo);
    }));
  });

  /** A zoo with the widest of names sells one egg to the owner, reserves the other for it, and asks for a penguin. */
  async function stockMarket() {
    const neighbour = await server.signUp("W".repeat(40));
    const { offer_id, price } = await neighbour.sell(10);
    const [egg] = (await neighbour.zoo()).animals;
    await neighbour.send({ type: "list_animal", animal_id: egg.id, price, reserved_for: owner.zooId });
    const order = await neighbour.send({ type: "post_wanted", species: "penguin", price: 10 });
    expect(order.body).toMatchObject({ ok: true });
    await owner.send({ type: "buy_offer", offer_id, price });
  }

  it("can use every screen in French at 360 pixels: axe finds nothing, and no target is small", {
    timeout: 240_000,
  }, async () => {
    await stockMarket();
    // With no panel sliding in, what is measured is at rest.
    const device = { ...PHONE, reducedMotion: "reduce" };
    await expectUsable(await openPage(server.url, device), "the welcome page");
    const page = await returnTo(server.url, owner, device);
    const tap = (name) => page.getByRole("button", { name }).first().tap();
    const tour = {
      "the report": () => page.getByText("Bon retour").waitFor(),
      "the zoo": () => tap("Au travail").then(() => page.getByRole("complementary").waitFor()),
      "an ill animal": () => tap("Aider"),
      "its name": () => tap("Renommer"),
      "its sale": () => tap("Enregistrer").then(() => tap("Vendre")),
      "its reservation": async () => {
        await page.getByLabel("Réserver").tap();
        await page.getByRole("searchbox").fill("WW");
        await tap("Trajet");
        const price = page.getByRole("spinbutton");
        await price.fill(await price.getAttribute("aria-valuemin"));
        await tap("Mettre en vente");
        await page.getByText("Vraiment vendre").waitFor();
      },
      "its release": () =>
        tap("Annuler")
          .then(() => tap("Annuler"))
          .then(() => tap("Relâcher")),
      "its move": () => tap("Annuler").then(() => tap("Déplacer")),
      "the list": async () => {
        await goTo(page, "Animaux");
        await page.getByLabel("Espèce").selectOption("Manchot");
        await page.getByLabel("Sélectionner tous").tap();
      },
      "a family": () =>
        page
          .locator("button.row")
          .last()
          .tap()
          .then(() => tap("Famille")),
      "a pedigree": () => tap("Pedigree").then(() => page.getByText("Grands-parents").waitFor()),
      "the mates": async () => {
        await tap("Retour");
        await tap("Trouver un partenaire");
        await page
          .getByText(/Leurs petits|Aucun partenaire/)
          .first()
          .waitFor();
      },
      "the sales": async () => {
        await owner.sell();
        await goTo(page, "Animaux");
        await tap("Ventes");
        await tap("Partager");
      },
      "the lab": () => tap("Labo"),
      "the tools": () => goTo(page, "Bâtir"),
      "the works": () => button(page, "Sol").tap(),
      "the upgrades": () => goTo(page, "Gérer"),
      "the research": () => tap("Recherche"),
      "the keepers": () => tap("Soigneurs"),
      "the visitors": () => tap("Visiteurs"),
      "the contracts": () => goTo(page, "Contrats").then(() => page.getByText("Prêt à livrer").first().waitFor()),
      "a contract": () => tap("Manchot").then(() => page.getByText("en faire naître un").waitFor()),
      "a delivery": () =>
        button(page, "Livrer")
          .first()
          .tap()
          .then(() => page.getByText("sans retour").waitFor()),
      "the reserve": () => goTo(page, "Contrats").then(() => page.locator(".sheet .tabs button").nth(1).tap()),
      "its valley": () => tap("Visiter").then(() => button(page, "Ses animaux").waitFor()),
      "the ranks": () => page.locator(".rank-chip").tap(),
      "the goals": () => goTo(page, "Défis"),
      "the album": () =>
        button(page, "Album")
          .tap()
          .then(() => tap("Girafe"))
          .then(() => page.getByText("En vie dans le monde").waitFor()),
      "the ranking": () => tap("Classement").then(() => page.getByText("(vous)").waitFor()),
      "a visit": async () => {
        await button(page, "Renom de toujours").tap();
        await page.locator(".standing:not(.own) button").first().tap();
        await button(page, "Ses animaux").waitFor();
      },
      "its animals": () => tap("Ses animaux"),
      "the settings": () => tap("Réglages").then(() => tap("Supprimer mon zoo")),
      "the map": () => goTo(page, "Carte").then(() => page.locator(".offer").first().waitFor({ state: "attached" })),
      "the search": async () => {
        for (const name of ["Chercher au marché", "Tout voir", "Filtres"]) await tap(name);
        await page.getByText("Réservée pour vous").waitFor();
      },
      "an offer in hand": () => tap("Réservée pour vous").then(() => page.getByText("Touchez le camion").waitFor()),
      "its details": () => tap("Détails de l’offre").then(() => page.locator(".chart").waitFor()),
      "the wanted orders": async () => {
        for (const name of ["Fermer", "Chercher au marché", "Demandes", "de vos animaux"]) await tap(name);
      },
      "a new order": () => tap("Nouvelle demande").then(() => page.getByLabel("Espèce").selectOption("Manchot")),
    };
    for (const [screen, reach] of Object.entries(tour)) {
      await reach();
      await expectUsable(page, screen);
    }
  });

  it("who asks for reduced motion sees no animation, where others see some", async () => {
    const page = await returnTo(server.url, owner, DESKTOP);
    const animationsOnOpening = async () => {
      await goTo(page, "My zoo");
      await goTo(page, "Goals");
      return page.evaluate(() => document.getAnimations().map(({ effect }) => effect.target.className));
    };
    expect(await animationsOnOpening()).not.toEqual([]);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await animationsOnOpening()).toEqual([]);
  });
});
