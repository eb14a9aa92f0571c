import type { Phrase } from "@builazoo/shared/catalog/phrases";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, smallint, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

/** A zoo follows another or blocks it, and never both. */
export const ties = pgTable(
  "ties",
  {
    zooId: zooId().notNull(),
    otherZooId: zooId().notNull(),
    kind: text({ enum: ["follow", "block"] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.zooId, table.otherZooId] })],
);

/** A variant of whose offers a zoo wants to hear. */
export const watches = pgTable(
  "watches",
  {
    zooId: zooId().notNull(),
    species: text().$type<SpeciesId>().notNull(),
    colorId: smallint().notNull(),
    /** It hears of none before this tick. */
    quietUntilTick: whole().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.zooId, table.species, table.colorId] }),
    index("watches_by_variant").on(table.species, table.colorId),
  ],
);

export const guestBook = pgTable(
  "guest_book",
  {
    id: serial().primaryKey(),
    zooId: zooId().notNull(),
    fromZooId: zooId().notNull(),
    phrase: text().$type<Phrase>().notNull(),
    tick: whole().notNull(),
  },
  (table) => [
    index("guest_book_by_zoo").on(table.zooId, table.id),
    index("guest_book_by_signer").on(table.fromZooId, table.zooId, table.tick),
  ],
);

/** A player's complaint about a zoo's name. It is open until an admin renames the zoo or dismisses it. */
export const nameReports = pgTable(
  "name_reports",
  {
    id: serial().primaryKey(),
    zooId: zooId().notNull(),
    fromZooId: zooId().notNull(),
    /** As it was, since the owner can change it before an admin looks. Null where it was not recorded. */
    name: text(),
    reportedAt: createdAt(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex("one_open_report_per_player").on(table.zooId, table.fromZooId).where(sql`${table.closedAt} is null`),
    index("name_reports_by_reporter").on(table.fromZooId, table.reportedAt),
  ],
);
