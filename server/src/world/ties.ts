import { and, type Column, eq, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { ties, zoos } from "../db/schema.ts";

/** A condition: the first zoo has blocked the second. */
export function hasBlocked(zooId: Column | SQL | string, otherZooId: Column | SQL | string): SQL {
  return sql`exists (
    select from ${ties} tie where tie.zoo_id = ${zooId} and tie.other_zoo_id = ${otherZooId} and tie.kind = 'block')`;
}

export interface Addressee {
  readonly isBot: boolean;
  readonly hasBlockedSender: boolean;
}

/** Undefined for a zoo that is banned, retired or deleted, or that never was. */
export async function findAddressee(db: Sql, zooId: string, senderZooId: string): Promise<Addressee | undefined> {
  const [addressee] = await db
    .select({ isBot: zoos.isBot, hasBlockedSender: sql<boolean>`${hasBlocked(zooId, senderZooId)}` })
    .from(zoos)
    .where(and(eq(zoos.id, zooId), eq(zoos.status, "open")));
  return addressee;
}
