import type { Reply } from "@builazoo/shared/protocol/replies";
import { PLAIN_SIGN, type Sign } from "@builazoo/shared/protocol/sign";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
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
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { accounts } from "./accounts.ts";
import { createdAt, instant, isSummed, serial, unsummed, whole } from "./columns.ts";

export const zooId = () => uuid().references((): AnyPgColumn => zoos.id);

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
    /** The name, folded. SQL cannot work it out, so a null is filled in at the next start. */
    searchName: text(),
    sign: jsonb().$type<Sign>().notNull().default(PLAIN_SIGN),
    isBot: boolean().notNull(),
    /** Only an open zoo is in the game. A retired bot keeps all that it has; a deleted zoo is a tombstone. */
    status: text({ enum: ["open", "retired", "deleted"] })
      .notNull()
      .default("open"),
    x: integer().notNull(),
    y: integer().notNull(),
    /** False once an idle zoo has given up its site. It is then off the map, and another zoo may have its `x` and `y`. */
    hasSite: boolean().notNull().default(true),
    attractiveness: integer().notNull(),
    reproduction: integer().notNull(),
    plotLevel: integer().notNull(),
    /** For the leaderboards: the variants in its album, and the babies born in it. */
    variants: integer().notNull().default(0),
    births: integer().notNull().default(0),
    /** In all, and in the latest real week in which it earned any. */
    renown: integer().notNull().default(0),
    weekRenown: integer().notNull().default(0),
    renownWeek: integer().notNull().default(0),
    /** The latest world tick at which its owner was present. */
    seenTick: whole().notNull().default(0),
    snapshotVersion: integer().notNull(),
    /** Its last checkpoint. The zoo is that, with this many rows of `overlay_patches` merged in. */
    snapshot: json().notNull(),
    patches: integer().notNull().default(0),
    /** The world tick of its last commit. */
    storedTick: whole().notNull().default(0),
    /** The world tick at which a closed zoo must be woken; null while it owes nothing to anyone. */
    wakeTick: whole(),
    /** It cannot be idle before this world tick. An index on `seenTick` would serve too, but every commit would write it. */
    idleCheckTick: whole().notNull().default(0),
    epoch: whole().notNull().default(0),
    leaseHolder: uuid(),
    leaseUntil: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    index("zoos_to_wake").on(table.wakeTick).where(sql`${table.wakeTick} is not null`),
    index("sites_to_check")
      .on(table.idleCheckTick)
      .where(sql`${table.hasSite} and not ${table.isBot} and ${table.status} <> 'deleted'`),
    uniqueIndex("one_zoo_per_site").on(table.x, table.y).where(sql`${table.hasSite} and ${table.status} <> 'deleted'`),
    index("zoos_by_place").using("gist", sql`point(${table.x}, ${table.y})`),
  ],
);

/** What commands have changed since a zoo's checkpoint, numbered from 1. The next checkpoint deletes them. */
export const overlayPatches = pgTable(
  "overlay_patches",
  { zooId: uuid().notNull(), number: integer().notNull(), patch: json().notNull() },
  (table) => [primaryKey({ columns: [table.zooId, table.number] })],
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
export const activeDays = pgTable(
  "active_days",
  { zooId: zooId().notNull(), day: date().notNull(), isSummed: isSummed() },
  (table) => [
    primaryKey({ columns: [table.day, table.zooId] }),
    index("unsummed_active_days").on(table.day).where(unsummed(table)),
  ],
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
