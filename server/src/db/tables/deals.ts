import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { DeathCause, Rarity } from "@builazoo/shared/rules/animals/animal";
import type { Destination } from "@builazoo/shared/rules/market/deliveries";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, instant, isSummed, serial, unsummed, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

// The animals are here too, since they and their holders refer to each other.

/** The truth of ownership: one row for each animal that ever was, with its one holder. */
export const animals = pgTable(
  "animals",
  {
    id: uuid().primaryKey(),
    /** Its owner, or its last one. */
    zooId: zooId().notNull(),
    whereabouts: text({ enum: ["zoo", "listed", "truck", "dead", "released", "city", "reserve"] }).notNull(),
    /** The escrow that holds it while it is listed, and the deal under which it is on a truck. */
    escrowId: uuid().references((): AnyPgColumn => escrows.id),
    dealId: uuid().references((): AnyPgColumn => deals.id),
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
    /** Its owner's terms, which end when it leaves the grounds. The fee is null unless it is at stud. */
    isForTrade: boolean().notNull().default(true),
    studFee: integer(),
    /** The one zoo that can hire it, if any. No foreign key checks it again, since every sale would pay for that. */
    studForZooId: uuid(),
    /** The world tick at which its rest after its last hire ends. Its own zoo may not have heard of that hire yet. */
    studRestedTick: whole().notNull().default(0),
    isSummed: isSummed(),
  },
  (table) => [
    index("animals_by_zoo").on(table.zooId, table.bornTick),
    // In the studbook's order, one for each filter, so that a search that finds nothing reads nothing.
    ...Object.entries({
      living_by_rarity: [table.rarity, table.id],
      living_by_species: [table.type, table.rarity, table.id],
      living_by_color: [table.colorId, table.rarity, table.id],
      living_by_variant: [table.type, table.colorId, table.rarity, table.id],
    } as const).map(([name, [first, ...others]]) =>
      index(name)
        .on(first, ...others)
        .where(sql`${table.endedTick} is null`),
    ),
    index("young_of_a").on(table.parentAId, table.bornTick).where(sql`${table.parentAId} is not null`),
    index("young_of_b").on(table.parentBId, table.bornTick).where(sql`${table.parentBId} is not null`),
    index("studs").on(table.rarity, table.id).where(sql`${table.studFee} is not null`),
    index("unsummed_animals").on(table.whereabouts).where(unsummed(table)),
    check(
      "living_are_not_summed",
      sql`not ${table.isSummed} or (${table.whereabouts} not in ('zoo', 'listed', 'truck') and ${table.endedTick} is not null)`,
    ),
    check("stud_is_at_home", sql`${table.studFee} is null or ${table.whereabouts} = 'zoo'`),
    check(
      "whereabouts_are_known",
      sql`${table.whereabouts} in ('zoo', 'listed', 'truck', 'dead', 'released', 'city', 'reserve')`,
    ),
    check(
      "animal_has_one_holder",
      sql`(${table.whereabouts} = 'listed') = (${table.escrowId} is not null) and (${table.whereabouts} = 'truck') = (${table.dealId} is not null)`,
    ),
    check("death_has_a_cause", sql`(${table.whereabouts} = 'dead') = (${table.deathCause} is not null)`),
  ],
);

/**
 * What a zoo has put up for a deal: coins, an animal or both. The row that its kind keeps under the same id has its terms,
 * and says whether it is still open. The ledger says how many coins it holds now.
 */
export const escrows = pgTable(
  "escrows",
  {
    id: uuid().primaryKey(),
    kind: text().notNull(),
    /** Null for the conservation society, whose animal is registered only once it is sold. */
    zooId: zooId(),
    /** The one zoo that it is meant for, if any. */
    forZooId: zooId(),
    coins: integer().notNull(),
    animalId: uuid().references((): AnyPgColumn => animals.id),
    /** The frozen `Animal`. A new field needs a default, and any other change a migration of this column. */
    animal: jsonb(),
    isSummed: isSummed(),
  },
  (table) => [index("escrows_by_zoo").on(table.zooId), index("unsummed_escrows").on(table.kind).where(unsummed(table))],
);

export const PARTIES = ["zoo", "city", "reserve", "society"] as const;

/** A settled deal of any kind. The buyer paid the price, and the seller got it less the fee. */
export const deals = pgTable(
  "deals",
  {
    id: uuid().primaryKey(),
    kind: text().notNull(),
    /** The escrow that it closed, if any. No foreign key checks it again, since the settlement has just closed it. */
    escrowId: uuid().unique("one_deal_per_escrow"),
    seller: text({ enum: PARTIES }).notNull(),
    sellerZooId: zooId(),
    buyer: text({ enum: PARTIES }).notNull(),
    buyerZooId: zooId(),
    price: integer().notNull(),
    fee: integer().notNull(),
    /** Its price is shown to its parties alone, and sets no going price. */
    isPrivate: boolean().notNull(),
    tick: whole().notNull(),
    settledAt: createdAt(),
    isSummed: isSummed(),
  },
  (table) => [
    index("unsummed_deals").on(table.tick).where(unsummed(table)),
    check("fee_is_within_price", sql`${table.fee} between 0 and ${table.price}`),
    check("selling_zoo_is_named", sql`(${table.seller} = 'zoo') = (${table.sellerZooId} is not null)`),
    check("buying_zoo_is_named", sql`(${table.buyer} = 'zoo') = (${table.buyerZooId} is not null)`),
  ],
);

/** An animal that a deal moved from one of its parties to the other. */
export const handOvers = pgTable(
  "hand_overs",
  {
    /** Neither has a foreign key: the settlement writes both rows with this one, and no row is ever deleted. */
    dealId: uuid().notNull(),
    animalId: uuid().notNull(),
    /** The order in which they were made. */
    rank: serial(),
    /** Null for the conservation society. */
    fromZooId: uuid(),
    /** One or the other. */
    toZooId: uuid(),
    destination: jsonb().$type<Destination>(),
    /** As it was then, like an escrow's. */
    animal: jsonb().notNull(),
    species: text().$type<SpeciesId>().notNull(),
    value: integer().notNull(),
    tick: whole().notNull(),
    dueTick: whole().notNull(),
    deliveredAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.animalId, table.dealId] }),
    index("hand_overs_by_deal").on(table.dealId),
    index("hand_overs_by_tick").on(table.tick, table.rank),
    index("hand_overs_by_giver").on(table.fromZooId),
    index("hand_overs_by_species").on(table.species, table.tick),
  ],
);

/** The zoo in which a variant was first born of parents. */
export const firstBreeders = pgTable(
  "first_breeders",
  {
    species: text().$type<SpeciesId>().notNull(),
    colorId: smallint().notNull(),
    animalId: uuid()
      .notNull()
      .references(() => animals.id),
    zooId: zooId().notNull(),
    tick: whole().notNull(),
  },
  (table) => [primaryKey({ columns: [table.species, table.colorId] })],
);

/** What a zoo on probation gave another player, by a price that was off the going one. */
export const favours = pgTable(
  "favours",
  {
    dealId: uuid()
      .primaryKey()
      .references(() => deals.id),
    fromZooId: zooId().notNull(),
    toZooId: zooId().notNull(),
    coins: integer().notNull(),
    tick: whole().notNull(),
  },
  (table) => [index("favours_given").on(table.fromZooId), index("favours_received").on(table.toZooId)],
);
