import { fold } from "@builazoo/shared/rulebook/specialisation";
import { z } from "zod";
import type { Description } from "./description.ts";
import type { Folder, Row, Table } from "./folder.ts";

// The rules that psychologies and qualities share. Their messages are the specification's own, to the letter.

const LONGEST_LABEL = 50;
export const BAD_LABEL = "Label vide/doublon/trop long";
export const BAD_DESCRIPTION = "Description vide/HTML invalide";

export const PREFIXES = { psychologies: ["(Cible)", "(Indice)", ""], qualities: ["(Indice)", ""] };

const Index = z.int32().min(0);
const Source = z.object({ book: z.string().trim().min(1).max(20), page: z.int32().positive() });

const NAMED_IN = {
  caracteristique: { table: "characteristics", noun: "caractéristique", absent: "absente" },
  etat: { table: "etats", noun: "état", absent: "absent" },
  competence: { table: "skills", noun: "compétence", absent: "absente" },
} as const;

/** The rows whose key an earlier row has. An empty key repeats nothing. */
export function repeatsIn({ rows }: Table, keyOf: (row: Row) => string): Set<Row> {
  const seen = new Set<string>();
  return new Set(rows.filter((row) => keyOf(row) !== "" && seen.size === seen.add(keyOf(row)).size));
}

export function repeatedLabels(table: Table): Set<Row> {
  return repeatsIn(table, (row) => fold(row.text("label")));
}

export function checkIndexes(table: Table): void {
  const repeats = repeatsIn(table, (row) => row.shown("index"));
  for (const row of table.rows) {
    if (repeats.has(row) || !Index.safeParse(row.fields.index).success)
      row.fault(`Index ${row.shown("index")} doublon/négatif`);
  }
}

export function hasFitLabel(row: Row): boolean {
  return row.text("label").trim() !== "" && [...row.text("label")].length <= LONGEST_LABEL;
}

/** Undefined unless it is one of those allowed. A row without one has the empty prefix. */
export function prefixOf(row: Row, allowed: readonly string[]): string | undefined {
  return allowed.find((prefix) => prefix === (row.fields.prefix ?? ""));
}

export function sourceOf(row: Row): z.infer<typeof Source> | undefined {
  return Source.safeParse(row.fields).data;
}

/** `subject` is how a message starts: "Psychologie 'Peur'". */
export function checkBook({ books }: Folder, row: Row, subject: string, book: string): boolean {
  const isKnown = !books.isReadable || books.rows.some((known) => known.text("abr") === book);
  if (!isKnown) row.fault(`${subject} ref livre '${book}' absente books.json`);
  return isKnown;
}

export function checkReferences(folder: Folder, row: Row, subject: string, { references }: Description): void {
  const messages = references.flatMap(({ kind, label }) => {
    const { table, noun, absent } = NAMED_IN[kind];
    return folder[table].lacks(label) ? [`${subject} desc mentionne ${noun} '${label}' ${absent} ${table}.json`] : [];
  });
  for (const message of new Set(messages)) row.fault(message);
}
