import { derived } from "@builazoo/shared/rules/derived";
import { type Column, DrizzleQueryError, type SQL, sql } from "drizzle-orm";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";
import { log } from "../host/log.ts";

/** Runs queries: on the pool, or within one transaction. */
export type Sql = NodePgDatabase;

/** SQLSTATE classes that speak of the server's condition rather than of a mistake in the query. */
const OUTAGE_CLASSES = ["08", "25", "28", "3D", "40", "53", "55", "57", "58"];

const LONG_QUEUE = 10;

export class NoConnectionError extends Error {}

const withOwnSessions = new WeakSet<Sql>();

/** Not on the embedded database, which has a single session: a new connection would meet the names of the last. */
export function keepsStatements(db: Sql): boolean {
  return withOwnSessions.has(db);
}

export class Database {
  /** Never use it inside `transaction`: the embedded database has one connection, so it would wait for ever. */
  readonly sql: Sql;
  protected readonly pool: pg.Pool;

  constructor(
    config: pg.PoolConfig,
    private readonly afterClosing?: () => Promise<void>,
    private readonly aside?: Database,
  ) {
    this.pool = new pg.Pool(config);
    // An `error` event with no listener ends the process. The query that was under way fails by itself.
    this.pool.on("error", (error) => {
      if (!this.pool.ending) log.warn({ err: error }, "An idle database connection was lost");
    });
    this.pool.on("connect", (client) => client.on("error", () => {}));
    this.sql = sqlOn(this.pool);
    if (config.connectionString === undefined) return;
    withOwnSessions.add(this.sql);
    this.pool.on("connect", (client) => withOwnSessions.add(sqlOn(client)));
  }

  /** For searches, exports and readings of the whole world. Only a Postgres server has connections to set aside for them. */
  get forHeavyReads(): Sql {
    return (this.aside ?? this).sql;
  }

  /** One connection of those is left for the readings that all share. */
  get heavyReadsAtOnce(): number {
    return this.aside ? this.aside.pool.options.max - 1 : 1;
  }

  /** Whether so many wait for a connection that what can be put off should be. */
  get isCrowded(): boolean {
    return this.pool.waitingCount >= LONG_QUEUE;
  }

  async transaction<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result> {
    return this.withConnection(async (tx) => {
      await tx.execute(sql`begin`);
      try {
        const result = await work(tx);
        await tx.execute(sql`commit`);
        return result;
      } catch (error) {
        if (!isOutage(error)) await tx.execute(sql`rollback`);
        throw error;
      }
    });
  }

  /** After an outage the connection is thrown away, which also ends any transaction left on it. */
  async withConnection<Result>(work: (connection: Sql) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect().catch((cause: unknown) => {
      throw new NoConnectionError("The database cannot be reached", { cause });
    });
    try {
      const result = await work(sqlOn(client));
      client.release();
      return result;
    } catch (error) {
      client.release(isOutage(error));
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.end(), this.aside?.close()]);
    await this.afterClosing?.();
  }
}

/** Once for each connection, since a new one must learn the tables' column names again. */
export const sqlOn = derived(
  (client: pg.Pool | pg.PoolClient | pg.Client): Sql => drizzle({ client, casing: "snake_case" }),
);

/** Whether trying again later may help, as opposed to a fault in the program. */
export function isOutage(error: unknown): boolean {
  if (error instanceof NoConnectionError) return true;
  if (!(error instanceof DrizzleQueryError)) return false;
  if (!(error.cause instanceof pg.DatabaseError)) return true;
  return OUTAGE_CLASSES.includes(error.cause.code?.slice(0, 2) ?? "");
}

/** For a statement that always returns a row. */
export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined || rows.length > 1) throw new Error(`Expected one row, and got ${rows.length}`);
  return row;
}

/** With one parameter, however long the list. */
export function isAnyOf(column: Column, values: readonly string[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}
