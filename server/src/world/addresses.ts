import type { Address } from "@builazoo/shared/protocol/answers";
import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";

const MOST_FOUND = 20;

/** The columns that `addressOf` takes. */
export const ADDRESS = { id: zoos.id, name: zoos.name, x: zoos.x, y: zoos.y, isBot: zoos.isBot };

export function addressOf({ id, name, x, y, isBot }: Pick<typeof zoos.$inferSelect, keyof typeof ADDRESS>): Address {
  return { id, name, position: { x, y }, is_bot: isBot };
}

/** The shortest names first, so that an exact match is never crowded out. */
export async function findZoos(db: Sql, partOfName: string): Promise<Address[]> {
  const found = await db
    .select(ADDRESS)
    .from(zoos)
    .where(and(eq(zoos.status, "open"), isNamedWith(partOfName)))
    .orderBy(asc(sql`length(${zoos.name})`), asc(zoos.createdAt))
    .limit(MOST_FOUND);
  return found.map(addressOf);
}

/** Not with Postgres's `lower`, which leaves "É" as it is under the C locale. Only the letters sought need folding. */
function isNamedWith(part: string): SQL {
  const sought = part.toLowerCase();
  const letters = [...sought].filter((letter) => [...letter.toUpperCase()].length === 1).join("");
  const folded = sql`translate(${zoos.name}, ${letters.toUpperCase()}, ${letters})`;
  return sql`(strpos(${folded}, ${sought}) > 0 or strpos(${zoos.name}, ${part}) > 0)`;
}
