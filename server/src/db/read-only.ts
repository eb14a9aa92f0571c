import pg from "pg";

/** What one query may take in the database, on top of the cache that is there anyway. */
export const MOST_MEMORY_MB = 512;

export interface Allowance {
  readonly ms: number;
  /** Of temporary files, at any one time. */
  readonly temporaryMb: number;
}

export interface Session {
  readonly client: pg.Client;
  /** Null on the live database. */
  readonly copiedAt: Date | null;
}

/** Where slow or untrusted reading is done: never on one of the game's own connections. */
export interface ReadOnlyDatabase {
  /** Past its allowance, which starts with its turn, `work` is stopped in the database too, with a `LimitError`. */
  use<Result>(allowance: Allowance, work: (session: Session) => Promise<Result>): Promise<Result>;
  /** What is read from now on includes all that is committed. */
  refresh(): void;
  /** Ends the work under way, rather than waiting for it. */
  close(): Promise<void>;
}

export class LimitError extends Error {
  constructor(readonly limit: "time" | "memory" | "temporary files" | "notices") {
    super(`The limit on ${limit} was reached`);
  }
}

export class TimeLimitError extends LimitError {
  constructor() {
    super("time");
  }
}

export class ClosedError extends Error {
  override readonly message = "It has been closed";
}

export function withinLimit<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeLimitError()), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** By SQLSTATE: a cancelled statement, a lack of memory, and `temp_file_limit`. */
const LIMITS: Readonly<Record<string, LimitError["limit"]>> = {
  "57014": "time",
  "53200": "memory",
  "53400": "temporary files",
};

/** Fails with a `LimitError` at any limit, and leaves it to the caller to stop the database. */
export async function runLimited<Result>(
  client: pg.Client,
  limitMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  // Notices could pile up without end. One now comes only from a query that has turned them on again.
  await client.query("set client_min_messages = error");
  const notice = new Promise<never>((_resolve, reject) =>
    client.once("notice", () => reject(new LimitError("notices"))),
  );
  try {
    return await withinLimit(limitMs, Promise.race([work(), notice]));
  } catch (error) {
    const limit = error instanceof pg.DatabaseError && LIMITS[error.code ?? ""];
    throw limit ? new LimitError(limit) : error;
  } finally {
    client.removeAllListeners("notice");
  }
}
