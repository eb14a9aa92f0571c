import { beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { download, submit } from "./forms.ts";
import { button, goTo, hasChromium, OFFLINE_AT_TIMES, openPage, openZoo, returnTo } from "./player.ts";
import { startProxy } from "./proxy.ts";

const ADMIN_TOKEN = "the-hosts-own-token";
const PASSWORD = "a long secret";
const DEVICE = { ...OFFLINE_AT_TIMES, viewport: { width: 640, height: 720 }, reducedMotion: "reduce" };

describe.skipIf(!hasChromium)("a browser", () => {
  let server;

  beforeAll(async () => {
    server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01", ADMIN_TOKEN });
  });

  const administer = async ({ zooId }, action) =>
    (await server.call(`/api/admin/zoos/${zooId}/${action}`, { token: ADMIN_TOKEN, body: {} })).body;
  const isIn = (page, name) => page.getByRole("heading", { name }).waitFor();

  const rememberedAt = (page, path) => page.evaluate((key) => JSON.parse(localStorage[key]), `builazoo.guest${path}`);

  it("gets a guest's zoo back from its cookie, and tells of a reset, then of a deletion on another device", async () => {
    const guest = await server.signUp("Kept");
    const page = await returnTo(server.url, guest, DEVICE);
    await expect.poll(() => page.context().cookies()).toHaveLength(1);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await isIn(page, "Kept");

    const key = await administer(guest, "reset-login");
    await page.getByText("The host has reset this zoo's login").waitFor();
    await submit(page, { login: key.login, recovery_code: key.recovery_code, new_password: PASSWORD });
    await button(page, "I have kept it").click();
    await isIn(page, "Kept");

    const { token } = (await server.call("/api/sessions", { body: { login: key.login, password: PASSWORD } })).body;
    await server.call("/api/account", { token, method: "DELETE", body: { password: PASSWORD } });
    await page.getByText("Your zoo was deleted").waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(guest.zooId);
  });

  it("that is new to a banned zoo signs in, downloads its data, and deletes it with the password", async () => {
    const owner = await server.signUp("Outcast");
    await owner.ask("/api/account/login", { login: "outcast", new_password: PASSWORD });
    await administer(owner, "ban");

    const page = await openPage(server.url, DEVICE);
    await button(page, "I have a zoo: sign in").click();
    await submit(page, { login: "outcast", password: PASSWORD });
    await page.getByText("This zoo was banned").waitFor();
    expect(JSON.parse(await download(page, "Download my data")).zoo.name).toBe("Outcast");
    await button(page, "Delete my zoo").click();
    await submit(page, { password: "a guess" });
    await page.getByText("That is not your current password").waitFor();
    await submit(page, { password: PASSWORD });
    await page.getByText("Your zoo was deleted").waitFor();
    expect((await owner.ask("/api/account")).status).toBe(401);
    expect(await page.context().cookies()).toEqual([]);
  });

  it("plays under a proxy's path, apart from the world at another path", async () => {
    const proxy = await startProxy({ "/zoo": server, "/other": server });
    const page = await openZoo(`${proxy.url}/zoo/`, "Behind", DEVICE);
    await expect
      .poll(() => page.workers().map((worker) => worker.url()))
      .toContainEqual(expect.stringContaining("/zoo/assets/"));
    expect(await page.evaluate(() => document.fonts.load('16px "Jersey 10"').then(({ length }) => length))).toBe(1);

    const { offer_id } = await server.playAs(await rememberedAt(page, "/zoo")).sell();
    await goTo(page, "Animals");
    await button(page, "My sales").click();
    await button(page, "Share").click();
    expect(await page.getByLabel("Link to this offer").inputValue()).toBe(`${proxy.url}/zoo/?offer=${offer_id}`);

    await page.goto(`${proxy.url}/other/`);
    await submit(page, { name: "Next door" });
    await isIn(page, "Next door");
    expect(proxy.strays).toEqual([]);

    await page.evaluate(() => localStorage.clear());
    await page.goto(`${proxy.url}/zoo?from=a-link`, { waitUntil: "commit" });
    await isIn(page, "Behind");
    expect(page.url()).toBe(`${proxy.url}/zoo/?from=a-link`);
  });

  it("reloads once for a new release, but not before a recovery code is kept", async () => {
    const proxy = await startProxy({ "/zoo": server });
    const page = await openZoo(`${proxy.url}/zoo/`, "Upgraded", DEVICE);
    let loads = 0;
    page.on("load", () => loads++);
    const reconnect = async () => {
      const check = page.waitForResponse((response) => response.url() === page.url());
      proxy.cutConnections();
      await check;
      await page.waitForTimeout(500);
    };
    await button(page, "Settings").click();
    await button(page, "Secure my zoo").click();
    await submit(page, { login: "upgraded", new_password: PASSWORD });
    expect(await download(page, "Save it as a file")).toContain(`${proxy.url}/zoo/\n`);

    // As with two processes of different releases: the check meets the new one, and the reload the old one.
    proxy.release = () => "?2";
    await reconnect();
    proxy.release = () => "";
    expect(loads).toBe(0);
    await Promise.all([page.waitForEvent("load"), button(page, "I have kept it").click()]);
    await isIn(page, "Upgraded");
    proxy.release = () => "?2";
    await reconnect();
    expect(loads).toBe(1);
  });

  it("shows the admin page under a proxy's path, and reloads it for a new release with its query", async () => {
    const proxy = await startProxy({ "/zoo": server });
    const page = await openPage(`${proxy.url}/zoo/admin#query`, DEVICE);
    await submit(page, { token: ADMIN_TOKEN });
    const query = page.getByLabel("One read-only SQL statement");
    await query.fill("select 'half written");
    proxy.release = () => "?2";
    await Promise.all([page.waitForEvent("load"), button(page, "Refresh").click()]);
    expect(await query.inputValue()).toBe("select 'half written");
    expect(proxy.strays).toEqual([]);
  });
});
