import { sql } from "drizzle-orm";
import { MEGABYTE, requireRoom } from "../../host/disk.ts";
import { log } from "../../host/log.ts";
import { type Routine, repeat } from "../../host/routine.ts";
import { listTables, type Table } from "../backup/catalogue.ts";
import { onlyRow, type Sql } from "../database.ts";

// PGlite has none of Postgres's background processes, so their work is done here. Each statement takes its turn on the
// only connection: it is done often, and a table at a time, so that none is long.

const PAUSE_MS = 2000;

/** A checkpoint is the longest of them, so a busy world lets its log grow further between two. */
const IS_CHECKPOINT_DUE = sql`
  select from pg_control_checkpoint()
  where pg_current_wal_insert_lsn() - redo_lsn >
    case when checkpoint_time < now() - interval '1 minute' then ${16 * MEGABYTE}::numeric else ${64 * MEGABYTE} end`;

/** Autovacuum's rules, less eager. New rows are vacuumed too, and old tables, so that transaction ids can safely wrap around. */
const CHORES = sql`
  select format('%s %s', chore, relid::regclass) as statement
  from (
    select oid as relid, relkind, age(relfrozenxid), greatest(reltuples, 0) as live,
      pg_stat_get_dead_tuples(oid) as dead, pg_stat_get_ins_since_vacuum(oid) as added,
      pg_stat_get_mod_since_analyze(oid) as changed
    from pg_class where relkind in ('r', 't') and relpersistence = 'p'
  ) tables, lateral (values
    ('vacuum (freeze, process_toast false)', dead > 500 + 0.2 * live or added > 10000 or age > 100000000),
    ('analyze', relkind = 'r' and changed > 500 + 0.2 * live and relid <> 'pg_statistic'::regclass)
  ) chores (chore, is_due)
  where is_due`;

/** About what a row's header and its entries in indexes take. */
const ROW_OVERHEAD_BYTES = 100;
const MOST_BLOAT = 4;
const SAMPLE_BYTES = 8 * MEGABYTE;

export function startMaintenance(db: Sql): Routine {
  return repeat("Maintaining the embedded database", PAUSE_MS, () => maintain(db));
}

export async function maintain(db: Sql): Promise<void> {
  const { rows: chores } = await db.execute<{ statement: string }>(CHORES);
  for (const { statement } of chores) await db.execute(statement);
  if ((await db.execute(IS_CHECKPOINT_DUE)).rows.length > 0) await db.execute(sql`checkpoint`);
}

/** What would make players wait is done before they come. It can do without, as on a disk that is nearly full. */
export async function maintainBeforePlay(db: Sql, folder: string): Promise<void> {
  try {
    await shrinkBloatedTables(db, folder);
    await maintain(db);
    await db.execute(sql`checkpoint`);
  } catch (error) {
    log.warn({ err: error }, "Tidying the embedded database is left for later");
  }
}

/** A vacuum only makes room within a table's files. Rewriting them gives it back, but takes long. */
async function shrinkBloatedTables(db: Sql, folder: string): Promise<void> {
  for (const table of await listTables(db)) {
    const { stored, live } = await measure(db, table);
    if (stored < MEGABYTE + MOST_BLOAT * live) continue;
    // The new files are written to the log as well.
    await requireRoom(folder, 3 * live, `shrinking ${table.name}`);
    await db.execute(`vacuum (full, analyze) ${table.name}`);
    await db.execute(sql`checkpoint`);
    log.info({ table: table.name, megabytes_before: Math.round(stored / MEGABYTE) }, "Shrank a table");
  }
}

/** In bytes. What is live in a large table is judged from a sample. */
async function measure(db: Sql, { name, columns }: Table): Promise<{ stored: number; live: number }> {
  const sizes = await db.execute<{ stored: number; heap: number }>(
    sql`select pg_total_relation_size(${name})::float8 as stored, pg_relation_size(${name})::float8 as heap`,
  );
  const { stored, heap } = onlyRow(sizes.rows);
  const share = Math.min(1, SAMPLE_BYTES / heap);
  const rowSize = [ROW_OVERHEAD_BYTES, ...columns.map((column) => `coalesce(pg_column_size(${column.name}), 0)`)];
  const sample = await db.execute<{ bytes: number }>(
    `select coalesce(sum(${rowSize.join(" + ")}), 0)::float8 as bytes from ${name} tablesample system (${100 * share})`,
  );
  return { stored, live: onlyRow(sample.rows).bytes / share };
}
