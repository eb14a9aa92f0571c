import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { HostError } from "../host/host-error.ts";
import { packageFile } from "../host/package-files.ts";
import { type Sql, sqlOn } from "./database.ts";

const MIGRATIONS = { migrationsFolder: packageFile("migrations") };

/** Uses a connection of its own, free of the game's time limits. Processes that start together take turns. */
export async function applyMigrations(connection: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(connection);
  client.on("error", () => {});
  await client.connect().catch((error: Error & { code?: string }) => {
    throw new HostError(`Cannot connect to the database at DATABASE_URL: ${error.message || error.code}`);
  });
  try {
    const db = sqlOn(client);
    await db.execute(sql`select pg_advisory_lock(hashtext('builazoo migrations'))`);
    await migrate(db, MIGRATIONS);
    await refuseNewerSchema(db);
  } finally {
    // Ending the connection also frees the lock.
    await client.end();
  }
}

async function refuseNewerSchema(db: Sql): Promise<void> {
  const applied = await db.execute(sql`select from drizzle.__drizzle_migrations`);
  if (applied.rows.length > readMigrationFiles(MIGRATIONS).length) {
    throw new HostError("This database was written by a newer Builazoo. Upgrade the program to open it.");
  }
}
