import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { beforeAll, describe, expect, it } from "vitest";
import { PANELS } from "../../../server/src/admin/panels/panels.ts";
import { packageFile } from "../../../server/src/host/package-files.ts";
import { serveScene } from "../../../server/test/support/served-world.ts";
import { ESTABLISHED } from "../../../server/test/support/world.ts";
import { button, hasChromium, OFFLINE_AT_TIMES, openPage, PHONE } from "./player.ts";
import { expectLegible } from "./usable.ts";

const ADMIN_TOKEN = "the-hosts-own-token";
const SELLER = "<img src=x> Zoé";
const BUYER = "=1+1";

const link = (within, name) => within.getByRole("link", { name, exact: true }).first();
const card = (page, name) => page.getByRole("article", { name, exact: true });
const open = (page, entry) => link(page.getByRole("navigation"), entry).click();

async function signIn(page, token = ADMIN_TOKEN) {
  await page.getByLabel("Admin token").fill(token);
  await page.keyboard.press("Enter");
}

async function confirm(page, action) {
  await button(page, action).click();
  await button(page, `Yes, ${action.toLowerCase()}`).click();
}

async function expectLoaded(page, heading) {
  await page.getByRole("heading", { level: 1, name: heading }).waitFor();
  await expect.poll(() => page.locator(".loading, .updating").count()).toBe(0);
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
}

async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  await expectLegible(page, page.url());
}

it("builds the admin page into files that the game never loads", () => {
  const read = (name) => readFileSync(packageFile(`dist/client/${name}`), "utf8");
  const files = readdirSync(packageFile("dist/client/assets")).filter((name) => /\.(js|css)$/.test(name));
  const adminFiles = files.filter((name) => read("admin.html").includes(name));
  expect(adminFiles).toEqual([expect.stringMatching(/^admin-/), expect.stringMatching(/^admin-/)]);
  const game = ["index.html", ...files.filter((name) => !adminFiles.includes(name)).map((name) => `assets/${name}`)];
  expect(game.filter((name) => /uplot|\/api\/admin|assets\/admin-/.test(read(name)))).toEqual([]);
});

describe.skipIf(!hasChromium)("the admin page", () => {
  let scene;

  beforeAll(async () => {
    scene = await serveScene(
      async (world) => {
        const seller = await world.newPlayer({ name: SELLER, lions: [{}], ...ESTABLISHED });
        const buyer = await world.newPlayer({ name: BUYER, ...ESTABLISHED });
        expect(await buyer.buy(await seller.sell())).toMatchObject({ ok: true });
        return { seller };
      },
      { BOTS: "1", ADMIN_TOKEN },
    );
  });

  it("asks for the token, draws every panel, tunes the bots, and exports a query", async () => {
    const page = await openPage(`${scene.server.url}/admin`, OFFLINE_AT_TIMES);
    await signIn(page, "wrong");
    await page.getByRole("alert").getByText("ADMIN_TOKEN").waitFor();
    await signIn(page);
    await expectLoaded(page, "Economy");
    await page.getByRole("img", { name: "Chart of Money supply" }).waitFor();
    await button(card(page, "Money supply"), "SQL").click();
    expect(await page.locator("pre").textContent()).toBe(PANELS.find(({ id }) => id === "money_supply").sql);
    await expectUsable(page);
    expect(await page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);

    const drawn = [];
    for (const section of new Set(PANELS.map((panel) => panel.section))) {
      await open(page, section);
      await expectLoaded(page, section);
      drawn.push(...(await page.locator("article h2").allTextContents()));
    }
    expect(drawn.sort()).toEqual(PANELS.map(({ title }) => title).sort());

    await open(page, "Bots");
    await page.getByLabel("Reserve").fill("77");
    await button(page, "Save").click();
    await page.getByText("Saved.").waitFor();
    await open(page, "Audit");
    for (const label of ["Run the audit", "Run the full audit"]) {
      await button(page, label).click();
      await page.locator("form", { hasText: label }).getByText("Every coin is accounted for").waitFor();
    }

    await open(page, "Log");
    await page.reload();
    await page.getByText("Reserve: 77").waitFor();

    await open(page, "Query");
    await page.getByRole("textbox").fill("select * from public.tokens");
    await button(page, "Run").click();
    await page.getByRole("alert").getByText("permission denied").waitFor();
    await page.getByRole("textbox").fill("select name, -5 as loss from zoos where not is_bot order by created_at");
    await page.keyboard.press("Control+Enter");
    await page.getByRole("cell", { name: SELLER }).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").first().click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe(`\ufeffname,loss\n${SELLER},-5\n'=1+1,-5\n`);

    await button(page, "Sign out").click();
    await page.reload();
    await page.getByLabel("Admin token").waitFor();
  });

  it("on a phone, finds where a player's lion went, and acts on the zoo", async () => {
    const page = await openPage(`${scene.server.url}/admin#find`, { ...OFFLINE_AT_TIMES, ...PHONE });
    await signIn(page);
    await page.getByLabel("Part of a name").fill("ZOÉ");
    await link(page, SELLER).click();
    const row = card(page, "Animals").getByRole("row", { name: `lion sold ${BUYER}` });
    await row.getByRole("link").first().click();
    await card(page, "Where it is")
      .getByRole("row", { name: `lion truck ${BUYER}` })
      .waitFor();
    await expectLoaded(page, "An animal's trail");
    const events = await card(page, "What happened to it").locator("td:first-child").allTextContents();
    expect(events).toEqual(["birth", "listing", "sale"]);
    await page.goBack();

    const owner = scene.server.as(scene.seller);
    const { coins } = await owner.zoo();
    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await page.route("**/grant", loseAnswer, { times: 1 });
    await button(page, "Grant coins…").click();
    await page.getByLabel("Coins", { exact: true }).fill("50");
    await confirm(page, "Grant");
    await page.getByText("The server did not answer").waitFor();
    await confirm(page, "Grant");
    await page.getByText("Granted 50 coins.").waitFor();
    expect((await owner.zoo()).coins).toBe(coins + 50);

    await button(page, "Rename…").click();
    await page.getByLabel("New name").fill("Tidy zoo");
    await button(page, "Rename").click();
    for (const action of ["Ban", "Unban", "Reset login"]) {
      await button(page, `${action}…`).click();
      if (action === "Unban") await button(page, "Unban…").click();
      await confirm(page, action);
    }
    await page.getByText("The code is shown only here").waitFor();
    await expectLoaded(page, "Tidy zoo");
    const logged = () => card(page, "Admins' actions").locator("td:first-child").allTextContents();
    await expect.poll(logged).toEqual(["reset_login", "unban", "ban", "rename", "grant"]);
    await expectUsable(page);
  });
});
