import type { Sign } from "@builazoo/shared/protocol/sign";
import { eq, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";
import { announceChange } from "./change-feed.ts";
import { namedAs } from "./zoo-search.ts";

// A zoo's name is in its row and not in its snapshot, since an admin can change it without opening the zoo.

export async function changeOnTheMap(
  tx: Sql,
  zooId: string,
  change: { readonly name: string } | { readonly sign: Sign },
): Promise<void> {
  await tx
    .update(zoos)
    .set("name" in change ? namedAs(change.name) : change)
    .where(eq(zoos.id, zooId));
  await announceChange(tx, zooId);
}

export async function readZooName(db: Sql, zooId: string): Promise<string> {
  return onlyRow(await db.select({ name: zoos.name }).from(zoos).where(eq(zoos.id, zooId))).name;
}

/** A condition on `zoos`, for a routine's update. It locks at most `limit`, and passes over those in use, so it never waits. */
export function isAmongUnlocked(tx: Sql, condition: SQL | undefined, limit: number, ...order: SQL[]): SQL {
  const found = tx
    .select({ id: zoos.id })
    .from(zoos)
    .where(condition)
    .orderBy(...order)
    .limit(limit)
    .for("no key update", { skipLocked: true });
  return sql`${zoos.id} = any(array(${found}))`;
}
