import { MOST_ZOOS_FOUND, type ZooFile } from "@builazoo/shared/protocol/admin";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, asc, eq, ne, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { accounts, purses, zoos } from "../db/schema.ts";
import { zooSearchFor } from "../world/zoo-search.ts";

const STANDING = sql<ZooFile["standing"]>`case
  when ${zoos.status} = 'deleted' then 'deleted'
  when ${zoos.isBot} then 'bot'
  when ${accounts.bannedAt} is not null then 'banned'
  when ${accounts.login} is not null then 'secured'
  else 'guest' end`;

/** From the live database, so that it shows an action at once. */
export async function readZooFile(db: Sql, zooId: string): Promise<ZooFile> {
  const [file] = await readFiles(db, eq(zoos.id, zooId));
  if (!file) throw new RefusalError(refuse("unknown_zoo"));
  return file;
}

/** Unlike the players' search, it also finds the zoos that are off the map. Without a text, it gives the oldest. */
export function findZooFiles(db: Sql, text: string | undefined): Promise<ZooFile[]> {
  const search = text === undefined ? undefined : zooSearchFor(text);
  return readFiles(db, and(ne(zoos.status, "deleted"), search?.matches), search?.order);
}

function readFiles(
  db: Sql,
  condition: SQL | undefined,
  order: readonly SQL[] = [asc(zoos.createdAt)],
): Promise<ZooFile[]> {
  return db
    .select({ zoo_id: zoos.id, name: zoos.name, standing: STANDING, coins: purses.coins })
    .from(zoos)
    .innerJoin(accounts, eq(accounts.id, zoos.ownerId))
    .innerJoin(purses, eq(purses.zooId, zoos.id))
    .where(condition)
    .orderBy(...order)
    .limit(MOST_ZOOS_FOUND);
}
