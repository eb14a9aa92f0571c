import { AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import { beforeAll, describe, expect, it } from "vitest";
import { serveScene } from "../../../server/test/support/served-world.ts";
import { ESTABLISHED, openTestWorld } from "../../../server/test/support/world.ts";
import { button, goTo, hasChromium, OFFLINE_AT_TIMES, PHONE, returnTo } from "./player.ts";
import { expectUsable } from "./usable.ts";

const STILL = { ...OFFLINE_AT_TIMES, reducedMotion: "reduce" };

const press = (page, name) => page.getByRole("button", { name }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const named = (...names) => names.map((name) => ({ name }));

async function openTradePage(page, name) {
  await goTo(page, "Animals");
  await page.locator("button.row", { hasText: name }).click();
  await button(page, "Trade").click();
}

async function openOnMap(page, entry, tab) {
  await goTo(page, "Map");
  await press(page, entry);
  await button(page, tab).click();
}

describe.skipIf(!hasChromium)("two friends, on a desktop and a phone", () => {
  let scene;

  beforeAll(async () => {
    const settled = { ...ESTABLISHED, gift: 500 };
    scene = await serveScene(async (world) => ({
      hill: await world.newPlayer({ ...settled, name: "Hill Park", lions: named("Amber", "Basil", "Clove") }),
      lake: await world.newPlayer({ ...settled, name: "Lake Park", lions: named("Dune", "Ember") }),
    }));
  });

  it("swap two animals, share a stud, and settle an auction overnight", async () => {
    const { server, location } = scene;
    const [hill, lake] = [server.as(scene.hill), server.as(scene.lake)];
    const namesIn = async (player) => (await player.zoo()).animals.map(({ name }) => name);
    const [desk, phone] = await Promise.all([
      returnTo(server.url, hill, { ...STILL, viewport: { width: 800, height: 600 } }),
      returnTo(server.url, lake, { ...STILL, ...PHONE, locale: "en-GB" }),
    ]);
    const { coins } = await lake.zoo();

    await openOnMap(phone, "Friends", "Studbook");
    await phone.getByLabel("Species").selectOption("Lion");
    await sees(phone, "Amber");
    await expectUsable(phone, "the studbook");
    await press(phone, "Amber");
    await press(phone, "Make a proposal");
    await phone.getByLabel("You give").selectOption("Lion 1★, Savanna: Dune");
    await phone.getByLabel("Coins").first().selectOption("No coins");
    await expectUsable(phone, "a new proposal");
    await button(phone, "Send").dblclick();
    await sees(phone, "Sent (1/5)");

    await sees(desk, "Lake Park has a proposal for you.");
    await press(desk, "See it");
    await desk.locator(".side.received", { hasText: "Dune" }).waitFor();
    await expectUsable(desk, "a proposal");
    await press(desk, "Accept");
    await press(desk, "Yes, exchange");
    await sees(phone, "The proposal is accepted");
    await sees(phone, "Sent (0/5)");

    await openTradePage(desk, "Basil");
    await press(desk, "Offer at stud");
    await desk.getByRole("spinbutton", { name: "Fee" }).fill("20");
    await press(desk, "Offer at stud");
    await sees(desk, "Basil is at stud, for 20 a birth.");
    await press(phone, "Search the studbook");
    await phone.getByLabel("A mate for").selectOption("A mate for Ember (Lion)");
    await phone.getByLabel("Studs only").check();
    await press(phone, "Basil");
    await sees(phone, "Ember has the baby at once");
    await expectUsable(phone, "a stud");
    await button(phone, /^Hire the stud/).dblclick();
    await sees(desk, "Basil (Lion) has a baby in another zoo, which earns you 19 coins.");
    expect((await lake.zoo()).coins).toBe(coins - 20);

    await openTradePage(desk, "Clove");
    await press(desk, "Put up for auction");
    await desk.getByRole("spinbutton", { name: "Price" }).fill("30");
    await press(desk, "Start the auction");
    await sees(desk, "At auction");
    await openOnMap(phone, "Search the market", "Auctions");
    await press(phone, "Clove");
    await phone.getByRole("spinbutton", { name: "Up to" }).fill("90");
    await button(phone, "Bid").click();
    await press(phone, "Yes, bid");
    await sees(phone, "You lead, and will pay 90 at most.");
    await expectUsable(phone, "an auction");

    await server.stop();
    const world = await openTestWorld(location);
    await world.rows(`update world set origin_tick = origin_tick + ${AUCTION_TICKS + 60}`);
    await world.close();
    await server.startAgain();
    await sees(phone, "This auction is over.");
    for (const page of [phone, desk]) await page.locator(".news-button").click();
    await sees(phone, "You have won Clove (Lion) for 30 coins!");
    await sees(desk, "Clove (Lion) is sold at auction");
    await expectUsable(phone, "the news");
    expect(await namesIn(lake)).toContain("Amber");
    expect(await namesIn(hill)).toContain("Dune");
  });

  it("find each other by a link, follow, sign the guest book, and go back a screen at a time", async () => {
    const { server, hill, lake } = scene;
    const page = await returnTo(`${server.url}/?zoo=${hill.zooId}`, lake, { ...STILL, ...PHONE });
    await press(page, "Suivre");
    await press(page, "Un cœur");
    await page.locator(".rows", { hasText: "Lake Park" }).waitFor();
    await expectUsable(page, "a zoo's card");
    await press(page, "Faire une proposition");
    await page.getByLabel("Pièces").selectOption("J’ajoute des pièces");
    await button(page, "Envoyer").dblclick();
    await sees(page, "vous donnez 10 et recevez 0. Une fois acceptée");
    await expectUsable(page, "a gift");
    expect((await server.as(lake).zoo()).deposits).toEqual([]);

    await goTo(page, "Carte");
    await press(page, "Amis");
    await page.locator(".entry .row", { hasText: "Hill Park" }).click();
    await sees(page, "Livre d’or");

    await page.goBack();
    await page.locator(".entry", { hasText: "Hill Park" }).waitFor();
    await expectUsable(page, "the friends");
    await page.goBack();
    await page.locator(".sheet-body").waitFor({ state: "detached" });
    await page.locator(".ticker").waitFor();
    await page.goBack();
    await page.locator(".signs").waitFor({ state: "detached" });
    expect(await page.getByRole("navigation").isVisible()).toBe(true);
  });
});
