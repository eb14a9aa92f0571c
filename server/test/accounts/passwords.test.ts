import { scryptSync } from "node:crypto";
import { describe, expect, it } from "vitest";
import { hashPassword, isPasswordOf, MOST_WAITING_HASHES } from "../../src/accounts/passwords.ts";

const CHEAP = { ln: 4, r: 8, p: 1 };

describe("a password's hash", () => {
  it("is scrypt under the cost and the salt that it states", async () => {
    const [, scheme, cost, salt, key] = (await hashPassword("a long password")).split("$");
    expect([scheme, cost]).toEqual(["scrypt", "ln=15,r=8,p=3"]);
    const options = { N: 32_768, r: 8, p: 3, maxmem: 2 ** 26 };
    expect(scryptSync("a long password", Buffer.from(salt, "base64url"), 32, options).toString("base64url")).toBe(key);
  });

  it("is never the same twice, and stays valid under another cost than today's", async () => {
    const hash = await hashPassword("right", CHEAP);
    expect(await hashPassword("right", CHEAP)).not.toBe(hash);
    expect([await isPasswordOf(hash, "right"), await isPasswordOf(hash, "Right")]).toEqual([true, false]);
  });

  it("waits in a queue of bounded length, even for a login that does not exist", async () => {
    const flood = Array.from({ length: 1 + MOST_WAITING_HASHES }, () => hashPassword("flood", CHEAP));
    for (const late of [hashPassword("late", CHEAP), isPasswordOf(undefined, "late")]) {
      await expect(late).rejects.toMatchObject({ refusal: { code: "too_frequent" }, retryAfterSeconds: 5 });
    }
    await Promise.all(flood);
    expect(await isPasswordOf(undefined, "after")).toBe(false);
  });
});
