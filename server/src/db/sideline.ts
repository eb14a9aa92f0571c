import PQueue from "p-queue";
import pg from "pg";

/** So that a page of charts leaves most of the database's processors to the game. */
const MOST_AT_ONCE = 2;
/** Postgres ends a statement by itself. This much later, it is taken to have stopped answering. */
const GRACE_MS = 2000;

export interface Session {
  readonly client: pg.Client;
  /** Null on the live database. */
  readonly copiedAt: Date | null;
}

/** Where slow or untrusted reading is done: never on one of the game's own connections. */
export interface Sideline {
  /** Past the limit, which starts with its turn, `work` is stopped in the database too, with a `TimeLimitError`. */
  use<Result>(limitMs: number, work: (session: Session) => Promise<Result>): Promise<Result>;
  /** What is read from now on includes all that is committed. */
  refresh(): void;
  /** Ends the work under way, rather than waiting for it. */
  close(): Promise<void>;
}

export class TimeLimitError extends Error {}

export class ClosedError extends Error {
  override readonly message = "It has been closed";
}

export function withinLimit<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeLimitError()), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function newClient(connection: pg.ClientConfig): pg.Client {
  // An `error` event with no listener ends the process. The query that was under way fails by itself.
  return new pg.Client(connection).on("error", () => {});
}

const QUERY_CANCELED = "57014";

/** A connection for each use, so that nothing a query does to its session outlives it. */
export class PostgresSideline implements Sideline {
  private readonly queue = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly clients = new Set<pg.Client>();
  private isClosed = false;

  constructor(private readonly connection: pg.ClientConfig) {}

  use<Result>(limitMs: number, work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.queue.add(async () => {
      const client = newClient({ ...this.connection, idle_in_transaction_session_timeout: GRACE_MS + limitMs });
      try {
        await client.connect();
        if (this.isClosed) throw new ClosedError();
        this.clients.add(client);
        // A query whose client has gone ends early, on the systems where Postgres can tell.
        await client.query("set client_connection_check_interval = '1s'").catch(() => {});
        // A statement's timer is set as it starts, so it cannot lift its own limit.
        await client.query(`set statement_timeout = ${Math.ceil(limitMs)}`);
        return await withinLimit(limitMs + GRACE_MS, work({ client, copiedAt: null }));
      } catch (error) {
        throw error instanceof pg.DatabaseError && error.code === QUERY_CANCELED ? new TimeLimitError() : error;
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
