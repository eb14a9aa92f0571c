import { sql } from "drizzle-orm";
import { HostError } from "../../host/host-error.ts";
import type { Sql } from "../database.ts";
import { migrate } from "../migrate.ts";
import { listForeignKeys, listSequences, listTables, type Table, WORLD_TABLE } from "./catalogue.ts";
import type { Header, Heading } from "./format.ts";
import { damaged, readEntries } from "./read-file.ts";

/**
 * Builds the schema as it was when the backup was made, fills it, and runs the migrations that came later.
 * Returns the tables and columns that were left out because no migration makes them: a host's own additions.
 */
export async function load(tx: Sql, file: string, { migration }: Header): Promise<string[]> {
  await tx.execute(sql`set local statement_timeout = 0`);
  await refuseUnlessEmpty(tx);
  await migrate(tx, migration);
  const tables = await listTables(tx);
  const leftOut = await withoutGuards(tx, tables, () => fill(tx, file, tables));
  for (const table of tables) await analyseIfLarge(tx, table);
  await migrate(tx);
  return leftOut;
}

/**
 * Postgres plans for a table that was never analysed as if it had ten pages, and so uses its indexes. Told that it is
 * smaller, it reads all of it instead, and a function keeps that plan while the table grows.
 */
async function analyseIfLarge(tx: Sql, { name }: Table): Promise<void> {
  const { rows } = await tx.execute(sql`select where pg_relation_size(${name}) >= 10 * 8192`);
  if (rows.length > 0) await tx.execute(sql.raw(`analyze ${name}`));
}

async function refuseUnlessEmpty(tx: Sql): Promise<void> {
  const names = (await listTables(tx)).map(({ name }) => name);
  if (names.length === 0) return;
  const held = names.includes(WORLD_TABLE) ? "a world" : `the table ${names[0]}`;
  throw new HostError(`The database already holds ${held}. Point DATABASE_URL or DATA_DIR at an empty one.`);
}

/**
 * Triggers would post each transfer a second time, and animals and offers refer to each other. Only a superuser can
 * suspend a foreign key, but an owner can drop it and add it again, which also checks every row.
 */
async function withoutGuards<Result>(tx: Sql, tables: readonly Table[], work: () => Promise<Result>): Promise<Result> {
  const alter = (table: string, change: string): Promise<unknown> =>
    tx.execute(sql.raw(`alter table ${table} ${change}`));
  const keys = await listForeignKeys(tx);
  for (const { table, name } of keys) await alter(table, `drop constraint ${name}`);
  for (const { name } of tables) await alter(name, "disable trigger user");
  const result = await work();
  for (const { name } of tables) await alter(name, "enable trigger user");
  for (const { table, name, definition } of keys) await alter(table, `add constraint ${name} ${definition}`);
  return result;
}

/** A name from the file is only ever looked up. What goes into a statement is the catalogue's. */
async function fill(tx: Sql, file: string, tables: readonly Table[]): Promise<string[]> {
  const sequences = await listSequences(tx);
  const unfilled = new Map(tables.map((table) => [table.name, table]));
  const leftOut: string[] = [];
  let insert: string | undefined;

  for await (const entry of readEntries(file)) {
    if (entry.kind === "table") {
      const table = unfilled.get(entry.name);
      unfilled.delete(entry.name);
      leftOut.push(...unknownParts(entry, table));
      insert = table && insertInto(table, entry, file);
      // A migration may have put rows there, and the backup has them too.
      if (table) await tx.execute(sql.raw(`delete from ${table.name}`));
    } else if (entry.kind === "rows" && insert) {
      await tx.execute(sql`${sql.raw(insert)} from jsonb_array_elements(${entry.json}::jsonb) as line`);
    } else if (entry.kind === "sequence" && sequences.includes(entry.name)) {
      await tx.execute(sql`select setval(${entry.name}::regclass, ${entry.value}::bigint, ${entry.is_called})`);
    }
  }
  if (unfilled.size > 0) throw damaged(file, `it lacks ${[...unfilled.keys()].join(", ")}`);
  return leftOut;
}

function unknownParts(heading: Heading, table: Table | undefined): string[] {
  if (!table) return [heading.name];
  const unknown = heading.columns.filter((column) => !table.columns.some(({ name }) => name === column));
  return unknown.map((column) => `${heading.name}.${column}`);
}

function insertInto(table: Table, heading: Heading, file: string): string {
  const values = table.columns.map(({ name, type }) => {
    const place = heading.columns.indexOf(name);
    if (place === -1) throw damaged(file, `it lacks ${table.name}.${name}`);
    return `(line ->> ${place})::${type}`;
  });
  return `insert into ${table.name} (${table.columns.map(({ name }) => name)}) overriding system value select ${values}`;
}
