import { stat } from "node:fs/promises";
import { join } from "node:path";
import { finderOf } from "@builazoo/shared/rulebook/specialisation";
import { z } from "zod";
import { HostError } from "../host/host-error.ts";
import { readJsonFile } from "../host/json-file.ts";

export const SMALL_TABLES = [
  "anatomy",
  "books",
  "characteristics",
  "creatures",
  "etats",
  "skills",
  "talents",
  "traits",
  "trappings",
] as const;
export const TABLES = ["psychologies", "qualities", ...SMALL_TABLES] as const;
export type TableName = (typeof TABLES)[number];

const MOST_ROWS = 10_000;
const LONGEST_TEXT = 10_000;
const LONGEST_QUOTE = 80;

const Fields = z.record(z.string(), z.unknown());

export interface Row {
  readonly fields: Readonly<Record<string, unknown>>;
  /** A field with its accents composed, and empty unless it is text. */
  text(field: string): string;
  /** A field as a message quotes it. */
  shown(field: string): string;
  fault(message: string): void;
}

export interface Table {
  /** Empty if the file could not be read. */
  readonly rows: readonly Row[];
  readonly isReadable: boolean;
  readonly faults: string[];
  find(label: string): Row | undefined;
  /** False of a table that could not be read, so that one broken file is one fault. */
  lacks(label: string): boolean;
  fault(message: string): void;
}

export type Folder = Readonly<Record<TableName, Table>>;

export async function readFolder(path: string): Promise<Folder> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory()) throw new HostError(`${path} is not a folder.`);
  const tables = await Promise.all(TABLES.map(async (name) => [name, await readTable(path, `${name}.json`)]));
  return Object.fromEntries(tables) as Folder;
}

async function readTable(folder: string, file: string): Promise<Table> {
  const faults: string[] = [];
  const fault = (message: string): void => void faults.push(`${file}: ${message}`);
  const list = await readList(join(folder, file)).catch((error: unknown) => {
    if (!(error instanceof HostError)) throw error;
    fault(error.message);
  });

  const rows = (list ?? []).flatMap((item, index): Row[] => {
    const rowFault = (message: string): void => void faults.push(`${file}, row ${index + 1}: ${printable(message)}`);
    const fields = Fields.safeParse(item).data;
    const isTooLong = Object.values(fields ?? {}).some(
      (value) => typeof value === "string" && value.length > LONGEST_TEXT,
    );
    if (fields && !isTooLong) return [rowOf(fields, rowFault)];
    rowFault(fields ? `Texte de plus de ${LONGEST_TEXT} caractères` : "Objet JSON attendu");
    return [];
  });
  const isReadable = list !== undefined;
  const find = finderOf(rows, (row) => row.text("label"));
  return { rows, isReadable, faults, find, lacks: (label) => isReadable && !find(label), fault };
}

async function readList(path: string): Promise<unknown[]> {
  const list = z.array(z.unknown()).safeParse(await readJsonFile(path)).data;
  if (!list) throw new HostError(`${path} must hold a JSON list.`);
  if (list.length > MOST_ROWS) throw new HostError(`${path} has more than ${MOST_ROWS} rows.`);
  return list;
}

function rowOf(fields: Row["fields"], fault: Row["fault"]): Row {
  const text = (field: string): string => z.string().normalize().catch("").parse(fields[field]);
  const shown = (field: string): string => {
    const value = fields[field] ?? "";
    return (typeof value === "object" ? "…" : String(value).normalize()).slice(0, LONGEST_QUOTE);
  };
  return { fields, text, shown, fault };
}

/** One fault is one line, whatever the file holds. */
function printable(message: string): string {
  return message.replace(/\p{Cc}/gu, " ");
}
