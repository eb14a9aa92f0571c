import { derived } from "@builazoo/shared/rules/derived";
import type { Sql } from "./database.ts";

/**
 * For a statement of every commit, which takes longer to build than to run. It is built once for each connection.
 * It has no name in the database: the embedded one has a single session, where a new connection would meet the old names.
 */
export function prepared<Statement>(
  build: (db: Sql) => { prepare(name: string): Statement & object },
): (db: Sql) => Statement {
  return derived((db: Sql) => build(db).prepare(""));
}
