import { randomInt } from "node:crypto";
import type { SpareKey } from "@builazoo/shared/protocol/accounts";
import type { Sql } from "../db/database.ts";
import { type Account, changeAccount, lockAccount } from "./records.ts";
import { hashOf, revokeTokens } from "./tokens.ts";

/** Crockford's base 32, which has no two signs that look alike. */
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP_LENGTH = 4;
/** 100 random bits, so a fast hash is as safe as a slow one. */
const GROUPS = 5;

/** It replaces the last one. Only its hash is kept. */
export async function issueRecoveryCode(tx: Sql, account: Account): Promise<string> {
  const code = Array.from({ length: GROUPS }, randomGroup).join("-");
  await changeAccount(tx, account, { recoveryHash: hashOfCode(code) });
  return code;
}

/** The same however the code was copied out: in either case, with any spacing, with an O for a 0 or an I for a 1. */
export function hashOfCode(code: string): string {
  const signs = code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
  return hashOf(signs.replaceAll("O", "0").replace(/[IL]/g, "1"));
}

/**
 * For a player who has lost every way in: the code that it gives is then the only one. It refuses a bot and a deleted
 * zoo with `unknown_zoo`. After the commit, the caller closes the zoo's sockets.
 */
export async function resetLogin(tx: Sql, zooId: string): Promise<SpareKey> {
  const account = await lockAccount(tx, zooId);
  const login = account.login ?? `zoo-${randomGroup()}-${randomGroup()}`.toLowerCase();
  await changeAccount(tx, account, { login, passwordHash: null });
  await revokeTokens(tx, account.id);
  return { login, recovery_code: await issueRecoveryCode(tx, account) };
}

function randomGroup(): string {
  return Array.from({ length: GROUP_LENGTH }, () => SIGNS.charAt(randomInt(SIGNS.length))).join("");
}
