import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  casing: "snake_case",
  schema: ["server/src/db/schema.ts", "server/src/market/*/table.ts"],
  out: "migrations",
});
