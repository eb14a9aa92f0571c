import type { QueryResult } from "@builazoo/shared/protocol/admin";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import pg from "pg";
import { LimitError, MOST_MEMORY_MB, type ReadOnlyDatabase, type Session } from "../db/read-only.ts";
import { rootCause } from "../host/log.ts";
import { describeColumns } from "./columns.ts";
import { confine, ROLE } from "./confinement.ts";

export interface QueryLimits {
  readonly seconds: number;
  readonly rows: number;
  /** Of the answer. */
  readonly megabytes: number;
  readonly temporaryMb?: number;
}

const MOST_TEMPORARY_MB = 1024;

type FoundRow = { readonly cells: (string | null)[] | null };

/** SQLSTATE classes of a database that does not let a client in, or is going away. */
const UNREACHABLE = /^(08|28|3D|57P|53300)/;

/** Runs a statement that nobody has vetted, as the dashboards' role. It fails only with a `RefusalError`. */
export async function runQuery(readOnly: ReadOnlyDatabase, text: string, limits: QueryLimits): Promise<QueryResult> {
  const { seconds, temporaryMb = MOST_TEMPORARY_MB } = limits;
  const result = await readOnly
    .use({ ms: seconds * 1000, temporaryMb }, (session) => readConfined(session, text, limits))
    .catch((error: unknown) => {
      if (!(error instanceof LimitError)) throw refusalOf(error);
      const limit = {
        time: `its time limit of ${seconds} s`,
        memory: `its limit of ${MOST_MEMORY_MB} MB of memory`,
        "temporary files": `its limit of ${temporaryMb} MB of temporary files`,
        notices: "its first notice: it may not change client_min_messages",
      }[error.limit];
      throw badQuery(`The query was stopped at ${limit}.`);
    });
  if (result.columns.length === 0) throw badQuery("Only a statement that returns rows can be run, such as SELECT.");
  return result;
}

async function readConfined({ client, copiedAt }: Session, text: string, limits: QueryLimits): Promise<QueryResult> {
  try {
    const readRows = await confine(client).catch(blameRole);
    const columns = await describeColumns(client, text);
    const values = [text, columns.map(({ kind }) => kind === "json"), limits.rows, limits.megabytes * 1_000_000];
    const call = `select ${readRows}($1, $2, $3, $4) as cells`;
    const found = columns.length > 0 ? (await client.query<FoundRow>(call, values)).rows : [];
    const rows = found.flatMap(({ cells }) => (cells ? [cells] : []));
    return { columns, rows, is_cut: rows.length < found.length, copied_at: copiedAt?.toISOString() ?? null };
  } finally {
    await client.query("rollback");
  }
}

/** The role is missing, or the game's user is no member of it. */
function blameRole(error: unknown): never {
  if (error instanceof pg.DatabaseError && error.code?.startsWith("42")) {
    error.hint = `Queries run as ${ROLE}: "select set_up_dashboard_role()" sets it up, or says what a superuser must do.`;
  }
  throw error;
}

function refusalOf(error: unknown): RefusalError {
  if (!(error instanceof pg.DatabaseError) || UNREACHABLE.test(error.code ?? "")) {
    const cause = rootCause(error) as NodeJS.ErrnoException;
    return new RefusalError(
      refuse("database_unavailable", `The database cannot be read: ${cause.message || cause.code}`),
    );
  }
  const place = error.position ? `, at character ${error.position}` : "";
  return badQuery(error.message + place + (error.hint ? `. ${error.hint}` : ""));
}

function badQuery(message: string): RefusalError {
  return new RefusalError(refuse("bad_query", message));
}
