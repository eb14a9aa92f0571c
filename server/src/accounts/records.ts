import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, eq, getTableColumns, ne, type SQL } from "drizzle-orm";
import type { Database, Sql } from "../db/database.ts";
import { accounts, zoos } from "../db/schema.ts";

export type Account = Readonly<typeof accounts.$inferSelect & { zooId: string }>;
export type SecuredAccount = Account & { readonly login: string };

export function accountOfLogin(db: Sql, login: string): Promise<Account | undefined> {
  return findAccount(db, eq(accounts.login, login));
}

/** Refuses a bot and a deleted zoo. */
export async function accountOfZoo(db: Sql, zooId: string): Promise<Account> {
  const account = await findAccount(db, eq(zoos.id, zooId));
  if (!account) throw new RefusalError(refuse("unknown_zoo", "No player has that zoo."));
  return account;
}

export async function securedAccountOf(db: Sql, zooId: string): Promise<SecuredAccount> {
  const { login, ...account } = await accountOfZoo(db, zooId);
  if (login === null) throw new RefusalError(refuse("invalid_request", "Secure this zoo with a login first."));
  return { ...account, login };
}

/** It reads afresh once it has the lock, so as to see a deletion that it waited for. */
export async function lockAccount(tx: Sql, zooId: string): Promise<Account> {
  const owner = tx.select({ id: zoos.ownerId }).from(zoos).where(eq(zoos.id, zooId));
  await tx.select({ id: accounts.id }).from(accounts).where(eq(accounts.id, owner)).for("no key update");
  return accountOfZoo(tx, zooId);
}

/** A secret is checked outside any transaction, which is slow. This runs `work` only if it is still the account's. */
export function withProven<Result>(
  db: Database,
  proven: Account,
  secret: "passwordHash" | "recoveryHash",
  work: (tx: Sql) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    const account = await lockAccount(tx, proven.zooId);
    if (account[secret] !== proven[secret]) throw new RefusalError(refuse("wrong_credentials"));
    return work(tx);
  });
}

export async function changeAccount(
  tx: Sql,
  { id }: Account,
  changes: Partial<Pick<Account, "login" | "passwordHash" | "recoveryHash">>,
): Promise<void> {
  await tx.update(accounts).set(changes).where(eq(accounts.id, id));
}

async function findAccount(db: Sql, condition: SQL): Promise<Account | undefined> {
  const [account] = await db
    .select({ ...getTableColumns(accounts), zooId: zoos.id })
    .from(accounts)
    .innerJoin(zoos, eq(zoos.ownerId, accounts.id))
    .where(and(condition, eq(zoos.isBot, false), ne(zoos.status, "deleted")));
  return account;
}
