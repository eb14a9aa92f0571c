import { PNG } from "pngjs";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { newBrowser } from "../../../server/test/support/push-service.ts";
import { startServer } from "../../../server/test/support/server.ts";
import { anyDatabase } from "../../../server/test/support/storage.ts";
import { findFirefox, launchFirefox } from "../../../tools/staging/firefox.ts";
import { button, hasChromium, OFFLINE_AT_TIMES, openPage, PHONE } from "./player.ts";
import { startProxy } from "./proxy.ts";
import { expectUsable } from "./usable.ts";

const DEVICE = { ...OFFLINE_AT_TIMES, ...PHONE, reducedMotion: "reduce", hasServiceWorker: true };

let server;
beforeAll(async () => {
  server = await startServer({ ...(await anyDatabase()), TIME_SCALE: "0.01" });
});

/** Runs in the page, in place of the browser's own dealings with its push service. */
function fakePushService({ endpoint, keys }) {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => true };
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
}

/** Runs in the service worker. Gives the notice that a push shows, and taps it. */
async function pushAndTap(message) {
  let shown;
  registration.showNotification = async (title, options) => {
    shown = { title, ...options };
  };
  // Only a real tap may focus a window.
  const waitUntil = (work) => work.catch(() => {});
  dispatchEvent(Object.assign(new PushEvent("push", { data: JSON.stringify(message) }), { waitUntil }));
  dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), { waitUntil, notification: { close() {} } }));
  return shown;
}

/** Runs in the page. */
async function cachedPaths() {
  const pathsIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  return Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) => [name, await pathsIn(name)])));
}

describe.skipIf(!hasChromium)("the app, under a proxy's path", () => {
  it("has icons, opens offline, comes back to the release now served, and takes push notices", async () => {
    const proxy = await startProxy({ "/zoo": server });
    const [address, owner, { request }] = [`${proxy.url}/zoo/`, await server.signUp("Pocket"), newBrowser()];
    const page = await openPage(`${address}manifest.webmanifest`, DEVICE);
    const manifest = await (await fetch(page.url())).json();
    for (const { src, sizes } of manifest.icons) {
      const { width, height } = PNG.sync.read(Buffer.from(await (await fetch(address + src)).arrayBuffer()));
      expect(`${width}x${height}`).toBe(sizes);
    }

    const [older, neighbours] = [`builazoo ${address} older`, `builazoo ${address}next-door/ older`];
    await page.evaluate(
      ([guest, ...names]) => {
        localStorage.setItem("builazoo.guest/zoo", guest);
        return Promise.all(names.map((name) => caches.open(name)));
      },
      [JSON.stringify({ token: owner.token, zoo_id: owner.zooId }), older, neighbours],
    );
    await page.addInitScript(fakePushService, request);
    await page.route("**/api/push/key", (route) => route.fulfill({ json: { public_key: request.keys.p256dh } }));
    await page.goto(new URL(manifest.start_url, address).href);
    await page.getByRole("navigation").waitFor();
    expect(page.context().serviceWorkers()).toEqual([]);

    const subscriptions = async () => (await owner.ask("/api/account/export")).body.push_subscriptions;
    const answerTo = (text) =>
      page.waitForResponse((answer) => `${answer.request().method()} ${answer.request().postData()}`.includes(text));
    await button(page, "Réglages").click();
    await Promise.all([answerTo("PUT"), page.getByLabel("Me prévenir").check()]);
    expect(await subscriptions()).toMatchObject([{ endpoint: request.endpoint, language: "fr" }]);
    const message = { title: "Adjugé", body: "<b>Nala</b>", lang: "fr" };
    expect(await page.context().serviceWorkers()[0].evaluate(pushAndTap, message)).toMatchObject(message);
    await page.getByRole("region", { name: "Nouvelles" }).waitFor();

    proxy.isDown = true;
    await page.goto(`${address}?news`);
    await page.getByRole("heading", { name: "Vous êtes hors ligne" }).waitFor();
    await expectUsable(page, "the offline page");
    await expect((await page.context().newPage()).goto(`${address}admin`)).rejects.toThrow("net::ERR");
    proxy.release = () => "?2";
    proxy.isDown = false;
    await page.getByRole("region", { name: "Nouvelles" }).waitFor();
    expect(await page.locator("script[src]").getAttribute("src")).toMatch(/\?2$/);

    const { [neighbours]: spared, ...own } = await page.evaluate(cachedPaths);
    expect([spared, Object.keys(own).length]).toEqual([[], 1]);
    const [paths] = Object.values(own);
    expect(paths.filter((path) => !path.startsWith("/zoo/assets/"))).toEqual(["/zoo/"]);
    expect(paths).toContainEqual(expect.stringContaining("/stage-"));

    await button(page, "Réglages").click();
    await Promise.all([answerTo('"en"'), button(page, "English").click()]);
    expect(await subscriptions()).toMatchObject([{ language: "en" }]);
    await Promise.all([answerTo("DELETE"), page.getByLabel("Notify me").uncheck()]);
    expect(await subscriptions()).toEqual([]);
  });
});

describe.skipIf(!findFirefox())("in Firefox", () => {
  it("a newcomer opens a zoo, sees it drawn, and buys an egg", async () => {
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 640, height: 600 });
    const faults = [];
    page.on("pageerror", (fault) => faults.push(fault.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));

    await page.goto(server.url);
    await page.locator("#zoo-name").fill("Red pandas");
    await page.keyboard.press("Enter");
    await page.waitForSelector("nav");
    const colorsInMiddle = async () => {
      const shot = await page.screenshot({ clip: { x: 220, y: 200, width: 200, height: 120 } });
      const { data } = PNG.sync.read(Buffer.from(shot));
      return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
    };
    await expect.poll(colorsInMiddle).toBeGreaterThan(30);

    const owner = server.playAs(JSON.parse(await page.evaluate(() => localStorage.getItem("builazoo.guest"))));
    const { animals } = await owner.zoo();
    for (const label of ["nav ::-p-text(Animals)", ".tabs ::-p-text(Lab)", ".sheet button ::-p-text(Buy)"])
      await page.locator(label).click();
    await expect.poll(async () => (await owner.zoo()).animals).toHaveLength(animals.length + 1);
    expect(faults).toEqual([]);
  });
});
