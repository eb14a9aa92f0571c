import type { Ending, Recovered, RecoveryRequest, SignInRequest } from "@builazoo/shared/protocol/accounts";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { eq } from "drizzle-orm";
import type { Database, Sql } from "../db/database.ts";
import { accounts, zoos } from "../db/schema.ts";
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

/** For a token that is not known. It goes by the zoo's present state, which says what the player can do about it. */
export async function whyEnded(db: Sql, zooId: string): Promise<Ending> {
  const [zoo] = await db
    .select({ status: zoos.status, login: accounts.login, passwordHash: accounts.passwordHash })
    .from(zoos)
    .innerJoin(accounts, eq(accounts.id, zoos.ownerId))
    .where(eq(zoos.id, zooId));
  if (zoo?.status === "deleted") return "deleted";
  if (!zoo?.login) return "unknown";
  return zoo.passwordHash === null ? "reset" : "signed_out";
}

async function openSession(tx: Sql, { id, zooId }: Account): Promise<Guest> {
  return { token: await issueToken(tx, id), zoo_id: zooId };
}
