import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { DeathCause, Rarity, Stage } from "@builazoo/shared/rules/animal";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  date,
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

/** A guest has no login, and neither hash. */
export const accounts = pgTable("accounts", {
  id: uuid().primaryKey(),
  login: text().unique("accounts_one_per_login"),
  passwordHash: text(),
  recoveryHash: text(),
  bannedAt: instant(),
  createdAt: createdAt(),
});

export const tokens = pgTable(
  "tokens",
  {
    sha256: text().primaryKey(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    createdAt: createdAt(),
  },
  (table) => [index("tokens_by_account").on(table.accountId)],
);

/** All that an admin has changed. */
export const adminActions = pgTable("admin_actions", {
  id: serial().primaryKey(),
  action: text().notNull(),
  zooId: zooId(),
  detail: jsonb().notNull(),
  doneAt: createdAt(),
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
    /** Only an open zoo is on the map. A retired bot keeps all that it has; a deleted zoo is a tombstone. */
    status: text({ enum: ["open", "retired", "deleted"] })
      .notNull()
      .default("open"),
    x: integer().notNull(),
    y: integer().notNull(),
    attractiveness: integer().notNull(),
    reproduction: integer().notNull(),
    plotLevel: integer().notNull(),
    /** For the leaderboards: the variants in its album, and the babies born in it. */
    variants: integer().notNull().default(0),
    births: integer().notNull().default(0),
    /** All that it has admitted, which earn it the right to favours. */
    visitors: whole().notNull().default(0),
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
    index("zoos_by_place").using("gist", sql`point(${table.x}, ${table.y})`),
  ],
);

export const bots = pgTable("bots", {
  number: integer().primaryKey(),
  zooId: zooId().notNull().unique("bots_one_per_zoo"),
  personality: text().notNull(),
  /** The world tick of its next turn. */
  wakeTick: whole().notNull().default(0),
});

/** One row: the settings that a host has changed from their defaults. */
export const botTuning = pgTable(
  "bot_tuning",
  { only: boolean().primaryKey().default(true), changes: jsonb().notNull() },
  (table) => [check("bot_tuning_is_one_row", sql`${table.only}`)],
);

export const botDecisions = pgTable(
  "bot_decisions",
  {
    id: serial().primaryKey(),
    zooId: zooId().notNull(),
    tick: whole().notNull(),
    command: jsonb().notNull(),
    reason: text().notNull(),
    /** "ok", or the code of the refusal. */
    outcome: text().notNull(),
    decidedAt: createdAt(),
  },
  (table) => [index("bot_decisions_by_zoo").on(table.zooId, table.id)],
);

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

/** The real days, in UTC, on which a zoo sent a command. A trigger on `command_outcomes` fills it. Kept for ever. */
export const activeDays = pgTable("active_days", { zooId: zooId().notNull(), day: date().notNull() }, (table) => [
  primaryKey({ columns: [table.day, table.zooId] }),
]);

/** Changed only by the trigger on `transfers`. */
export const purses = pgTable(
  "purses",
  { zooId: zooId().primaryKey(), coins: whole().notNull().default(0) },
  (table) => [check("purse_not_below_zero", sql`${table.coins} >= 0`)],
);

export const ACCOUNTS = ["purse", "mint", "visitors", "suppliers", "market", "escrow", "fees", "conservation"] as const;
export const REASONS = [
  ...(["grant", "closure", "purchase", "sale", "fee", "deposit", "refund"] as const),
  ...(["visitors", "donations", "shop", "rewards"] as const),
  ...(["food", "care", "wages", "lab", "research", "building", "upgrades", "levy"] as const),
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
    /** Set on every move into or out of escrow. */
    wantedId: uuid().references((): AnyPgColumn => wanted.id),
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
