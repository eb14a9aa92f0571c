import { categoryOf } from "@builazoo/shared/rulebook/specialisation";
import { parseDescription } from "./description.ts";
import {
  BAD_DESCRIPTION,
  BAD_LABEL,
  checkBook,
  checkIndexes,
  checkReferences,
  hasFitLabel,
  PREFIXES,
  prefixOf,
  repeatedLabels,
  sourceOf,
} from "./entries.ts";
import type { Folder, Row, Table } from "./folder.ts";

const SHORTEST_DESCRIPTION = 50;
const SOURCE = { book: "LDB", firstPage: 297, lastPage: 300 };
const COUNTS = { "Atouts d'Arme": 20, "Atouts d'Armure": 2, "Défauts d'Arme": 6, "Défauts d'Armure": 4 };
const INDEXED = 4;

export function checkQualities(folder: Folder): void {
  const { qualities } = folder;
  const repeats = repeatedLabels(qualities);
  checkIndexes(qualities);
  for (const row of qualities.rows) {
    if (!hasFitLabel(row)) row.fault(BAD_LABEL);
    else if (repeats.has(row)) row.fault(`La qualité '${row.shown("label")}' existe déjà`);
    checkKind(row);
    checkDescription(folder, row);
    checkSource(folder, row);
  }
  // A faulty row would upset the counts too, and be reported twice.
  if (qualities.faults.length === 0) checkCounts(qualities);
}

function checkKind(row: Row): void {
  const prefix = prefixOf(row, PREFIXES.qualities);
  if (!["Atout", "Défaut"].includes(row.text("type"))) {
    row.fault(`Type doit être 'Atout' ou 'Défaut', reçu '${row.shown("type")}'`);
  }
  if (!["Arme", "Armure"].includes(row.text("subType"))) {
    row.fault(`SubType doit être 'Arme' ou 'Armure', reçu '${row.shown("subType")}'`);
  }
  if (prefix === undefined) row.fault(`Prefix doit être vide ou '(Indice)', reçu '${row.shown("prefix")}'`);
  if (prefix && row.text("subType") === "Armure") row.fault(`${subjectOf(row)}: une qualité d'armure n'a pas d'indice`);
}

function checkDescription(folder: Folder, row: Row): void {
  const description = parseDescription(row.text("desc"));
  if (!description) row.fault(BAD_DESCRIPTION);
  else if (description.text === "") row.fault(`Description obligatoire pour qualité '${row.shown("label")}'`);
  else if (description.text.length < SHORTEST_DESCRIPTION) {
    row.fault(`${subjectOf(row)} desc trop courte (minimum ${SHORTEST_DESCRIPTION} caractères)`);
  }
  if (description) checkReferences(folder, row, subjectOf(row), description);
}

function checkSource(folder: Folder, row: Row): void {
  const source = sourceOf(row);
  if (!source) {
    row.fault("Référence livre obligatoire (book + page)");
    return;
  }
  const { book, firstPage, lastPage } = SOURCE;
  const isInSection = source.book === book && source.page >= firstPage && source.page <= lastPage;
  if (checkBook(folder, row, subjectOf(row), source.book) && !isInSection) {
    row.fault(`${subjectOf(row)} ref ${source.book} p.${source.page} (attendu ${book} p.${firstPage}-${lastPage})`);
  }
}

function checkCounts({ rows, fault }: Table): void {
  const categories = rows.map((row) => categoryOf({ type: row.text("type"), subType: row.text("subType") }));
  for (const [category, expected] of Object.entries(COUNTS)) {
    const count = categories.filter((other) => other === category).length;
    if (count !== expected) fault(`${category}: ${count} (attendu ${expected})`);
  }
  const indexed = rows.filter((row) => row.text("prefix") !== "").length;
  if (indexed !== INDEXED) fault(`Qualités indexées: ${indexed} (attendu ${INDEXED})`);
}

function subjectOf(row: Row): string {
  return `Qualité '${row.shown("label")}'`;
}
