import { MOST_ZOOS_FOUND, type ZooFile } from "@builazoo/shared/protocol/admin";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, asc, eq, ne, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { accounts, purses, zoos } from "../db/schema.ts";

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

/** Unlike the players' search, it also finds the zoos that are off the map. */
export function findZooFiles(db: Sql, partOfName: string): Promise<ZooFile[]> {
  const pattern = [...partOfName].map(inEitherCase).join("");
  return readFiles(db, and(ne(zoos.status, "deleted"), sql`${zoos.name} ~ ${pattern}`));
}

/** As a regular expression. Postgres's own folding leaves "É" as it is under the C locale. */
function inEitherCase(letter: string): string {
  const forms = [letter, letter.toLowerCase(), letter.toUpperCase()].filter((form) => [...form].length === 1);
  return `[${forms.map((form) => `\\U${form.codePointAt(0)?.toString(16).padStart(8, "0")}`).join("")}]`;
}

/** The shortest names first, so that an exact match is never crowded out. */
function readFiles(db: Sql, condition: SQL | undefined): Promise<ZooFile[]> {
  return db
    .select({ zoo_id: zoos.id, name: zoos.name, standing: STANDING, coins: purses.coins })
    .from(zoos)
    .innerJoin(accounts, eq(accounts.id, zoos.ownerId))
    .innerJoin(purses, eq(purses.zooId, zoos.id))
    .where(condition)
    .orderBy(asc(sql`length(${zoos.name})`), asc(zoos.createdAt))
    .limit(MOST_ZOOS_FOUND);
}
