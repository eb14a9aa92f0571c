import type { PasswordChange, SecureRequest, SpareKey } from "@builazoo/shared/protocol/accounts";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import pg from "pg";
import type { Database } from "../db/database.ts";
import { hashPassword, isPasswordOf } from "./passwords.ts";
import {
  accountOfZoo,
  changeAccount,
  lockAccount,
  type SecuredAccount,
  securedAccountOf,
  withProven,
} from "./records.ts";
import { issueRecoveryCode } from "./recovery.ts";
import { revokeTokens } from "./tokens.ts";

/** Sent again after a lost answer, it gives another recovery code. */
export async function secureZoo(
  db: Database,
  zooId: string,
  { login, new_password }: SecureRequest,
): Promise<SpareKey> {
  if ((await accountOfZoo(db.sql, zooId)).login === login) return renewRecoveryCode(db, zooId, new_password);
  const passwordHash = await hashPassword(new_password);
  return db.transaction(async (tx) => {
    const account = await lockAccount(tx, zooId);
    if (account.login !== null) throw new RefusalError(refuse("invalid_request", "This zoo has a login already."));
    await changeAccount(tx, account, { login, passwordHash }).catch(refuseTakenLogin);
    return { login, recovery_code: await issueRecoveryCode(tx, account) };
  });
}

/** Ends every session but the one of `token`, since whoever knew the old password may have opened one. */
export async function changePassword(
  db: Database,
  zooId: string,
  token: string,
  change: PasswordChange,
): Promise<void> {
  const account = await checkPassword(db, zooId, change.password);
  const passwordHash = await hashPassword(change.new_password);
  await withProven(db, account, "passwordHash", async (tx) => {
    await changeAccount(tx, account, { passwordHash });
    await revokeTokens(tx, account.id, token);
  });
}

export async function renewRecoveryCode(db: Database, zooId: string, password: string): Promise<SpareKey> {
  const account = await checkPassword(db, zooId, password);
  const recovery_code = await withProven(db, account, "passwordHash", (tx) => issueRecoveryCode(tx, account));
  return { login: account.login, recovery_code };
}

export async function checkPassword(db: Database, zooId: string, password: string): Promise<SecuredAccount> {
  const account = await securedAccountOf(db.sql, zooId);
  if (!(await isPasswordOf(account.passwordHash, password))) throw new RefusalError(refuse("wrong_credentials"));
  return account;
}

function refuseTakenLogin(error: Error): never {
  const isTaken = error.cause instanceof pg.DatabaseError && error.cause.constraint === "accounts_one_per_login";
  throw isTaken ? new RefusalError(refuse("login_taken")) : error;
}
