import { beforeAll, describe, expect, it } from "vitest";
import { button, DESKTOP, hasChromium, PHONE, returnTo, startShowcase } from "./player.ts";

describe.skipIf(!hasChromium)("the news", () => {
  let server;
  let owner;
  let friend;
  const bell = (page) => page.locator(".news-button");

  async function sellToFriend(terms = {}) {
    const { id, name, value: price } = (await owner.zoo()).animals.find(({ stage }) => stage !== "egg");
    const { offer_id } = (await owner.send({ type: "list_animal", animal_id: id, price, ...terms })).body;
    const buy = async () =>
      expect((await friend.send({ type: "buy_offer", offer_id, price })).body).toMatchObject({ ok: true });
    return { name, price, buy };
  }

  beforeAll(async () => {
    ({ server, owner } = await startShowcase());
    friend = await server.signUp("Ménagerie de l’Étang");
    await owner.send({ type: "read_notices", up_to: 1_000_000 });
  });

  it("tells of a sale made while the page was closed, in the report and in the history", async () => {
    const sale = await sellToFriend({ reserved_for: friend.zooId });
    const first = await returnTo(server.url, owner, DESKTOP);
    await first.close();
    await sale.buy();

    const page = await returnTo(server.url, owner, DESKTOP);
    await page
      .getByRole("region", { name: "Welcome back!" })
      .getByText(`${sale.name} (`)
      .getByText("is sold")
      .waitFor();
    await bell(page).getByRole("img", { name: "1 unread" }).waitFor();
    await button(page, "Back to work").click();
    await bell(page).locator(".badge").waitFor({ state: "hidden" });

    await bell(page).click();
    await button(page, "Sales").click();
    const row = page.getByRole("button", { name: `To Ménagerie de l’Étang, for ${sale.price}` });
    await row.waitFor();
    await row.click();
    await page.getByText("Bought in a private sale").waitFor();
    expect(await page.getByText("From its birth").count()).toBe(1);
  });

  it("takes a locked phone for an absence, and reports on it when the page shows again", async () => {
    const page = await returnTo(server.url, owner, PHONE);
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    const sale = await sellToFriend();
    await setHidden(true);
    await sale.buy();
    await bell(page).getByRole("img", { name: "1 non lue" }).waitFor();
    await setHidden(false);
    await page
      .getByRole("region", { name: /Bon retour/ })
      .getByText(`Vente de ${sale.name}`)
      .waitFor();
    await button(page, "Au travail").tap();
    await bell(page).locator(".badge").waitFor({ state: "hidden" });
  });

  it("counts what is unread, moves no row while it is open, and leads to a reserved offer", async () => {
    const page = await returnTo(server.url, owner, PHONE);
    const { id, name } = (await friend.zoo()).animals[0];
    await friend.send({ type: "list_animal", animal_id: id, price: 10, reserved_for: owner.zooId });
    await bell(page).getByRole("img", { name: "1 non lue" }).waitFor();

    await bell(page).tap();
    const rows = page.locator(".news-row");
    await expect.poll(() => rows.first().textContent()).toMatch(/vous est réservée.*Nouveau/);
    await expect.poll(async () => (await owner.zoo()).unread_notices).toBe(0);
    await page
      .locator(".sheet")
      .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));
    const place = await rows.first().boundingBox();
    await (await sellToFriend()).buy();
    await button(page, "Voir 1 de plus").waitFor();
    expect([await rows.first().textContent(), await rows.first().boundingBox()]).toEqual([
      expect.stringContaining(name),
      place,
    ]);

    await button(page, "Voir 1 de plus").tap();
    await expect.poll(() => rows.first().textContent()).toContain("Vente de");
    await rows.nth(1).tap();
    await page.locator(".sheet", { hasText: name }).getByText("Ménagerie de l’Étang").first().waitFor();
    expect(await rows.count()).toBe(0);
  });
});
