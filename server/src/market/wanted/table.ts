import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { sql } from "drizzle-orm";
import { check, doublePrecision, index, integer, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { instant, serial, whole } from "../../db/tables/columns.ts";
import { escrows } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** The animal that a price in escrow is waiting for. */
export const wanted = pgTable(
  "wanted",
  {
    id: uuid()
      .primaryKey()
      .references(() => escrows.id),
    rank: serial(),
    buyerZooId: zooId().notNull(),
    species: text().$type<SpeciesId>().notNull(),
    colorId: smallint(),
    leastRarity: smallint().$type<Rarity>().notNull(),
    kinIds: uuid().array().notNull(),
    price: integer().notNull(),
    /** By how much a buyer on probation bid over the going price. */
    favour: integer().notNull().default(0),
    /** Of the buyer's truck, which sets off without its zoo being asked. */
    speed: doublePrecision().notNull(),
    status: text({ enum: ["open", "filled", "cancelled", "expired"] }).notNull(),
    postedTick: whole().notNull(),
    expiresTick: whole().notNull(),
    closedTick: whole(),
    closedAt: instant(),
  },
  (table) => [
    index("open_wanted_by_rank").on(table.rank).where(sql`${table.status} = 'open'`),
    index("open_wanted_by_species").on(table.species, table.rank).where(sql`${table.status} = 'open'`),
    index("open_wanted_by_expiry").on(table.expiresTick).where(sql`${table.status} = 'open'`),
    index("open_wanted_favours").on(table.buyerZooId).where(sql`${table.status} = 'open' and ${table.favour} > 0`),
    check("wanted_price_is_positive", sql`${table.price} > 0`),
  ],
);
