import { derived } from "@builazoo/shared/rules/derived";
import { type SQL, sql } from "drizzle-orm";
import { keepsStatements, type Sql } from "./database.ts";

/** For a frequent statement, which takes longer to build and to plan than to run. Each connection does that once. */
export function prepared<Statement>(
  name: string,
  build: (db: Sql) => { prepare(name: string): Statement & object },
): (db: Sql) => Statement {
  return derived((db: Sql) => build(db).prepare(keepsStatements(db) ? name : ""));
}

/** A value that `execute` gives by this name. It goes to the driver as it is, which sends an object as JSON. */
export function parameter(name: string): SQL {
  return sql`${sql.placeholder(name)}`;
}

/** The columns of a row to write, each from the parameter of its name. */
export function parameters<Name extends string>(...names: Name[]): Record<Name, SQL> {
  return Object.fromEntries(names.map((name) => [name, parameter(name)])) as Record<Name, SQL>;
}
