import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { DeathCause, Rarity, Stage } from "@builazoo/shared/rules/animal";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, instant, serial, whole } from "./columns.ts";

import { zooId } from "./zoos.ts";

/** The truth of ownership: one row for each animal that ever was, with its one holder. */
export const animals = pgTable(
  "animals",
  {
    id: uuid().primaryKey(),
    /** Its owner, or its last one. */
    zooId: zooId().notNull(),
    whereabouts: text({ enum: ["zoo", "listed", "truck", "dead", "released"] }).notNull(),
    /** The offer that holds it in escrow, or under which it travels. */
    offerId: uuid().references((): AnyPgColumn => offers.id),
    /** Its present name, or its last one. Null if it was erased with its zoo, or was never recorded. */
    name: text(),
    type: text().$type<SpeciesId>().notNull(),
    rarity: smallint().$type<Rarity>().notNull(),
    colorId: smallint().notNull(),
    parentAId: uuid().references((): AnyPgColumn => animals.id),
    parentBId: uuid().references((): AnyPgColumn => animals.id),
    birthZooId: zooId().notNull(),
    bornTick: whole().notNull(),
    bornAt: createdAt(),
    deathCause: text().$type<DeathCause>(),
    endedTick: whole(),
    endedAt: instant(),
  },
  (table) => [
    index("animals_by_zoo").on(table.zooId),
    index("living_animals").on(table.type, table.colorId).where(sql`${table.endedTick} is null`),
    check("whereabouts_are_known", sql`${table.whereabouts} in ('zoo', 'listed', 'truck', 'dead', 'released')`),
    check("animal_has_one_holder", sql`(${table.whereabouts} in ('listed', 'truck')) = (${table.offerId} is not null)`),
    check("death_has_a_cause", sql`(${table.whereabouts} = 'dead') = (${table.deathCause} is not null)`),
  ],
);

export const offers = pgTable(
  "offers",
  {
    id: uuid().primaryKey(),
    /** The order of listing. A zoo shows its open offer with the lowest. */
    rank: serial(),
    sellerZooId: zooId().notNull(),
    animalId: uuid()
      .notNull()
      .references(() => animals.id),
    /** The frozen `Animal`. A change to that shape needs a migration of this column, and of the inbox. */
    animal: jsonb().notNull(),
    species: text().$type<SpeciesId>().notNull(),
    stage: text().$type<Stage>().notNull(),
    value: integer().notNull(),
    price: integer().notNull(),
    status: text({ enum: ["open", "sold", "cancelled", "expired"] }).notNull(),
    /** The one zoo that can buy it. Such an offer is neither on show nor in the queue. */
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
    index("open_offers_by_expiry").on(table.expiresTick).where(sql`${table.status} = 'open'`),
    index("open_offers_by_holder").on(table.heldBy).where(sql`${table.status} = 'open'`),
    index("reservations").on(table.reservedFor, table.listedTick).where(sql`${table.reservedFor} is not null`),
    index("sales_by_tick").on(table.closedTick, table.rank).where(sql`${table.status} = 'sold'`),
    index("sales_by_species").on(table.species, table.closedTick).where(sql`${table.status} = 'sold'`),
    index("sales_by_animal").on(table.animalId).where(sql`${table.status} = 'sold'`),
    check("price_is_positive", sql`${table.price} > 0`),
    check("status_is_known", sql`${table.status} in ('open', 'sold', 'cancelled', 'expired')`),
  ],
);

/** Wanted orders. Filling one makes an offer that is sold at once, so that every trade has an offer. */
export const wanted = pgTable(
  "wanted",
  {
    id: uuid().primaryKey(),
    rank: serial(),
    buyerZooId: zooId().notNull(),
    species: text().$type<SpeciesId>().notNull(),
    colorId: smallint(),
    leastRarity: smallint().$type<Rarity>().notNull(),
    kinIds: uuid().array().notNull(),
    price: integer().notNull(),
    /** Of the buyer's truck, which sets off without its zoo being asked. */
    speed: doublePrecision().notNull(),
    status: text({ enum: ["open", "filled", "cancelled", "expired"] }).notNull(),
    offerId: uuid().references(() => offers.id),
    postedTick: whole().notNull(),
    expiresTick: whole().notNull(),
    closedTick: whole(),
  },
  (table) => [
    index("open_wanted_by_rank").on(table.rank).where(sql`${table.status} = 'open'`),
    index("open_wanted_by_expiry").on(table.expiresTick).where(sql`${table.status} = 'open'`),
    check("wanted_price_is_positive", sql`${table.price} > 0`),
    check("filled_by_an_offer", sql`(${table.status} = 'filled') = (${table.offerId} is not null)`),
  ],
);

export const trades = pgTable("trades", {
  offerId: uuid()
    .primaryKey()
    .references(() => offers.id),
  buyerZooId: zooId().notNull(),
  fee: integer().notNull(),
  dueTick: whole().notNull(),
  tradedAt: createdAt(),
  deliveredAt: instant(),
});

/** By how much a trade between two players was off the animal's value, and to whose gain. */
export const favours = pgTable(
  "favours",
  {
    offerId: uuid()
      .primaryKey()
      .references(() => offers.id),
    fromZooId: zooId().notNull(),
    toZooId: zooId().notNull(),
    coins: integer().notNull(),
    tick: whole().notNull(),
  },
  (table) => [index("favours_given").on(table.fromZooId), index("favours_received").on(table.toZooId)],
);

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
