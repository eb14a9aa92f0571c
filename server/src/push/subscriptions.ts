import { ECDH } from "node:crypto";
import type { PushRequest } from "@builazoo/shared/protocol/push";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { hashOf } from "../accounts/tokens.ts";
import type { Sql } from "../db/database.ts";
import { pushPacing, pushSubscriptions, tokens } from "../db/schema.ts";

export const MOST_SUBSCRIPTIONS = 5;

export type Subscription = typeof pushSubscriptions.$inferSelect;

interface Session {
  readonly zooId: string;
  readonly token: string;
}

/** The caller has locked the zoo. Past the limit, the browser that has stayed away longest makes room. */
export async function subscribe(tx: Sql, { zooId, token }: Session, request: PushRequest): Promise<void> {
  const { endpoint, keys, language, site } = request;
  if (!isOnTheCurve(keys.p256dh)) throw new RefusalError(refuse("invalid_request", "`p256dh` is not a P-256 key."));
  const tokenSha256 = hashOf(token);
  // The session may have ended since the request was let in.
  const [session] = await tx.select().from(tokens).where(eq(tokens.sha256, tokenSha256)).for("key share");
  if (!session) throw new RefusalError(refuse("unauthorized"));

  const fields = { zooId, tokenSha256, ...keys, language, site, renewedAt: sql`clock_timestamp()` };
  await tx
    .insert(pushSubscriptions)
    .values({ endpoint, ...fields })
    .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: fields });
  await tx.insert(pushPacing).values({ zooId }).onConflictDoNothing();

  const isOwn = eq(pushSubscriptions.zooId, zooId);
  const latest = tx
    .select({ endpoint: pushSubscriptions.endpoint })
    .from(pushSubscriptions)
    .where(isOwn)
    .orderBy(desc(pushSubscriptions.renewedAt))
    .limit(MOST_SUBSCRIPTIONS);
  await tx.delete(pushSubscriptions).where(and(isOwn, notInArray(pushSubscriptions.endpoint, latest)));
}

export async function unsubscribe(db: Sql, zooId: string, endpoint: string): Promise<void> {
  await db
    .delete(pushSubscriptions)
    .where(and(eq(pushSubscriptions.zooId, zooId), eq(pushSubscriptions.endpoint, endpoint)));
}

export function readSubscriptions(db: Sql, zooId: string): Promise<Subscription[]> {
  return db.select().from(pushSubscriptions).where(eq(pushSubscriptions.zooId, zooId));
}

function isOnTheCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}
