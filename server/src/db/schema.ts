// After a change to a table, `npm run db:generate` writes the migration. Functions and views are in sql/.
// A kind of deal keeps its own table in its folder under market/.

export * from "./tables/accounts.ts";
export * from "./tables/deals.ts";
export * from "./tables/friends.ts";
export * from "./tables/inbox.ts";
export * from "./tables/ledger.ts";
export * from "./tables/notices.ts";
export * from "./tables/push.ts";
export * from "./tables/rules.ts";
export * from "./tables/zoos.ts";
