import { derived } from "@builazoo/shared/rules/derived";
import { keepsStatements, type Sql } from "./database.ts";

/** For a statement of every commit, which takes longer to build and to plan than to run. Each connection does that once. */
export function prepared<Statement>(
  name: string,
  build: (db: Sql) => { prepare(name: string): Statement & object },
): (db: Sql) => Statement {
  return derived((db: Sql) => build(db).prepare(keepsStatements(db) ? name : ""));
}
