import type { Recovered, RecoveryRequest, SignInRequest } from "@builazoo/shared/protocol/accounts";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Guest } from "@builazoo/shared/protocol/requests";
import type { Database, Sql } from "../db/database.ts";
import { hashPassword, isPasswordOf } from "./passwords.ts";
import { type Account, accountOfLogin, changeAccount, securedAccountOf, withProven } from "./records.ts";
import { hashOfCode, issueRecoveryCode } from "./recovery.ts";
import { issueToken, revokeToken, revokeTokens } from "./tokens.ts";

export async function signIn(db: Database, { login, password }: SignInRequest): Promise<Guest> {
  const account = await accountOfLogin(db.sql, login);
  const isRight = await isPasswordOf(account?.passwordHash, password);
  if (!account || !isRight) throw new RefusalError(refuse("wrong_credentials"));
  return withProven(db, account, "passwordHash", (tx) => openSession(tx, account));
}

/** Spends the code on a new password and a new code, and ends every earlier session. */
export async function recover(db: Database, request: RecoveryRequest): Promise<Recovered> {
  const { login, recovery_code, new_password } = request;
  const given = hashOfCode(recovery_code);
  const account = await accountOfLogin(db.sql, login);
  if (account?.recoveryHash !== given) throw new RefusalError(refuse("wrong_credentials"));

  const passwordHash = await hashPassword(new_password);
  return withProven(db, account, "recoveryHash", async (tx) => {
    await changeAccount(tx, account, { passwordHash });
    await revokeTokens(tx, account.id);
    return { ...(await openSession(tx, account)), login, recovery_code: await issueRecoveryCode(tx, account) };
  });
}

/** Of one token, or else of all. A guest is refused, since its token is its only way in. */
export async function signOut(db: Sql, zooId: string, token?: string): Promise<void> {
  const account = await securedAccountOf(db, zooId);
  await (token === undefined ? revokeTokens(db, account.id) : revokeToken(db, token));
}

async function openSession(tx: Sql, { id, zooId }: Account): Promise<Guest> {
  return { token: await issueToken(tx, id), zoo_id: zooId };
}
