import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { serial, whole } from "./columns.ts";
import { isOfPushedType } from "./notices.ts";
import { zooId } from "./zoos.ts";

/** Of a letter that cannot wait for its zoo's owner: it holds names that are to be erased, or sets off the zoo's truck. */
export function isPressing(message: AnyPgColumn): SQL {
  return sql`(${message} ->> 'type' = 'names_withdrawn' or ${message} ->> 'animal' is not null)`;
}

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
    index("pressing_letters").on(table.zooId).where(isPressing(table.message)),
    index("letters_to_push").on(table.dueTick).where(isOfPushedType(table.message)),
  ],
);
