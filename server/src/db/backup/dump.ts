import { sql } from "drizzle-orm";
import { HostError } from "../../host/host-error.ts";
import { onlyRow, type Sql } from "../database.ts";
import { countApplied, migrationNames } from "../migrate.ts";
import { listSequences, listTables, type Table, WORLD_TABLE } from "./catalogue.ts";
import { BATCH_LENGTH, FORMAT, FORMAT_VERSION, type Header, type Mark } from "./format.ts";

/** What only means something to the processes that are running now, or to this one server's transaction ids. */
const PASSING_TABLES = ["public.map_changes"];
const PASSING_COLUMNS = ["public.zoos.lease_holder", "public.zoos.lease_until"];

/** Whatever the server's own settings, values are spelt in a way that any other reads back exactly. */
const SETTINGS = [
  "datestyle = 'ISO'",
  "intervalstyle = 'postgres'",
  "timezone = 'UTC'",
  "extra_float_digits = 3",
  "statement_timeout = 0",
  "idle_in_transaction_session_timeout = 0",
];

const FIRST_BATCH_ROWS = 20;

/** The text of a backup, piece by piece. `tx` is a transaction that has run nothing yet: all is read at one instant. */
export async function* dump(tx: Sql): AsyncGenerator<string> {
  await tx.execute(sql`set transaction isolation level repeatable read, read only`);
  for (const setting of SETTINGS) await tx.execute(sql.raw(`set local ${setting}`));

  const tables = await listTables(tx);
  const migration = tables.some(({ name }) => name === WORLD_TABLE) && migrationNames()[(await countApplied(tx)) - 1];
  if (!migration) throw new HostError("The database holds no Builazoo world. Check DATA_DIR or DATABASE_URL.");
  yield lineOf({ format: FORMAT, version: FORMAT_VERSION, migration, made_at: new Date().toISOString() });

  let rows = 0;
  for (const table of tables) {
    yield lineOf({ kind: "table", name: table.name, columns: table.columns.map(({ name }) => name) });
    if (!PASSING_TABLES.includes(table.name)) rows += yield* dumpRows(tx, table);
  }
  // A sequence knows no snapshot. Read last, it is at or past every number in the rows.
  for (const name of await listSequences(tx)) {
    const state = await tx.execute<{ value: string; is_called: boolean }>(
      sql.raw(`select last_value::text as value, is_called from ${name}`),
    );
    yield lineOf({ kind: "sequence", name, ...onlyRow(state.rows) });
  }
  yield lineOf({ kind: "end", rows });
}

/** Returns how many there were. */
async function* dumpRows(tx: Sql, table: Table): AsyncGenerator<string, number> {
  const values = table.columns.map(({ name }) => (PASSING_COLUMNS.includes(`${table.name}.${name}`) ? "null" : name));
  const line = `to_json(array[${values.map((value) => `${value}::text`)}])::text`;
  await tx.execute(sql.raw(`declare backup no scroll cursor for select ${line} as line from ${table.name}`));

  let total = 0;
  let batchRows = FIRST_BATCH_ROWS;
  for (;;) {
    const { rows } = await tx.execute<{ line: string }>(sql.raw(`fetch ${batchRows} from backup`));
    if (rows.length === 0) break;
    const text = rows.map((row) => `${row.line}\n`).join("");
    yield text;
    total += rows.length;
    // A zoo's row is a thousand times as long as a transfer's.
    batchRows = Math.min(2 * batchRows, Math.ceil((BATCH_LENGTH * rows.length) / text.length));
  }
  await tx.execute(sql`close backup`);
  return total;
}

function lineOf(entry: Header | Mark): string {
  return `${JSON.stringify(entry)}\n`;
}
