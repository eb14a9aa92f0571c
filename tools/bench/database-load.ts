import { readFileSync } from "node:fs";
import { type Database, onlyRow } from "../../server/src/db/database.ts";

const MS_PER_CLOCK_TICK = 10;

/** What a cluster needs for its statements to be counted. */
export const COUNTING = { shared_preload_libraries: "pg_stat_statements" };

export type DatabaseLoad = { readonly cpuMs: number; readonly statements: number; readonly logBytes: number };

/** Gives what reads the CPU time, in ms, that a cluster on this machine has used so far. It needs Linux. */
export async function watchCpu({ sql }: Database): Promise<() => number> {
  const { pid } = onlyRow((await sql.execute<{ pid: number }>("select pg_backend_pid() as pid")).rows);
  const postmaster = statusOf(pid).parent;
  return () => cpuMsUnder(postmaster);
}

/** The same, with its statements and its log. */
export async function watchLoad(db: Database): Promise<() => Promise<DatabaseLoad>> {
  const { sql } = db;
  await sql.execute("create extension pg_stat_statements");
  const readCpu = await watchCpu(db);
  return async () => {
    const { rows } = await sql.execute<Omit<DatabaseLoad, "cpuMs">>(`
      select coalesce(sum(calls), 0)::float8 as statements, (pg_current_wal_insert_lsn() - '0/0')::float8 as "logBytes"
      from pg_stat_statements(false)`);
    return { ...onlyRow(rows), cpuMs: readCpu() };
  };
}

/** Of a process, its children, and those that have ended. */
function cpuMsUnder(parent: number): number {
  const children = readFileSync(`/proc/${parent}/task/${parent}/children`, "utf8").split(" ").filter(Boolean);
  try {
    const nanoseconds = [parent, ...children].map((pid) =>
      Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10),
    );
    return nanoseconds.reduce((sum, one) => sum + one / 1e6, statusOf(parent).endedChildrenMs);
  } catch (error) {
    // A child has just ended, and its time has gone to its parent.
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return cpuMsUnder(parent);
    throw error;
  }
}

function statusOf(pid: number): { parent: number; endedChildrenMs: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").map(Number);
  const [parent = 0, user = 0, system = 0] = [fields[1], fields[13], fields[14]];
  return { parent, endedChildrenMs: (user + system) * MS_PER_CLOCK_TICK };
}
