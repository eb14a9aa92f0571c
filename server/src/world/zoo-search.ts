import { codeIn, foldForSearch } from "@builazoo/shared/rules/search";
import { asc, desc, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";

/** The columns to write when a zoo is given a name. */
export function namedAs(name: string): { readonly name: string; readonly searchName: string } {
  return { name, searchName: foldForSearch(name) };
}

export interface ZooSearch {
  readonly matches: SQL | undefined;
  readonly order: readonly SQL[];
}

/** By part of a name, or by code. Codes and then the shortest names come first, so an exact match is never crowded out. */
export function zooSearchFor(text: string): ZooSearch {
  const folded = foldForSearch(text);
  const coded = codeIn(folded);
  const hasCode = coded
    ? sql`(${zoos.id}::text like ${`%${coded.code}`} and strpos(${zoos.searchName}, ${coded.name}) > 0)`
    : undefined;
  // Nothing is left of a name such as "---" once it is folded.
  const hasPart = folded === "" ? eq(zoos.searchName, "") : sql`strpos(${zoos.searchName}, ${folded}) > 0`;
  return {
    matches: or(hasCode, hasPart),
    order: [...(hasCode ? [desc(hasCode)] : []), asc(sql`length(${zoos.searchName})`), asc(zoos.createdAt)],
  };
}

/** For the zoos that a migration or a host's own SQL left without one. */
export async function fillSearchNames(db: Sql): Promise<void> {
  const unfolded = await db.selectDistinct({ name: zoos.name }).from(zoos).where(isNull(zoos.searchName));
  const names = unfolded.map(({ name }) => name);
  if (names.length === 0) return;
  await db.execute(sql`
    update zoos set search_name = given.folded
    from unnest(${sql.param(names)}::text[], ${sql.param(names.map(foldForSearch))}::text[]) as given (name, folded)
    where zoos.name = given.name and search_name is null`);
}
