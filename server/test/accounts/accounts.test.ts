import { beforeAll, describe, expect, it } from "vitest";
import { hashPassword } from "../../src/accounts/passwords.ts";
import { accountOfZoo, changeAccount } from "../../src/accounts/records.ts";
import { issueRecoveryCode, resetLogin } from "../../src/accounts/recovery.ts";
import { openDatabase } from "../../src/db/open.ts";
import { ROUTES } from "../../src/http/api.ts";
import { startServer } from "../support/server.ts";
import { atTheEnd, hasPostgres, queryPostgres, realPostgres } from "../support/storage.ts";

const PASSWORD = "correct horse";
const NEW_PASSWORD = "battery staple";

describe.skipIf(!hasPostgres)("an account", () => {
  let server;
  let db;
  let rows;
  let logins = 0;

  beforeAll(async () => {
    const location = await realPostgres();
    server = await startServer({ ...location, BOTS: "1", TIME_SCALE: "0.01", TRUST_PROXY: "1" });
    db = await openDatabase(location);
    atTheEnd(() => db.close());
    rows = (text, ...values) => queryPostgres(location.DATABASE_URL, text, values);
  });

  const outcomeOf = async (answer) => (await answer).body.code ?? (await answer).status;
  const secure = (player, login, new_password = PASSWORD) => player.ask("/api/account/login", { login, new_password });
  const signIn = (login, password = PASSWORD) => server.call("/api/sessions", { body: { login, password } });
  const recover = (login, recovery_code, headers) =>
    server.call("/api/recoveries", { headers, body: { login, recovery_code, new_password: NEW_PASSWORD } });
  const remove = ({ token }, path) => server.call(path, { token, method: "DELETE" });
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
    const answers = await Promise.all([recover(owner.login, sloppy), recover(owner.login, sloppy)]);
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

  it("is tried 10 times at most from anywhere, and an address tries 100 times at most", async () => {
    const owner = await newOwner();
    const from = (address) => ({ "X-Forwarded-For": `192.0.2.${address}` });
    const tries = async (count, attempt) =>
      new Set(await Promise.all(Array.from({ length: count }, (_, index) => outcomeOf(attempt(index)))));
    const WRONG = new Set(["wrong_credentials"]);

    expect(await tries(10, (index) => recover(owner.login, "a guess", from(index)))).toEqual(WRONG);
    const refused = await recover(owner.login.toUpperCase(), owner.recovery_code, from(10));
    expect(refused).toMatchObject({ status: 429, body: { code: "too_many_attempts" } });
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);

    expect(await tries(10, () => signIn(owner.login, "a guess"))).toEqual(WRONG);
    expect(await outcomeOf(signIn(owner.login))).toBe("too_many_attempts");
    expect(await standingOf(owner)).toEqual([200]);

    expect(await tries(100, (index) => recover(`stranger${index}`, "a guess", from(200)))).toEqual(WRONG);
    const body = { login: "one-more", password: PASSWORD };
    expect(await outcomeOf(server.call("/api/sessions", { body, headers: from(200) }))).toBe("too_many_attempts");
  });

  it("is refused everywhere while it is banned, and loses nothing by it", async () => {
    const owner = await newOwner();
    await rows(`update accounts set banned_at = now() where ${OWNER}`, owner.zooId);
    for (const { url, method } of ROUTES.filter(({ access }) => access === "player")) {
      const answer = await server.call(`/api${url}`, { token: owner.token, method: method.toUpperCase() });
      expect(answer, url).toMatchObject({ status: 403, body: { code: "banned" } });
    }
    expect(await outcomeOf(signIn(owner.login))).toBe("banned");
    expect(await outcomeOf(signIn(owner.login, "a guess"))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("banned");

    await rows(`update accounts set banned_at = null where ${OWNER}`, owner.zooId);
    expect(await standingOf(owner)).toEqual([200]);
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe(201);
  });

  it("leaves no login and no hash when it is deleted, and the books whole", async () => {
    const owner = await newOwner();
    await remove(owner, "/api/account");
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
