import { describe, expect, it } from "vitest";
import { cookieJar } from "../support/cookie-jar.ts";
import { hasPostgres } from "../support/storage.ts";
import { NEW_PASSWORD, outcomeOf, PASSWORD, servedAccounts } from "./served-accounts.ts";

describe.skipIf(!hasPostgres)("an account that someone guesses at", () => {
  const { server, newOwner, signIn, recover, remove, otherDevice } = servedAccounts();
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
