import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity, Stage } from "@builazoo/shared/rules/animals/animal";
import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, smallint, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "../../db/tables/columns.ts";
import { animals, escrows } from "../../db/tables/deals.ts";
import { zooId } from "../../db/tables/zoos.ts";

/** The terms on which an animal in escrow is for sale. */
export const offers = pgTable(
  "offers",
  {
    id: uuid()
      .primaryKey()
      .references(() => escrows.id),
    /** The order of listing. A zoo's sign shows its open offer with the highest. */
    rank: serial(),
    sellerZooId: zooId().notNull(),
    animalId: uuid()
      .notNull()
      .references(() => animals.id),
    species: text().$type<SpeciesId>().notNull(),
    /** The animal's, so that a search need not look it up. Null on offers that closed before these were recorded. */
    colorId: smallint(),
    rarity: smallint().$type<Rarity>(),
    stage: text().$type<Stage>().notNull(),
    value: integer().notNull(),
    price: integer().notNull(),
    /** By how much a seller on probation asked less than the going price. */
    favour: integer().notNull().default(0),
    status: text({ enum: ["open", "sold", "cancelled", "expired"] }).notNull(),
    /** The one zoo that can buy it. Such an offer is not on the map. */
    reservedFor: zooId(),
    /** The last zoo to pick it up. No other can buy it before `heldUntil`. */
    heldBy: zooId(),
    heldUntil: instant(),
    listedTick: whole().notNull(),
    pricedTick: whole().notNull(),
    expiresTick: whole().notNull(),
    listedAt: createdAt(),
    closedTick: whole(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex("one_open_offer_per_animal").on(table.animalId).where(sql`${table.status} = 'open'`),
    index("open_offers_by_seller").on(table.sellerZooId, table.rank).where(sql`${table.status} = 'open'`),
    index("open_offers_by_rank").on(table.rank).where(sql`${table.status} = 'open'`),
    index("open_offers_by_price").on(table.price, table.rank.desc().nullsFirst()).where(sql`${table.status} = 'open'`),
    index("open_offers_by_species").on(table.species, table.price).where(sql`${table.status} = 'open'`),
    // It has so few different keys that a search by any of them can read it whole.
    index("open_offers_by_traits").on(table.colorId, table.rarity, table.stage).where(sql`${table.status} = 'open'`),
    index("open_offers_by_expiry").on(table.expiresTick).where(sql`${table.status} = 'open'`),
    index("open_offers_by_holder").on(table.heldBy).where(sql`${table.status} = 'open'`),
    index("reservations").on(table.reservedFor, table.listedTick).where(sql`${table.reservedFor} is not null`),
    check("price_is_positive", sql`${table.price} > 0`),
    check("status_is_known", sql`${table.status} in ('open', 'sold', 'cancelled', 'expired')`),
  ],
);
