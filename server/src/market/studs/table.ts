import { index, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { isSummed, unsummed, whole } from "../../db/tables/columns.ts";
import { animals } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** A birth by another zoo's stud. The terms on which an animal is at stud are in its own row. */
export const matings = pgTable(
  "matings",
  {
    /** The deal goes by it too. Both rows are written later in the same commit. */
    babyId: uuid().primaryKey(),
    zooId: zooId().notNull(),
    studZooId: zooId().notNull(),
    studId: uuid()
      .notNull()
      .references(() => animals.id),
    /** As it was then, since its names have gone into the baby's pedigree. */
    stud: jsonb().notNull(),
    tick: whole().notNull(),
    isSummed: isSummed(),
  },
  (table) => [
    index("matings_by_zoo").on(table.zooId),
    index("matings_by_stud_zoo").on(table.studZooId),
    index("matings_by_tick").on(table.tick),
    index("unsummed_matings").on(table.tick).where(unsummed(table)),
  ],
);
