import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import {
  AbridgedRow,
  AnatomyRow,
  CreatureRow,
  LabelRow,
  TalentRow,
  TraitRow,
  TrappingRow,
} from "@builazoo/shared/rulebook/rows";
import { z } from "zod";
import { repeatedLabels, repeatsIn } from "./entries.ts";
import { type Folder, SMALL_TABLES, type Table } from "./folder.ts";
import { checkPsychologies } from "./psychologies.ts";
import { checkQualities } from "./qualities.ts";
import { checkUses } from "./uses.ts";

const SHAPES: Record<(typeof SMALL_TABLES)[number], z.ZodType> = {
  anatomy: AnatomyRow,
  books: AbridgedRow,
  characteristics: AbridgedRow,
  creatures: CreatureRow,
  etats: LabelRow,
  skills: LabelRow,
  talents: TalentRow,
  traits: TraitRow,
  trappings: TrappingRow,
};
const IN_FRENCH = { error: z.locales.fr().localeError };

/** Every fault of a folder of rule tables, each with its file and row. */
export function faultsIn(folder: Folder): string[] {
  checkPsychologies(folder);
  checkQualities(folder);
  for (const name of SMALL_TABLES) checkShapes(folder[name], SHAPES[name]);
  checkUses(folder);

  const { creatures } = folder;
  const described = new Set(creatures.rows.map((row) => row.text("id")));
  const missing = SPECIES_IDS.filter((id) => !described.has(id));
  if (creatures.isReadable && missing.length > 0) creatures.fault(`Espèces absentes: ${missing.join(", ")}`);
  return Object.values(folder).flatMap(({ faults }) => faults);
}

function checkShapes(table: Table, shape: z.ZodType): void {
  for (const row of table.rows) {
    for (const { path, message } of shape.safeParse(row.fields, IN_FRENCH).error?.issues ?? []) {
      row.fault(`Champ '${path.join(".")}': ${message.slice(0, 120)}`);
    }
  }
  for (const row of repeatedLabels(table)) row.fault(`Label '${row.shown("label")}' doublon`);
  for (const row of repeatsIn(table, (one) => one.text("id"))) row.fault(`Id '${row.shown("id")}' doublon`);
}
