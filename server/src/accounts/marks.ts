import { createHmac } from "node:crypto";
import type { Account } from "./records.ts";
import { hashOf, isSameToken } from "./tokens.ts";

// A mark shows that a browser has been in an account under its present password. It opens nothing: it gives that
// browser tries of its own at signing in, which a guesser on the same network cannot use up.

const ID_LENGTH = 16;
const SIGNATURE_LENGTH = 22;
/** For a computer that a family or a class shares. */
const MOST_MARKS = 10;

export function findMark(marks: readonly string[], account: Account | undefined): string | undefined {
  const key = account?.passwordHash;
  if (!key) return undefined;
  return marks.slice(0, MOST_MARKS).find((mark) => isSameToken(mark, signed(mark.slice(0, ID_LENGTH), key)));
}

/** Puts this account's first. A token always gives the same mark, so that its holder cannot collect them. */
export function withMark(marks: readonly string[], account: Account, token: string): readonly string[] {
  if (!account.passwordHash) return marks;
  const mark = findMark(marks, account) ?? signed(hashOf(`mark ${token}`).slice(0, ID_LENGTH), account.passwordHash);
  return [mark, ...marks.filter((other) => other !== mark)].slice(0, MOST_MARKS);
}

export function withoutMark(marks: readonly string[], account: Account): readonly string[] {
  const mark = findMark(marks, account);
  return marks.filter((other) => other !== mark);
}

function signed(id: string, key: string): string {
  return id + createHmac("sha256", key).update(id).digest("base64url").slice(0, SIGNATURE_LENGTH);
}
