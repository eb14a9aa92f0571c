import { sql } from "drizzle-orm";
import { boolean, index, jsonb, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { serial, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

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
  ],
);
