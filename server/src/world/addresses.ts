import type { Address } from "@builazoo/shared/protocol/answers";
import { and, eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";
import { zooSearchFor } from "./zoo-search.ts";

const MOST_FOUND = 20;

/** The columns that `addressOf` takes. */
export const ADDRESS = { id: zoos.id, name: zoos.name, x: zoos.x, y: zoos.y, isBot: zoos.isBot };

export function addressOf({ id, name, x, y, isBot }: Pick<typeof zoos.$inferSelect, keyof typeof ADDRESS>): Address {
  return { id, name, position: { x, y }, is_bot: isBot };
}

/** Null for a zoo that is banned, retired or deleted. */
export const NAME_ON_THE_MAP = sql<string | null>`case when ${zoos.status} = 'open' then ${zoos.name} end`;

export async function findZoos(db: Sql, text: string): Promise<Address[]> {
  const { matches, order } = zooSearchFor(text);
  const found = await db
    .select(ADDRESS)
    .from(zoos)
    .where(and(eq(zoos.status, "open"), matches))
    .orderBy(...order)
    .limit(MOST_FOUND);
  return found.map(addressOf);
}
