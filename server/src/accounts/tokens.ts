import { createHash, randomBytes } from "node:crypto";
import { and, eq, isNull, ne, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { parameter, prepared } from "../db/prepared.ts";
import { accounts, tokens, zoos } from "../db/schema.ts";

const TOKEN_BYTES = 32;

/** Only the hash is kept. A token is 256 random bits, so a fast hash is as safe as a slow one. */
export async function issueToken(tx: Sql, accountId: string): Promise<string> {
  const token = randomBytes(TOKEN_BYTES).toString("base64url");
  await tx.insert(tokens).values({ sha256: hashOf(token), accountId });
  return token;
}

export interface TokenHolder {
  readonly zooId: string;
  readonly isBanned: boolean;
}

const holders = prepared("holder_of_token", (db) =>
  db
    .select({ zooId: zoos.id, bannedAt: accounts.bannedAt })
    .from(tokens)
    .innerJoin(accounts, eq(accounts.id, tokens.accountId))
    .innerJoin(zoos, eq(zoos.ownerId, tokens.accountId))
    .where(eq(tokens.sha256, parameter("hash"))),
);

/** Undefined for a token that is not known. */
export async function holderOfToken(db: Sql, token: string): Promise<TokenHolder | undefined> {
  const [holder] = await holders(db).execute({ hash: hashOf(token) });
  return holder && { zooId: holder.zooId, isBanned: holder.bannedAt !== null };
}

const validTokens = prepared("valid_tokens", (db) =>
  db
    .select({ hash: tokens.sha256 })
    .from(tokens)
    .innerJoin(accounts, eq(accounts.id, tokens.accountId))
    .where(and(sql`${tokens.sha256} = any(${parameter("hashes")})`, isNull(accounts.bannedAt))),
);

/** Those of these hashes whose token has not been revoked, nor its account banned. */
export async function stillValid(db: Sql, hashes: readonly string[]): Promise<Set<string>> {
  const valid = await validTokens(db).execute({ hashes });
  return new Set(valid.map(({ hash }) => hash));
}

export async function revokeToken(db: Sql, token: string): Promise<void> {
  await db.delete(tokens).where(eq(tokens.sha256, hashOf(token)));
}

export async function revokeTokens(tx: Sql, accountId: string, spared?: string): Promise<void> {
  const isNotSpared = spared === undefined ? undefined : ne(tokens.sha256, hashOf(spared));
  await tx.delete(tokens).where(and(eq(tokens.accountId, accountId), isNotSpared));
}

/** By their hashes, so that the time it takes tells nothing of the secret. */
export function isSameToken(given: string, secret: string): boolean {
  return hashOf(given) === hashOf(secret);
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
