import { sql } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { psychologies, qualities, smallTable } from "../db/schema.ts";
import { HostError } from "../host/host-error.ts";
import { packageFile } from "../host/package-files.ts";
import { faultsIn } from "./check.ts";
import { type Folder, type Row, readFolder, SMALL_TABLES } from "./folder.ts";

type Entry = typeof psychologies.$inferInsert;

/** The tables that the game is built from. It does not start on faulty ones. */
export async function readOwnTables(): Promise<Folder> {
  const path = packageFile("shared/data");
  const folder = await readFolder(path);
  const faults = faultsIn(folder);
  if (faults.length > 0) throw new HostError([`The rule tables in ${path} have faults.`, ...faults].join("\n"));
  return folder;
}

export function storeTables(db: Database, folder: Folder): Promise<void> {
  const qualityOf = (row: Row): typeof qualities.$inferInsert => ({
    ...entryOf(row),
    type: row.text("type"),
    subType: row.text("subType"),
  });
  return db.transaction(async (tx) => {
    // Processes that start together take turns.
    await tx.execute(sql`lock table ${psychologies} in exclusive mode`);
    for (const table of [psychologies, qualities, ...SMALL_TABLES.map(smallTable)]) await tx.delete(table);
    await tx.insert(psychologies).values(folder.psychologies.rows.map(entryOf));
    await tx.insert(qualities).values(folder.qualities.rows.map(qualityOf));
    for (const name of SMALL_TABLES) {
      const rows = folder[name].rows.map(({ text, fields }) => ({ label: text("label"), fields }));
      if (rows.length > 0) await tx.insert(smallTable(name)).values(rows);
    }
  });
}

function entryOf({ text, fields }: Row): Entry {
  const [index, page] = [Number(fields.index), Number(fields.page)];
  return { index, label: text("label"), prefix: text("prefix"), desc: text("desc"), book: text("book").trim(), page };
}
