import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant } from "./columns.ts";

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
