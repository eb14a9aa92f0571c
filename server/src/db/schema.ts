// After a change to a table, `npm run db:generate` writes the migration. Functions, triggers and views are written by hand.

export * from "./tables/accounts.ts";
export * from "./tables/ledger.ts";
export * from "./tables/market.ts";
export * from "./tables/notices.ts";
export * from "./tables/rules.ts";
export * from "./tables/zoos.ts";
