import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type pg from "pg";
import { z } from "zod";
import { HostError } from "../host/host-error.ts";
import { log } from "../host/log.ts";
import { packageFile } from "../host/package-files.ts";
import { connect } from "./connection.ts";
import { onlyRow, type Sql, sqlOn } from "./database.ts";
import { applyDefinitions, detachViews } from "./definitions.ts";
import { withMigrationLock } from "./migration-lock.ts";
import { checkServer } from "./server-check.ts";

const Journal = z.object({ entries: z.array(z.object({ tag: z.string() })) });

/** The first so many migrations define views of their own. They stay, since old worlds and backups need them. */
const MIGRATIONS_WITH_VIEWS = 18;

/** Oldest first. */
export function migrationNames(): string[] {
  const journal = Journal.parse(JSON.parse(readFileSync(packageFile("migrations/meta/_journal.json"), "utf8")));
  return journal.entries.map(({ tag }) => tag);
}

export async function applyMigrations(connection: pg.ClientConfig): Promise<void> {
  const migrations = await changeSchema(connection, (tx) => migrate(tx));
  if (migrations.length > 0) log.info({ migrations }, "Migrated the database");
}

/** One transaction on a connection of its own, free of the game's time limits. Processes take turns. */
export async function changeSchema<Result>(
  connection: pg.ClientConfig,
  change: (tx: Sql) => Promise<Result>,
): Promise<Result> {
  const isPostgres = connection.connectionString !== undefined;
  if (isPostgres) await checkServer(connection);
  const client = await connect(connection);
  try {
    // A process that freezes, or whose machine vanishes, closes no connection. Postgres then takes the lock back.
    if (isPostgres) await client.query("set idle_in_transaction_session_timeout = '1min'");
    return await withMigrationLock(sqlOn(client), change);
  } finally {
    await client.end();
  }
}

/**
 * Runs the migrations that are missing, up to the one named, and gives their names. Without a name, it also
 * brings the functions and views up to date. It keeps drizzle's own table, but drizzle's migrator
 * can neither stop midway nor share a transaction, and a restore needs both.
 */
export async function migrate(tx: Sql, last?: string): Promise<string[]> {
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(sql`
    create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`);

  const names = migrationNames();
  const from = await countApplied(tx);
  const to = last === undefined ? names.length : names.indexOf(last) + 1;
  for (const [number, migration] of [
    ...readMigrationFiles({ migrationsFolder: packageFile("migrations") }).entries(),
  ].slice(from, to)) {
    if (number === Math.max(from, MIGRATIONS_WITH_VIEWS)) await detachViews(tx);
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`
      insert into drizzle.__drizzle_migrations (hash, created_at) values (${migration.hash}, ${migration.folderMillis})`);
  }
  if (last === undefined) await applyDefinitions(tx);
  return names.slice(from, to);
}

/** Refuses a database that is ahead of this program. */
export async function countApplied(db: Sql): Promise<number> {
  const applied = await db.execute<{ count: number }>(sql`select count(*)::integer from drizzle.__drizzle_migrations`);
  const { count } = onlyRow(applied.rows);
  if (count > migrationNames().length) {
    throw new HostError("This database was written by a newer Builazoo. Upgrade the program to open it.");
  }
  return count;
}
