import { createHash, randomBytes } from "node:crypto";
import { and, eq, ne } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { tokens, zoos } from "../db/schema.ts";

const TOKEN_BYTES = 32;

/** Only the hash is kept. A token is 256 random bits, so a fast hash is as safe as a slow one. */
export async function issueToken(tx: Sql, accountId: string): Promise<string> {
  const token = randomBytes(TOKEN_BYTES).toString("base64url");
  await tx.insert(tokens).values({ sha256: hashOf(token), accountId });
  return token;
}

export async function zooOfToken(db: Sql, token: string): Promise<string | undefined> {
  const [zoo] = await db
    .select({ id: zoos.id })
    .from(tokens)
    .innerJoin(zoos, eq(zoos.ownerId, tokens.accountId))
    .where(eq(tokens.sha256, hashOf(token)));
  return zoo?.id;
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
