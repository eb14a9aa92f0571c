import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, text } from "drizzle-orm/pg-core";
import { tokens } from "./accounts.ts";
import { instant, whole } from "./columns.ts";
import { zooId } from "./zoos.ts";

/** One row: the VAPID keys that sign this world's pushes. Every subscription is bound to the public one. */
export const pushKeys = pgTable(
  "push_keys",
  { only: boolean().primaryKey().default(true), publicKey: text().notNull(), privateKey: text().notNull() },
  (table) => [check("push_keys_is_one_row", sql`${table.only}`)],
);

/** A browser that wants pushes. It goes with the session in which it asked, however that ends. */
export const pushSubscriptions = pgTable(
  "push_subscriptions",
  {
    endpoint: text().primaryKey(),
    zooId: zooId().notNull(),
    tokenSha256: text()
      .notNull()
      .references(() => tokens.sha256, { onDelete: "cascade" }),
    p256dh: text("p256dh").notNull(),
    auth: text().notNull(),
    language: text({ enum: ["en", "fr"] }).notNull(),
    site: text().notNull(),
    renewedAt: instant().notNull().defaultNow(),
  },
  (table) => [
    index("push_subscriptions_by_zoo").on(table.zooId),
    index("push_subscriptions_by_token").on(table.tokenSha256),
  ],
);

/** What a zoo has been pushed. It outlasts the subscriptions, so that a new one brings no new allowance. */
export const pushPacing = pgTable("push_pacing", {
  zooId: zooId().primaryKey(),
  /** No notice up to this id will be pushed, or pushed again. */
  judgedUpTo: whole().notNull().default(0),
  /** The latest pushes, newest first. */
  sentAt: instant().array().notNull().default(sql`'{}'`),
});
