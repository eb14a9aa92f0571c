import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { hashPassword } from "../../src/accounts/passwords.ts";
import { accountOfZoo, changeAccount } from "../../src/accounts/records.ts";
import { issueRecoveryCode, resetLogin } from "../../src/accounts/recovery.ts";
import { banZoo } from "../../src/admin/actions.ts";
import { openDatabase } from "../../src/db/open.ts";
import { ROUTES } from "../../src/http/api.ts";
import { cookieJar } from "../support/cookie-jar.ts";
import { startServer } from "../support/server.ts";
import { atTheEnd, hasPostgres, migratedPostgres, queryPostgres } from "../support/storage.ts";

const PASSWORD = "correct horse";
const NEW_PASSWORD = "battery staple";

describe.skipIf(!hasPostgres)("an account", () => {
  let server;
  let db;
  let rows;
  let logins = 0;

  beforeAll(async () => {
    const location = await migratedPostgres();
    server = await startServer({ ...location, BOTS: "1", TIME_SCALE: "0.01", TRUST_PROXY: "1" });
    db = await openDatabase(location);
    atTheEnd(() => db.close());
    rows = (text, ...values) => queryPostgres(location.DATABASE_URL, text, values);
  });

  const outcomeOf = async (answer) => (await answer).body.code ?? (await answer).status;
  const secure = (player, login, new_password = PASSWORD) => player.ask("/api/account/login", { login, new_password });
  const signIn = (login, password = PASSWORD, headers = {}) =>
    server.call("/api/sessions", { headers, body: { login, password } });
  const recover = (login, recovery_code, headers) =>
    server.call("/api/recoveries", { headers, body: { login, recovery_code, new_password: NEW_PASSWORD } });
  const remove = ({ token }, path, body) => server.call(path, { token, body, method: "DELETE" });
  const standingOf = (...players) => Promise.all(players.map((player) => outcomeOf(player.ask("/api/account"))));
  const otherDevice = async ({ login }) => server.playAs((await signIn(login)).body);
  const reset = ({ zooId }) => db.transaction((tx) => resetLogin(tx, zooId));
  const OWNER = "id = (select owner_id from zoos where id = $1)";

  /** Its password is under a cheap hash, to save time. */
  async function newOwner() {
    const [player, login] = [await server.signUp(), `keeper${++logins}`];
    const account = await accountOfZoo(db.sql, player.zooId);
    await changeAccount(db.sql, account, { login, passwordHash: await hashPassword(PASSWORD, { ln: 4, r: 8, p: 1 }) });
    return { ...player, login, recovery_code: await issueRecoveryCode(db.sql, account) };
  }

  it("is opened on another device by its login in any case, and its password however it is composed", async () => {
    const player = await server.signUp();
    expect((await player.ask("/api/account")).body).toMatchObject({ login: null, zoo_id: player.zooId });
    const { body } = await secure(player, " Zoé ", "crème brûlée".normalize("NFC"));
    expect(body).toEqual({ login: "zoé", recovery_code: expect.stringMatching(/^\w{4}(-\w{4}){4}$/) });

    const session = await signIn("ZOÉ".normalize("NFD"), "crème brûlée".normalize("NFD"));
    expect(session).toMatchObject({ status: 201, body: { zoo_id: player.zooId } });
    expect((await server.playAs(session.body).ask("/api/account")).body.sessions).toHaveLength(2);

    const [wrong, unknown] = [await signIn("zoé", "creme brulee"), await signIn("nobody")];
    expect(wrong).toMatchObject({ status: 401, body: { code: "wrong_credentials" } });
    expect(unknown.body).toEqual(wrong.body);
  });

  it("names the field that will not do", async () => {
    const player = await server.signUp();
    for (const login of ["ab", "a".repeat(65), "two words", "nul\0", "<b>bold</b>", 7]) {
      expect((await secure(player, login)).body.message).toMatch(/^login: /);
    }
    for (const password of ["seven77", "a".repeat(129), null]) {
      expect((await secure(player, "fine", password)).body.message).toMatch(/^new_password: /);
    }
  });

  it("has one login, which no other has, and which a repeated request leaves as it is", async () => {
    const players = [await server.signUp(), await server.signUp()];
    const outcomes = await Promise.all(players.map((player) => outcomeOf(secure(player, "coveted"))));
    expect(outcomes.toSorted()).toEqual([200, "login_taken"]);

    const owner = players[outcomes.indexOf(200)];
    expect(await outcomeOf(secure(owner, "another"))).toBe("invalid_request");
    expect(await outcomeOf(secure(owner, "coveted", NEW_PASSWORD))).toBe("wrong_credentials");
    expect((await secure(owner, "coveted")).body).toHaveProperty("recovery_code");
  });

  it("is recovered once by its code, however it was copied out, which ends every session", async () => {
    const owner = await newOwner();
    const room = await owner.join();
    const sloppy = ` ${owner.recovery_code.toLowerCase().replaceAll("-", "  ").replaceAll("0", "o").replaceAll("1", "l")}`;
    const answers = await Promise.all(
      ["203.0.113.1", "203.0.113.2"].map((address) => recover(owner.login, sloppy, { "X-Forwarded-For": address })),
    );
    expect((await Promise.all(answers.map(outcomeOf))).toSorted()).toEqual([201, "wrong_credentials"]);

    const { body } = answers.find(({ status }) => status === 201);
    await room.closed;
    expect(await standingOf(owner, server.playAs(body))).toEqual(["unauthorized", 200]);
    expect(await outcomeOf(signIn(owner.login))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, body.recovery_code))).toBe(201);
  });

  it("needs its password for a new password, which signs the other devices out, and for a new code", async () => {
    const owner = await newOwner();
    const other = await otherDevice(owner);
    const room = await other.join();
    const change = (password) => owner.ask("/api/account/password", { password, new_password: NEW_PASSWORD });
    const renew = (password) => owner.ask("/api/account/recovery-code", { password });

    expect([await outcomeOf(change("a guess")), await outcomeOf(change(PASSWORD))]).toEqual(["wrong_credentials", 200]);
    await room.closed;
    expect(await standingOf(owner, other)).toEqual([200, "unauthorized"]);

    expect(await outcomeOf(renew(PASSWORD))).toBe("wrong_credentials");
    const { recovery_code } = (await renew(NEW_PASSWORD)).body;
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, recovery_code))).toBe(201);
  });

  it("signs out of one device, or of all, unless it is a guest's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    const [phone, tablet] = [await otherDevice(owner), await otherDevice(owner)];
    const ownRoom = await owner.join();
    await remove(owner, "/api/sessions/current");
    await ownRoom.closed;
    expect(await standingOf(owner, phone, tablet)).toEqual(["unauthorized", 200, 200]);

    const rooms = [await phone.join(), await tablet.join({ room: "world" })];
    await remove(phone, "/api/sessions");
    await Promise.all(rooms.map(({ closed }) => closed));
    for (const path of ["/api/sessions/current", "/api/sessions"]) {
      expect((await remove(guest, path)).body.message).toBe("Secure this zoo with a login first.");
    }
    expect(await standingOf(phone, tablet, guest)).toEqual(["unauthorized", "unauthorized", 200]);
  });

  describe("that someone guesses at", () => {
    const from = (address) => ({ "X-Forwarded-For": address });
    const tries = async (count, attempt) =>
      new Set(await Promise.all(Array.from({ length: count }, (_, index) => outcomeOf(attempt(index)))));
    const WRONG = new Set(["wrong_credentials"]);

    it("stops the guesser after 10 tries at either secret, and lets its owner in from elsewhere", async () => {
      const owner = await newOwner();
      const [guesser, home] = [from("192.0.2.1"), from("192.0.2.2")];
      expect(await tries(10, () => signIn(owner.login, "a guess", guesser))).toEqual(WRONG);
      expect(await outcomeOf(signIn(owner.login, PASSWORD, guesser))).toBe("too_many_attempts");
      for (let count = 0; count < 11; count++) expect(await outcomeOf(signIn(owner.login, PASSWORD, home))).toBe(201);

      expect(await tries(10, () => recover(owner.login, "a guess", guesser))).toEqual(WRONG);
      const refused = await recover(owner.login.toUpperCase(), owner.recovery_code, guesser);
      expect(refused).toMatchObject({ status: 429, body: { code: "too_many_attempts" } });
      expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
      expect(await outcomeOf(recover(owner.login, owner.recovery_code, home))).toBe(201);
    });

    it("leaves each address 2 tries once many have tried, which is enough for its owner", async () => {
      const owner = await newOwner();
      expect(await tries(30, (index) => signIn(owner.login, "a guess", from(`198.51.100.${index}`)))).toEqual(WRONG);
      const inTurn = async (address, passwords) => {
        const outcomes = [];
        for (const password of passwords) outcomes.push(await outcomeOf(signIn(owner.login, password, from(address))));
        return outcomes;
      };
      expect((await inTurn("198.51.100.98", ["one", "two", PASSWORD])).at(-1)).toBe("too_many_attempts");
      expect(await inTurn("198.51.100.99", ["a slip", PASSWORD])).toEqual(["wrong_credentials", 201]);
    });

    it("lets in a browser that it was open in, even from the guesser's address", async () => {
      const [owner, classmate] = [await newOwner(), await newOwner()];
      const school = from("192.0.2.3");
      const [own, others] = [cookieJar(server), cookieJar(server)];
      await own.resume(owner);
      await own.call("/api/sessions/current", { token: owner.token, method: "DELETE" });
      await own.resume(classmate);
      await others.resume(classmate);
      const signInWith = (browser) =>
        outcomeOf(browser.call("/api/sessions", { headers: school, body: { login: owner.login, password: PASSWORD } }));

      expect(await tries(10, () => signIn(owner.login, "a guess", school))).toEqual(WRONG);
      expect(await signInWith(others)).toBe("too_many_attempts");
      expect(await tries(89, (index) => recover(`stranger${index}`, "a guess", school))).toEqual(WRONG);
      expect(await outcomeOf(signIn("one-more", PASSWORD, school))).toBe("too_many_attempts");
      expect(await signInWith(own)).toBe(201);

      const guess = { headers: school, body: { login: owner.login, recovery_code: "a guess", new_password: PASSWORD } };
      expect(await tries(10, () => own.call("/api/recoveries", guess))).toEqual(WRONG);
      expect(await outcomeOf(own.call("/api/recoveries", guess))).toBe("too_many_attempts");
    });

    it("stops whoever has one of its tokens, and lets its owner change the password", async () => {
      const owner = await newOwner();
      const borrowed = await otherDevice(owner);
      const erase = (password) => remove(borrowed, "/api/account", { password });
      expect(await tries(10, () => erase("a guess"))).toEqual(WRONG);
      expect(await outcomeOf(erase(PASSWORD))).toBe("too_many_attempts");
      const change = { password: PASSWORD, new_password: NEW_PASSWORD };
      expect(await outcomeOf(owner.ask("/api/account/password", change))).toBe(200);
    });

    it.each([
      ["an IPv6 /64", (index) => `2001:db8:1:2:${index}::${index}`, "2001:db8:1:3::1"],
      ["an address with any port", (index) => `192.0.2.4:${5000 + index}`, "192.0.2.5:5000"],
    ])("counts %s as one guesser", async (_, addressOf, neighbour) => {
      const { login } = await newOwner();
      expect(await tries(10, (index) => signIn(login, "a guess", from(addressOf(index))))).toEqual(WRONG);
      expect(await outcomeOf(signIn(login, PASSWORD, from(addressOf(10))))).toBe("too_many_attempts");
      expect(await outcomeOf(signIn(login, PASSWORD, from(neighbour)))).toBe(201);
    });
  });

  it("cannot play while it is banned, and loses nothing by it", async () => {
    const owner = await newOwner();
    await rows(`update accounts set banned_at = now() where ${OWNER}`, owner.zooId);
    const left = [
      "readAccount",
      "exportData",
      "deleteAccount",
      "signOut",
      "signOutEverywhere",
      "unsubscribeFromPushes",
    ];
    for (const { url, method } of ROUTES.filter(({ access, name }) => access === "player" && !left.includes(name))) {
      const answer = await server.call(`/api${url}`, { token: owner.token, method: method.toUpperCase() });
      expect(answer, url).toMatchObject({ status: 403, body: { code: "banned" } });
    }
    expect(await outcomeOf(signIn(owner.login, "a guess"))).toBe("wrong_credentials");
    expect(await outcomeOf((await otherDevice(owner)).ask("/api/zoo"))).toBe("banned");

    await rows(`update accounts set banned_at = null where ${OWNER}`, owner.zooId);
    expect(await outcomeOf(owner.ask("/api/zoo"))).toBe(200);
  });

  it("is recovered, exported and deleted on a new device while it is banned", async () => {
    const owner = await newOwner();
    await db.transaction((tx) => banZoo(tx, { zooId: owner.zooId, tick: 0 }, {}));
    const device = server.playAs((await recover(owner.login, owner.recovery_code)).body);
    expect((await device.ask("/api/account/export")).body.zoo.animals).toHaveLength(2);
    expect(await outcomeOf(server.call(`/api/zoos/${owner.zooId}`))).toBe("unknown_zoo");
    expect(await outcomeOf(remove(device, "/api/account", { password: NEW_PASSWORD }))).toBe(200);
    expect(await rows("select status from zoos where id = $1", owner.zooId)).toEqual([{ status: "deleted" }]);
  });

  it("needs its password to be deleted, unless it is a guest's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    expect(await outcomeOf(remove(owner, "/api/account"))).toBe("password_needed");
    expect(await outcomeOf(remove(owner, "/api/account", {}))).toBe("password_needed");
    expect(await outcomeOf(remove(owner, "/api/account", { password: "a guess" }))).toBe("wrong_credentials");
    expect(await outcomeOf(remove(guest, "/api/account"))).toBe(200);
    expect(await standingOf(owner, guest)).toEqual([200, "unauthorized"]);
  });

  describe("in a browser's cookie", () => {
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
      expect((await browser.resume({ token: "of another world", zooId: randomUUID() })).session.token).toBe(
        guest.token,
      );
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

  it("leaves no login and no hash when it is deleted, and the books whole", async () => {
    const owner = await newOwner();
    await remove(owner, "/api/account", { password: PASSWORD });
    const left = await rows(`select login, password_hash, recovery_hash from accounts where ${OWNER}`, owner.zooId);
    expect(left).toEqual([{ login: null, password_hash: null, recovery_hash: null }]);
    expect(await outcomeOf(secure(await server.signUp(), owner.login))).toBe(200);
    expect(await rows("select * from dashboard.violations")).toEqual([]);
    await expect(reset(owner)).rejects.toMatchObject({ refusal: { code: "unknown_zoo" } });
  });

  it("is reset by the host to a code that is the only way in, unless it is a bot's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    expect((await reset(owner)).login).toBe(owner.login);
    const { login, recovery_code } = await reset(guest);
    expect(await standingOf(owner, guest)).toEqual(["unauthorized", "unauthorized"]);
    expect(await outcomeOf(signIn(owner.login))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect((await recover(login, recovery_code)).body.zoo_id).toBe(guest.zooId);

    const [{ zoo_id }] = await rows("select zoo_id from bots");
    await expect(reset({ zooId: zoo_id })).rejects.toMatchObject({ refusal: { code: "unknown_zoo" } });
  });

  it("is exported with its own history, and no secret", async () => {
    const [seller, buyer] = [await newOwner(), await server.signUp()];
    const { offer_id, animal_id, price } = await seller.sell(10);
    await buyer.send({ type: "buy_offer", offer_id, price });
    await buyer.send({ type: "post_wanted", species: "lion", price: 12 });
    const exportOf = async (player) => (await player.ask("/api/account/export")).body;
    const [sold, bought] = [await exportOf(seller), await exportOf(buyer)];

    expect(sold).toMatchObject({
      account: { login: seller.login },
      offers: [{ offer_id, status: "sold" }],
      wanted: [],
    });
    expect(bought).toMatchObject({ zoo: { id: buyer.zooId }, offers: [], wanted: [{ species: "lion", price: 12 }] });
    expect(sold.animals.map(({ whereabouts }) => whereabouts).sort()).toEqual(["sold", "zoo"]);
    expect(bought.animals).toContainEqual(expect.objectContaining({ animal_id, whereabouts: "truck" }));
    for (const { trades, ledger, zoo } of [sold, bought]) {
      expect(trades).toMatchObject([{ offer_id, price, seller_zoo_id: seller.zooId, buyer_zoo_id: buyer.zooId }]);
      expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(zoo.coins);
    }
    expect(JSON.stringify(sold)).not.toMatch(/scrypt|hash|[0-9a-f]{64}/);

    const repeats = [1, 2, 3].map(() => outcomeOf(seller.ask("/api/account/export")));
    expect((await Promise.all(repeats)).toSorted()).toEqual([200, 200, "too_frequent"]);
  });

  it("needs no invite code in a world that has none, and ignores one", async () => {
    expect((await server.call("/api/admission")).body).toEqual({ needs_invite: false });
    expect(await outcomeOf(server.call("/api/guests", { body: { name: "Open", invite: "stale" } }))).toBe(201);
  });
});
