import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, boolean, index, jsonb, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { serial, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

/** The news that is worth a push, the most pressing first. Each comes by a letter of the same type. */
export const PUSHED_TYPES = [
  "proposal_received",
  "auction_won",
  "auction_sold",
  "offer_sold",
  "variant_listed",
] as const;

/** Of a notice's event or a letter's message. It is spelt out, since a parameter would not match the index. */
export function isOfPushedType(column: AnyPgColumn): SQL {
  return sql`${column} ->> 'type' in (${sql.raw(PUSHED_TYPES.map((type) => `'${type}'`).join(", "))})`;
}

/** A player's news and history. Only the zoo's own writer adds any, so a zoo's ids rise in the order of its commits. */
export const notices = pgTable(
  "notices",
  {
    zooId: zooId().notNull(),
    id: serial(),
    tick: whole().notNull(),
    /** A `ZooEvent`. A change to that shape needs a migration of this column. */
    event: jsonb().notNull(),
    isRead: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.zooId, table.id] }),
    index("unread_notices").on(table.zooId, table.id).where(sql`not ${table.isRead}`),
    index("notices_to_push")
      .on(table.tick)
      .where(sql`not ${table.isRead} and ${isOfPushedType(table.event)}`),
  ],
);
