import { sql } from "drizzle-orm";
import { check, integer, jsonb, pgTable, text, varchar } from "drizzle-orm/pg-core";

// A copy of `shared/data` for admins, made anew at each start. The game itself is built from the files.

const entry = () => ({
  index: integer().primaryKey(),
  label: varchar({ length: 50 }).notNull().unique(),
  desc: text().notNull(),
  book: varchar({ length: 20 }).notNull(),
  page: integer().notNull(),
});

export const psychologies = pgTable("psychologies", { ...entry(), prefix: varchar({ length: 20 }) });

export const qualities = pgTable(
  "qualities",
  {
    ...entry(),
    type: varchar({ length: 20 }).notNull(),
    subType: varchar("subType", { length: 20 }).notNull(),
    prefix: varchar({ length: 20 }).default(""),
  },
  (table) => [
    check("quality_type_is_known", sql`${table.type} in ('Atout', 'Défaut')`),
    check("quality_sub_type_is_known", sql`${table.subType} in ('Arme', 'Armure')`),
  ],
);

export const smallTable = (name: string) => pgTable(name, { label: text().primaryKey(), fields: jsonb().notNull() });

export const anatomy = smallTable("anatomy");
export const books = smallTable("books");
export const characteristics = smallTable("characteristics");
export const creatures = smallTable("creatures");
export const etats = smallTable("etats");
export const skills = smallTable("skills");
export const talents = smallTable("talents");
export const traits = smallTable("traits");
export const trappings = smallTable("trappings");
