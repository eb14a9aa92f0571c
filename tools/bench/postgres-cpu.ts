import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../server/src/db/database.ts";

/** Linux counts a process's time in hundredths of a second. */
const MS_PER_UNIT = 10;

/** The CPU time of all the processes of a Postgres on this machine, those that have ended included. */
export async function postgresCpuMs(db: Sql): Promise<number> {
  const { pid } = onlyRow((await db.execute<{ pid: number }>(sql`select pg_backend_pid() as pid`)).rows);
  const postmaster = statOf(pid).parent;
  const children = readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, "utf8").trim().split(" ");
  return [postmaster, ...children.map(Number)].reduce((sum, each) => sum + statOf(each).cpuMs, 0);
}

/** Its time is its own and that of its children that have ended. */
function statOf(pid: number): { parent: number; cpuMs: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").map(Number) ?? [];
  return { parent: fields[1] ?? 0, cpuMs: MS_PER_UNIT * fields.slice(11, 15).reduce((sum, time) => sum + time, 0) };
}
