import { sql } from "drizzle-orm";
import { index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { serial, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

/** News for a zoo from outside its own writer, which deletes each row in the commit that applies it. */
export const inbox = pgTable(
  "inbox",
  {
    id: serial().primaryKey(),
    zooId: zooId().notNull(),
    dueTick: whole().notNull(),
    message: jsonb().notNull(),
    /** Why the letter was set aside, if it was. */
    fault: text(),
  },
  (table) => [
    index("inbox_by_zoo").on(table.zooId),
    index("pressing_letters").on(table.zooId).where(sql`${table.message} ->> 'type' = 'names_withdrawn'`),
  ],
);
