import PQueue from "p-queue";
import type pg from "pg";
import { newClient } from "./connection.ts";
import { QueryWatch } from "./query-watch.ts";
import { type Allowance, ClosedError, type ReadOnlyDatabase, runLimited, type Session } from "./read-only.ts";

/** So that a page of charts leaves most of the database's processors to the game. */
const MOST_AT_ONCE = 2;
/** Postgres ends a statement by itself. This much later, it is taken to have stopped answering. */
const GRACE_MS = 2000;

/** A connection for each use, so that nothing a query does to its session outlives it. */
export class ReadOnlyPostgres implements ReadOnlyDatabase {
  private readonly queue = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly clients = new Set<pg.Client>();
  private isClosed = false;

  constructor(private readonly connection: pg.ClientConfig) {}

  use<Result>({ ms, temporaryMb }: Allowance, work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.queue.add(async () => {
      const client = newClient(this.connection);
      try {
        await client.connect();
        if (this.isClosed) throw new ClosedError();
        this.clients.add(client);
        await limitSession(client, ms);
        const watch = await QueryWatch.over(client, this.connection, temporaryMb);
        return await watch.during(runLimited(client, ms + GRACE_MS, () => work({ client, copiedAt: null })));
      } finally {
        this.clients.delete(client);
        await client.end();
      }
    });
  }

  refresh(): void {}

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.clients].map((client) => client.end()));
  }
}

async function limitSession(client: pg.Client, limitMs: number): Promise<void> {
  // A query whose client has gone ends early, on the systems where Postgres can tell.
  await client.query("set client_connection_check_interval = '1s'").catch(() => {});
  // A statement's timer is set as it starts, so it cannot lift its own limit. Past `work_mem`, a sort or a hash goes to
  // temporary files. Those and the memory are counted for one process, in the database's own tablespace.
  await client.query(`
    set statement_timeout = ${Math.ceil(limitMs)};
    set idle_in_transaction_session_timeout = ${Math.ceil(limitMs + GRACE_MS)};
    set work_mem = '16MB';
    set max_parallel_workers_per_gather = 0;
    set temp_tablespaces = ''`);
}
