import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { readTotals } from "../db/definitions.ts";
import { checkedPoint } from "../db/schema.ts";
import { IS_OVER, over } from "../db/totals.ts";
import { auditUnsummedBooks, type Violation } from "./audit.ts";

const WRITER_POLL_MS = 20;
const WRITER_POLLS = 50;

const DUE = Object.entries(IS_OVER).map(([table, isOver]) => ({ table, isDue: `NOT is_summed AND ${isOver}` }));

/** `busy` if another process is summing, or if a transaction that posts coins is slow to end. */
export type Summing =
  { readonly outcome: "summed" | "busy" } | { readonly outcome: "unclean"; readonly violations: Violation[] };

/**
 * Audits the rows that are not yet summed and, if they are clean, adds those that are over to the totals. It is one
 * transaction that sees one instant, so a reader finds each row in the totals or out of them, and never in both.
 */
export async function sumHistory(connection: Sql): Promise<Summing> {
  const lastId = await lastSettledTransfer(connection);
  if (lastId === undefined) return { outcome: "busy" };
  return connection.transaction(
    async (tx): Promise<Summing> => {
      // It gives up rather than wait for a row that a commit holds, and a frozen process holds none for long.
      await tx.execute(
        "set local jit = off; set local max_parallel_workers_per_gather = 0; set local lock_timeout = '200ms'; set local idle_in_transaction_session_timeout = '5s'",
      );
      const [point] = await tx.select().from(checkedPoint).for("update", { skipLocked: true });
      if (!point || point.transferId > lastId) return { outcome: "busy" };
      const violations = await auditUnsummedBooks(tx);
      if (violations.length > 0) return { outcome: "unclean", violations };

      await addToTotals(tx, [
        `due_transfers AS (SELECT * FROM transfers WHERE id > ${point.transferId} AND id <= ${lastId})`,
        ...DUE.map(({ table, isDue }) => `due_${table} AS (SELECT * FROM ${table} WHERE ${isDue})`),
      ]);
      await tx.execute(DUE.map(({ table, isDue }) => `UPDATE ${table} SET is_summed = true WHERE ${isDue}`).join(";"));
      await tx.update(checkedPoint).set({ transferId: lastId, checkedAt: sql`now()` });
      return { outcome: "summed" };
    },
    { isolationLevel: "repeatable read" },
  );
}

/**
 * Ids commit out of order, so a lower one than the last may yet appear. Whoever drew it was already writing to the
 * ledger, though, and holds its lock until it ends: once those writers are gone, none can.
 */
async function lastSettledTransfer(db: Sql): Promise<number | undefined> {
  const last = await db.execute<{ id: number }>(sql`select coalesce(max(id), 0)::float8 as id from transfers`);
  let writers = await writersOfLedger(db);
  for (let polls = 0; writers.length > 0; polls++) {
    if (polls === WRITER_POLLS) return undefined;
    await sleep(WRITER_POLL_MS);
    const present = await writersOfLedger(db);
    writers = writers.filter((writer) => present.includes(writer));
  }
  return onlyRow(last.rows).id;
}

async function writersOfLedger(db: Sql): Promise<string[]> {
  const { rows } = await db.execute<{ writer: string }>(sql`
    select virtualtransaction as writer from pg_locks
    where relation = 'transfers'::regclass and mode = 'RowExclusiveLock'
      and database = (select oid from pg_database where datname = current_database())`);
  return rows.map(({ writer }) => writer);
}

/** `due` defines the rows to add, as `due_TABLE`. Postgres reads only those that a total names. */
async function addToTotals(tx: Sql, due: readonly string[]): Promise<void> {
  const { rows: columns } = await tx.execute<{ owner: string; name: string }>(sql`
    select relname as owner, attname as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'totals'::regnamespace and relkind = 'r' and attnum > 0`);
  for (const { name, keys, query, isBalance } of readTotals()) {
    const kept = `${name}_kept`;
    const figures = columns
      .filter((column) => column.owner === kept && !keys.includes(column.name))
      .map((column) => column.name);
    await tx.execute(`
      WITH ${due} INSERT INTO totals.${kept} AS kept ${over(query, (table) => `due_${table}`)}
      ON CONFLICT (${keys}) DO UPDATE SET ${figures.map(increaseOf)}`);
    if (isBalance) await tx.execute(`DELETE FROM totals.${kept} WHERE (${figures}) = (${figures.map(() => 0)})`);
  }
}

/** A figure whose name starts with `last_` is the greatest, and any other is a sum. */
function increaseOf(figure: string): string {
  const [old, added] = [`kept.${figure}`, `excluded.${figure}`];
  return `${figure} = ${figure.startsWith("last_") ? `greatest(${old}, ${added})` : `${old} + ${added}`}`;
}
