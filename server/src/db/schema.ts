import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { DeathCause, Rarity } from "@builazoo/shared/rules/animal";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  json,
  jsonb,
  pgSequence,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";

// After a change here, `npm run db:generate` writes the migration. Triggers and views are written by hand.

const whole = () => bigint({ mode: "number" });
const serial = () => whole().generatedAlwaysAsIdentity();
const instant = () => timestamp({ withTimezone: true });
const createdAt = () => instant().notNull().defaultNow();
const zooId = () => uuid().references((): AnyPgColumn => zoos.id);

/** One row. The clock reads `originTick` at `originAt`, and runs on at `timeScale` ticks a second. */
export const world = pgTable(
  "world",
  {
    only: boolean().primaryKey().default(true),
    seed: text().notNull(),
    originTick: doublePrecision().notNull(),
    originAt: createdAt(),
    timeScale: doublePrecision().notNull(),
  },
  (table) => [check("world_is_one_row", sql`${table.only}`)],
);

export const accounts = pgTable("accounts", { id: uuid().primaryKey(), createdAt: createdAt() });

export const tokens = pgTable("tokens", {
  sha256: text().primaryKey(),
  accountId: uuid()
    .notNull()
    .references(() => accounts.id),
  createdAt: createdAt(),
});

export const settlerNumbers = pgSequence("settler_numbers", { minValue: 0, startWith: 0 });

export const zoos = pgTable(
  "zoos",
  {
    id: uuid().primaryKey(),
    ownerId: uuid()
      .notNull()
      .unique("zoos_one_per_owner")
      .references(() => accounts.id),
    name: text().notNull(),
    isBot: boolean().notNull(),
    x: integer().notNull(),
    y: integer().notNull(),
    attractiveness: integer().notNull(),
    reproduction: integer().notNull(),
    plotLevel: integer().notNull(),
    /** For the leaderboards: the variants in its album, and the babies born in it. */
    variants: integer().notNull().default(0),
    births: integer().notNull().default(0),
    snapshotVersion: integer().notNull(),
    snapshot: json().notNull(),
    /** The world tick at which a closed zoo should next be caught up; null while it rests. */
    wakeTick: whole(),
    epoch: whole().notNull().default(0),
    leaseHolder: uuid(),
    leaseUntil: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    index("zoos_to_wake").on(table.wakeTick),
    index("zoos_by_attractiveness").on(table.attractiveness),
    index("zoos_by_variants").on(table.variants),
    index("zoos_by_births").on(table.births),
  ],
);

export const bots = pgTable("bots", {
  number: integer().primaryKey(),
  zooId: zooId().notNull().unique("bots_one_per_zoo"),
  wakeAt: createdAt(),
});

export const commandOutcomes = pgTable(
  "command_outcomes",
  {
    zooId: zooId().notNull(),
    commandId: uuid().notNull(),
    fingerprint: text().notNull(),
    reply: json().$type<Reply>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.zooId, table.commandId] }),
    index("command_outcomes_by_age").on(table.createdAt),
  ],
);

/** Changed only by the trigger on `transfers`. */
export const purses = pgTable(
  "purses",
  { zooId: zooId().primaryKey(), coins: whole().notNull().default(0) },
  (table) => [check("purse_not_below_zero", sql`${table.coins} >= 0`)],
);

export const ACCOUNTS = ["purse", "mint", "visitors", "suppliers", "market", "fees"] as const;
export const REASONS = [
  ...(["grant", "purchase", "sale", "fee"] as const),
  ...(["visitors", "donations", "shop", "rewards"] as const),
  ...(["food", "care", "wages", "lab", "research", "building", "upgrades"] as const),
] as const;

/** A row is a debit and its equal credit, so the books cannot be out of balance. Append-only. */
export const transfers = pgTable(
  "transfers",
  {
    id: serial().primaryKey(),
    fromAccount: text({ enum: ACCOUNTS }).notNull(),
    fromZooId: uuid().references(() => purses.zooId),
    toAccount: text({ enum: ACCOUNTS }).notNull(),
    toZooId: uuid().references(() => purses.zooId),
    amount: whole().notNull(),
    reason: text({ enum: REASONS }).notNull(),
    offerId: uuid().references((): AnyPgColumn => offers.id),
    tick: whole().notNull(),
    postedAt: createdAt(),
  },
  (table) => [
    check("transfer_is_positive", sql`${table.amount} > 0`),
    check("debited_purse_is_named", sql`(${table.fromAccount} = 'purse') = (${table.fromZooId} is not null)`),
    check("credited_purse_is_named", sql`(${table.toAccount} = 'purse') = (${table.toZooId} is not null)`),
  ],
);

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
    /** The frozen `Animal`. A change to that shape needs a migration of this column. */
    animal: jsonb().notNull(),
    price: integer().notNull(),
    status: text({ enum: ["open", "sold", "cancelled"] }).notNull(),
    listedTick: whole().notNull(),
    listedAt: createdAt(),
    closedTick: whole(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex("one_open_offer_per_animal").on(table.animalId).where(sql`${table.status} = 'open'`),
    index("open_offers_by_seller").on(table.sellerZooId, table.rank).where(sql`${table.status} = 'open'`),
    index("open_offers_by_rank").on(table.rank).where(sql`${table.status} = 'open'`),
    check("price_is_positive", sql`${table.price} > 0`),
    check("status_is_known", sql`${table.status} in ('open', 'sold', 'cancelled')`),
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

/** News for a zoo from outside its own writer, which deletes each row in the commit that applies it. */
export const inbox = pgTable(
  "inbox",
  { id: serial().primaryKey(), zooId: zooId().notNull(), dueTick: whole().notNull(), message: jsonb().notNull() },
  (table) => [index("inbox_by_zoo").on(table.zooId)],
);

/** Which zoos look different on the map, stamped with the transaction that changed them. Kept a few minutes. */
export const mapChanges = pgTable(
  "map_changes",
  {
    zooId: uuid().notNull(),
    transactionId: whole().notNull().default(sql`pg_current_xact_id()::text::bigint`),
    createdAt: createdAt(),
  },
  (table) => [index("map_changes_by_transaction").on(table.transactionId)],
);
