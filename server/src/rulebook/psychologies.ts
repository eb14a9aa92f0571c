import { fold, parseList } from "@builazoo/shared/rulebook/specialisation";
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
import type { Folder, Row } from "./folder.ts";

export function checkPsychologies(folder: Folder): void {
  const { psychologies, creatures, traits, talents } = folder;
  const assigners = [creatures, traits, talents];
  const lists = assigners.flatMap(({ rows }) => rows.map((row) => row.text("psychologies")));
  const assigned = new Set(lists.flatMap(parseList).map(({ label }) => fold(label)));
  const repeats = repeatedLabels(psychologies);

  checkIndexes(psychologies);
  for (const row of psychologies.rows) {
    const label = row.shown("label");
    if (!hasFitLabel(row) || repeats.has(row)) row.fault(BAD_LABEL);
    else if (assigners.every(({ isReadable }) => isReadable) && !assigned.has(fold(label))) {
      row.fault(`Psychologie orpheline: '${label}' jamais assignée (creatures, traits)`);
    }
    checkFields(folder, row, `Psychologie '${label}'`);
  }
}

function checkFields(folder: Folder, row: Row, subject: string): void {
  const prefix = prefixOf(row, PREFIXES.psychologies);
  if (prefix === undefined) row.fault(`Prefix '${row.shown("prefix")}' invalide`);

  const source = sourceOf(row);
  if (source) checkBook(folder, row, subject, source.book);
  else row.fault("Référence livre manquante");

  const description = parseDescription(row.text("desc"));
  if (!description?.text) {
    row.fault(BAD_DESCRIPTION);
    return;
  }
  checkReferences(folder, row, subject, description);
  if (prefix && !explains(description.text, prefix, row.text("label"))) {
    row.fault(`${subject} prefix nécessite spécialisation mais desc imprécise`);
  }
}

/** It must speak of its index, or of its target with an example: "Animosité (félins)". */
function explains(text: string, prefix: string, label: string): boolean {
  if (prefix === "(Indice)") return /\bindices?\b/i.test(text);
  return /\bcibles?\b/i.test(text) && (/\bexemples?\b/i.test(text) || fold(text).includes(fold(`${label}(`)));
}
