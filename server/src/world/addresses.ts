import type { Address } from "@builazoo/shared/protocol/answers";
import { type Column, type SQL, sql } from "drizzle-orm";
import { zoos } from "../db/schema.ts";

/** The columns that `addressOf` takes. */
export const ADDRESS = { id: zoos.id, name: zoos.name, x: zoos.x, y: zoos.y, isBot: zoos.isBot };

export function addressOf({ id, name, x, y, isBot }: Pick<typeof zoos.$inferSelect, keyof typeof ADDRESS>): Address {
  return { id, name, position: { x, y }, is_bot: isBot };
}

/** Null for a zoo that is banned, retired or deleted. */
export const NAME_ON_THE_MAP = sql<string | null>`case when ${zoos.status} = 'open' then ${zoos.name} end`;

/** Looked up by key for each row, where a join with some hundreds of rows would read every zoo. */
export function nameOnTheMapOf(zooId: Column): SQL<string | null> {
  return sql`(select ${NAME_ON_THE_MAP} from ${zoos} where ${zoos.id} = ${zooId})`;
}
