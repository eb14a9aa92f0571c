import { SPECIES } from "@builazoo/shared/catalog/species";
import { beforeAll, describe, expect, it } from "vitest";
import {
  button,
  DESKTOP,
  dragWithMouse,
  goTo,
  hasChromium,
  middleOf,
  OFFLINE_AT_TIMES,
  openZoo,
  PHONE,
  returnTo,
  startShowcase,
  zooOf,
} from "./player.ts";

/** More than a page of offers, and enough for the map to outgrow what a phone syncs. */
const SELLERS = 30;
const STILL = { reducedMotion: "reduce" };
/** A small canvas is quicker to draw. */
const SMALL = { ...OFFLINE_AT_TIMES, ...STILL, viewport: PHONE.viewport };

const press = (page, name) => page.getByRole("button", { name }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const footOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);

async function openAnimal(page, name) {
  await goTo(page, "Animals");
  await page.locator("button.row", { hasText: name }).click();
}

describe.skipIf(!hasChromium)("the market", () => {
  let server;
  let owner;
  const sellers = [];

  beforeAll(async () => {
    ({ server, owner } = await startShowcase({}, ({ animals }) => {
      const [mother, , child] = animals.filter(({ type }) => type === "penguin");
      Object.assign(mother, { name: "Mother", rarity: 3 });
      Object.assign(child, { name: "Child", rarity: 1 });
      child.pedigree[0].name = "Mother";
    }));
    for (let number = 0; number < SELLERS; number++) {
      const seller = await server.signUp(`Seller ${number}.`);
      sellers.push({ ...seller, ...(await seller.zoo()), ...(await seller.sell(12)) });
    }
  });

  const ownAnimal = async (name) => (await owner.zoo()).animals.find((animal) => animal.name === name);
  const holdBy = async (player, { offer_id }) => (await player.send({ type: "hold_offer", offer_id })).body;

  it("on a phone, pages through a search, jumps to a far seller, and never buys at a price not chosen", async () => {
    const { position, coins } = await owner.zoo();
    const across = (zoo) => Math.abs(zoo.position.x - position.x);
    const [far] = sellers.toSorted((a, b) => across(b) - across(a));
    const reprice = (price) => far.send({ type: "reprice_offer", offer_id: far.offer_id, price });
    await reprice(9);
    const page = await returnTo(server.url, owner, { ...PHONE, ...STILL, locale: "en-GB" });
    const [results, sign] = [page.locator(".result"), page.locator(".sign", { hasText: far.name })];
    await goTo(page, "Map");
    await press(page, "Search the market");
    await press(page, "Show more");
    await expect.poll(() => results.count()).toBe(SELLERS);
    expect(await sign.count()).toBe(0);

    await press(page, "Filters");
    await page.getByLabel("Highest price").fill("9");
    await expect.poll(() => results.count()).toBe(1);
    await results.tap();
    await sign.locator(".offer[aria-pressed=true]").waitFor();
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Your truck");
    expect(await page.locator(".lot").textContent()).toMatch(/Trip: .*pen.*it for 9/);

    await reprice(14);
    await sees(page, "Its price is now 14");
    expect(await page.locator(".truck.ready").count()).toBe(0);
    await expect
      .poll(async () => (await page.locator(".dock").boundingBox()).y - (await footOf(sign.locator(".offer"))))
      .toBeGreaterThan(0);
    await button(page, "Your truck").tap();
    await sees(page, "The price has changed. Nothing was bought.");
    await press(page, "Keep it at");
    await sees(page, "Tap the truck to buy it for 14");
    expect(await page.evaluate(() => document.activeElement.closest(".dock") !== null)).toBe(true);
    await button(page, "Your truck").tap();
    await expect.poll(owner.zoo).toMatchObject({ coins: coins - 14 });
  });

  it("keeps a rival off an offer in hand, and charges nothing for one repriced during a drag", async () => {
    const [seller, rival] = sellers;
    const { coins } = await owner.zoo();
    const page = await returnTo(server.url, owner, { ...DESKTOP, ...STILL });
    await goTo(page, "Map");
    await press(page, "Search the market");
    await page.getByLabel("Sort").selectOption("Nearest first");
    await page.locator(".result", { hasText: seller.name }).click();
    // A purchase at the wrong price takes nothing, and shows whether the offer is held.
    const rivalsLuck = async () =>
      (await rival.send({ type: "buy_offer", offer_id: seller.offer_id, price: 1 })).body.code;
    await expect.poll(rivalsLuck, { timeout: 5000 }).toBe("offer_held");
    await page.keyboard.press("Escape");
    await expect.poll(rivalsLuck, { timeout: 5000 }).toBe("price_changed");

    const offer = page.locator(".sign", { hasText: seller.name }).locator(".offer");
    await dragWithMouse(page, await middleOf(offer), await middleOf(button(page, "Your truck")));
    await seller.send({ type: "reprice_offer", offer_id: seller.offer_id, price: 20 });
    await sees(page, "Its price is now 20");
    await page.mouse.up();
    await sees(page, "The price has changed. Nothing was bought.");
    expect(await page.locator(".notice").count()).toBe(1);

    await expect.poll(() => holdBy(rival, seller)).toMatchObject({ ok: true });
    await offer.click();
    await sees(page, "Another zoo has just picked it up");
    expect(await page.locator(".lot").count()).toBe(0);
    expect(await owner.zoo()).toMatchObject({ coins });
  });

  it("finds a mate with the odds of their young, or posts an order that another player fills", async () => {
    const { offers } = (await owner.ask("/api/offers")).body;
    const twinOf = (offer) => offers.find((other) => other !== offer && other.animal.type === offer.animal.type);
    const first = offers.find(twinOf);
    const [seeker, seller] = [first, twinOf(first)].map(({ zoo_id }) => sellers.find(({ id }) => id === zoo_id));
    const [egg] = (await seeker.zoo()).animals;
    const species = SPECIES[egg.type].name.en;
    const page = await returnTo(server.url, seeker, SMALL);
    await openAnimal(page, species);
    await press(page, "Find a mate");
    expect(await page.locator(".entry", { hasText: seller.name }).textContent()).toMatch(/must grow up first.*%/);
    expect(await page.locator(".result").filter({ hasNotText: species }).count()).toBe(0);

    await press(page, "Filters");
    await page.getByLabel("Age", { exact: true }).selectOption("Adult");
    await press(page, "Post the order");
    await press(page, "My orders");
    const { variants } = (await seeker.ask(`/api/prices/${egg.type}`)).body;
    const price = Math.min(...variants.map(({ going_prices }) => going_prices[0]));
    expect((await seeker.zoo()).wanted).toMatchObject([{ species: egg.type, kin_ids: [egg.id], price }]);
    await press(page, "Cancel the order");
    await press(page, "New wanted order");
    await page.getByLabel("Species").selectOption(species);
    await page.getByLabel("Kinship").selectOption(`Not kin to ${egg.name}`);
    const { can_give } = (await seeker.ask("/api/allowance")).body;
    await sees(page, `you can offer at most ${price + can_give}`);
    await page.getByRole("spinbutton").fill("4");
    await press(page, "Post the order");
    await sees(page, "Cancel the order");
    expect(await seeker.zoo()).toMatchObject({ coins: 146, wanted: [{ kin_ids: [egg.id] }] });

    // Its open offer then sets aside nothing of what it can give while on probation.
    await seller.send({ type: "reprice_offer", offer_id: seller.offer_id, price: 100 });
    const other = await returnTo(server.url, seller, SMALL);
    await goTo(other, "Map");
    for (const name of ["Search the market", "Wanted", "1 of your animals fits", /^Sell/]) await press(other, name);
    await sees(other, "Really sell for only 4?");
    await press(other, "Yes, for 4");
    await press(page, "Your order is filled!");
    await sees(page, "On the truck");
    await sees(other, "You filled this order");
    expect(await seller.zoo()).toMatchObject({ coins: 153 });
  });

  it("asks again about a price far too low, reserves an offer, and sells it by its link to that zoo alone", async () => {
    const [, friend] = [await server.signUp("Twin"), await server.signUp("Twin")];
    const { id, value } = await ownAnimal("Child");
    const page = await returnTo(server.url, owner, SMALL);
    // As on plain http.
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await openAnimal(page, "Child");
    await button(page, "Sell").click();
    await page.getByLabel("Reserve it").check();
    expect(await footOf(button(page, "Put on sale"))).toBeLessThan(await footOf(page.locator(".sheet")));
    await page.getByRole("searchbox").fill("twi");
    await press(page, `#${friend.zooId.slice(-4)}`);
    await page.getByRole("spinbutton").fill(String(Math.ceil(value / 4)));
    await page.keyboard.press("Enter");
    await sees(page, "Really sell for only");
    await page.keyboard.press("Enter");
    expect((await owner.zoo()).offers).toEqual([]);
    await press(page, "Yes, for");
    await sees(page, "Reserved for Twin");
    await press(page, "Reprice");
    const [{ going_price }] = (await friend.ask(`/api/offers?zoo_id=${owner.zooId}`)).body.offers;
    await page.getByRole("spinbutton").fill(String(going_price));
    await page.keyboard.press("Enter");
    await press(page, "Share");
    await sees(page, "Link copied");
    const link = await page.getByLabel("Link to this offer").inputValue();
    await owner.sell(20);
    await sees(page, "On your sign");
    await page.close();

    const stranger = await openZoo(`${link}&canvas`, "Stranger", SMALL);
    await sees(stranger, "reserved for another zoo");
    expect(stranger.url()).toBe(`${server.url}/?canvas=`);
    await stranger.goto(link.slice(0, -3));
    await sees(stranger, "This link does not lead to an offer");
    await stranger.close();

    const buyer = await returnTo(link, friend, SMALL);
    await press(buyer, "Pedigree");
    await press(buyer, "Mother");
    await sees(buyer, "founds its own line");
    for (const name of ["Back", "Back", /^Buy/]) await press(buyer, name);
    await sees(buyer, "Bought!");
    const bought = await zooOf(server, buyer);
    expect([bought.coins, bought.animals.at(-1).id]).toEqual([150 - going_price, id]);
    await buyer.goto(link);
    await sees(buyer, "This offer is gone");
  });

  it("deletes a zoo once that is confirmed, and sends its visitor back to the map", async () => {
    const leaver = await server.signUp("Leaver");
    const { offer_id } = await leaver.sell(10);
    const visitor = await returnTo(`${server.url}/?offer=${offer_id}`, owner, SMALL);
    await press(visitor, "Visit the seller");
    await sees(visitor, "You are visiting Leaver");

    const page = await returnTo(`${server.url}/?offer=${offer_id}`, leaver, SMALL);
    await sees(page, "This is your own offer");
    await press(page, "Settings");
    await press(page, "Delete my zoo");
    expect((await leaver.ask("/api/zoo")).status).toBe(200);
    await press(page, "Yes, delete it");
    await sees(page, "Name your zoo");
    await expect.poll(() => page.evaluate(() => localStorage.getItem("builazoo.guest"))).toBeNull();
    expect((await leaver.ask("/api/zoo")).status).toBe(401);
    await sees(visitor, "That zoo has closed");
    await button(visitor, "Your truck").waitFor();
  });
});
