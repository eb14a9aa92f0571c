import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { ROUTES } from "../../src/http/api.ts";
import { cookieJar } from "../support/cookie-jar.ts";
import { hasPostgres } from "../support/storage.ts";
import { NEW_PASSWORD, outcomeOf, PASSWORD, servedAccounts } from "./served-accounts.ts";

describe.skipIf(!hasPostgres)("an account in a browser's cookie", () => {
  const { server, newOwner, recover, remove, reset } = servedAccounts();
  const NONE = { session: null, ended: null };

  it("is put there by opening, signing in, recovering, or showing a token that came with none", async () => {
    const owner = await newOwner();
    const { login, recovery_code } = owner;
    for (const [path, body] of [
      ["/api/guests", { name: "Fresh" }],
      ["/api/sessions", { login, password: PASSWORD }],
      ["/api/recoveries", { login, recovery_code, new_password: PASSWORD }],
    ]) {
      const browser = cookieJar(server);
      expect(await browser.resume()).toEqual(NONE);
      const { token, zoo_id } = (await browser.call(path, { body })).body;
      expect((await browser.resume()).session, path).toEqual({ token, zoo_id, login: body.login ?? null });
    }
    const [browser, guest] = [cookieJar(server), await server.signUp()];
    await browser.resume(guest);
    expect((await browser.resume()).session.token).toBe(guest.token);
    expect((await browser.resume({ token: "of another world", zooId: randomUUID() })).session.token).toBe(guest.token);
  });

  it.each([
    ["http://192.0.2.9:2567", "Path=/api; HttpOnly; SameSite=Strict"],
    ["https://zoo.example/class/b", "Path=/class/b/api; HttpOnly; Secure; SameSite=Strict"],
    ["https://zoo.example/a;Domain=example", "Path=/api; HttpOnly; SameSite=Strict"],
  ])("is renewed for 400 days at each visit to %s", async (page, attributes) => {
    const browser = cookieJar(server, page);
    await browser.call("/api/guests", { body: { name: "Fresh" } });
    const { headers } = await browser.call("/api/sessions/resume", { body: {} });
    expect(headers.getSetCookie().map((line) => line.replace(/^.*?; /, ""))).toEqual([
      `Max-Age=34560000; ${attributes}`,
    ]);
  });

  it("is kept apart from that of a copy of the world at another port", async () => {
    const cookies = new Map();
    const pages = ["http://zoo.example:1", "http://zoo.example:2"].map((page) => cookieJar(server, page, cookies));
    const guests = [await server.signUp(), await server.signUp()];
    for (const index of [0, 1]) await pages[index].resume(guests[index]);
    for (const index of [0, 1]) expect((await pages[index].resume()).session.token).toBe(guests[index].token);
  });

  it("opens no other route, and nothing to another site", async () => {
    const browser = cookieJar(server);
    await browser.resume(await server.signUp());
    for (const { url, method } of ROUTES.filter(({ access }) => access === "player")) {
      expect(await outcomeOf(browser.call(`/api${url}`, { method: method.toUpperCase() })), url).toBe("unauthorized");
    }
    const resume = (headers) => browser.call("/api/sessions/resume", { body: {}, headers });
    expect(await outcomeOf(resume({ "Content-Type": "text/plain" }))).toBe("invalid_request");
    for (const site of ["same-site", "cross-site"]) {
      const { body, headers } = await resume({ "Sec-Fetch-Site": site, Origin: "https://other.example" });
      expect(body).toEqual(NONE);
      expect(headers.has("Access-Control-Allow-Origin")).toBe(false);
    }
  });

  it.each(["/api/sessions/current", "/api/sessions", "/api/account"])("is cleared by DELETE %s", async (path) => {
    const [browser, owner] = [cookieJar(server), await newOwner()];
    await browser.resume(owner);
    await browser.call(path, { token: owner.token, method: "DELETE", body: { password: PASSWORD } });
    expect(await browser.resume()).toEqual(NONE);
  });

  it("tells why its token no longer works, as things now stand", async () => {
    const [browser, guest] = [cookieJar(server), await server.signUp()];
    await browser.resume(guest);
    const { login, recovery_code } = await reset(guest);
    expect(await browser.resume()).toEqual({ session: null, ended: "reset" });
    const elsewhere = (await recover(login, recovery_code)).body;
    expect((await browser.resume(guest)).ended).toBe("signed_out");
    await remove(elsewhere, "/api/account", { password: NEW_PASSWORD });
    expect((await browser.resume()).ended).toBe("deleted");
    expect(await browser.resume()).toEqual(NONE);

    for (const zooId of [randomUUID(), (await server.signUp()).zooId]) {
      expect((await browser.resume({ token: "never given", zooId })).ended).toBe("unknown");
    }
  });
});
