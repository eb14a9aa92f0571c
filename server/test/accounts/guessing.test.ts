import { expect, it } from "vitest";
import { limitGuesses } from "../../src/accounts/guessing.ts";
import { createLimits } from "../../src/accounts/limits.ts";
import { hashPassword, isPasswordOf, MOST_WAITING_HASHES } from "../../src/accounts/passwords.ts";

it("lets an owner in ahead of a caller who sends more guesses at once than can wait to be hashed", async () => {
  const limits = createLimits(1);
  const hash = await hashPassword("the right one", { ln: 4, r: 8, p: 1 });
  const checked = [];
  const attempt = (caller, secret, password) =>
    limitGuesses(limits, { caller, secret }, async () => checked.push(await isPasswordOf(hash, password)));

  const guesses = Array.from({ length: 2 * MOST_WAITING_HASHES }, (_, login) => attempt("guesser", login, "a guess"));
  await Promise.all([...guesses, attempt("owner", "own login", "the right one")]);
  expect(checked.indexOf(true)).toBe(1);
});
