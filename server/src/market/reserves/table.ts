import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, smallint, uuid } from "drizzle-orm/pg-core";
import { isSummed, serial, unsummed, whole } from "../../db/tables/columns.ts";
import { animals } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** One a real week. Whoever sends an animal locks its row, so its places are given out one at a time. */
export const reserves = pgTable("reserves", {
  week: integer().primaryKey(),
  biome: smallint().notNull(),
  x: integer().notNull(),
  y: integer().notNull(),
  points: integer().notNull().default(0),
  goal: integer().notNull(),
  /** Its residents, and the zoos that sent them. */
  animals: integer().notNull().default(0),
  zoos: integer().notNull().default(0),
  /** When the active zoos were last counted for its goal. */
  countedTick: whole().notNull(),
});

/** An animal that a reserve has taken. Its name and its breeder are read from the register, which is where they are erased. */
export const reserveResidents = pgTable(
  "reserve_residents",
  {
    animalId: uuid()
      .primaryKey()
      .references(() => animals.id),
    /** The order in which they were sent. */
    rank: serial(),
    week: integer()
      .notNull()
      .references(() => reserves.week),
    /** The zoo that sent it. */
    zooId: zooId().notNull(),
    /** The animal, its parents and its grandparents. */
    kinIds: uuid().array().notNull(),
    points: smallint().notNull(),
    renown: smallint().notNull(),
    arrivalTick: whole().notNull(),
    adultTick: whole().notNull(),
    isSummed: isSummed(),
  },
  (table) => [
    index("residents_by_week").on(table.week, table.rank),
    index("residents_by_sender").on(table.zooId, table.week),
    // With `fastupdate`, each search would also read a list of all the latest residents.
    index("residents_by_kin").using("gin", table.kinIds).with({ fastupdate: "off" }),
    index("unsummed_residents").on(table.week).where(unsummed(table)),
    check("resident_counts", sql`${table.points} > 0`),
  ],
);
