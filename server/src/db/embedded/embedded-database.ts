import type pg from "pg";
import type { Routine } from "../../host/routine.ts";
import { Database, NoConnectionError, type Sql, sqlOn } from "../database.ts";
import type { Engine } from "./engine.ts";
import { startMaintenance } from "./maintenance.ts";

/** The engine has one session: with more connections, their statements would interleave. */
export const EMBEDDED_POOL: pg.PoolConfig = { max: 1, idleTimeoutMillis: 0 };

/** Postgres has no statement that only flushes its log, but it can add an empty message and flush up to that. */
const FLUSH_LOG = `select pg_logical_emit_message(false, '', '', flush => true)
  where pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn()`;

/**
 * For an engine that flushes on request. A commit frees the only connection at once, and its caller then waits for a
 * flush that takes its turn behind the statements that are waiting. So commits that come together share one.
 * Reads wait too, so that nobody is shown what a power cut could take back.
 */
export class EmbeddedDatabase extends Database {
  override readonly sql: Sql;
  private maintenance: Routine | undefined;
  private nextFlush: Promise<unknown> | undefined;

  constructor(
    private readonly engine: Engine,
    afterClosing: () => Promise<void>,
  ) {
    super({ ...engine.connection, ...EMBEDDED_POOL }, afterClosing);
    const query = (statement: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> =>
      this.flushAfter(() => this.pool.query(statement, values));
    // Drizzle asks nothing else of a pool.
    this.sql = sqlOn({ query } as pg.Pool);
  }

  override withConnection<Result>(work: (connection: Sql) => Promise<Result>): Promise<Result> {
    return this.flushAfter(() => super.withConnection(work));
  }

  startMaintenance(): void {
    this.maintenance = startMaintenance(this.sql);
  }

  override async close(): Promise<void> {
    await this.maintenance?.stop();
    await super.close();
  }

  private async flushAfter<Result>(work: () => Promise<Result>): Promise<Result> {
    // A flush by the engine's next thread would say nothing of what this one committed.
    const { thread } = this.engine;
    const refuseIfFailed = (): void => {
      if (thread.failure) throw new NoConnectionError("The embedded database is down", { cause: thread.failure });
    };
    refuseIfFailed();
    try {
      const result = await work();
      await this.flush();
      return result;
    } finally {
      refuseIfFailed();
    }
  }

  /** With one connection, whatever has finished before a flush finishes was done before that flush began. */
  private flush(): Promise<unknown> {
    this.nextFlush ??= sqlOn(this.pool)
      .execute(FLUSH_LOG)
      .finally(() => {
        this.nextFlush = undefined;
      });
    return this.nextFlush;
  }
}
