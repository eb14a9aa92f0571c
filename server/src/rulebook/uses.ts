import { EXCLUSIONS, PSYCHOLOGIES, QUALITIES } from "@builazoo/shared/rulebook/labels";
import { canHaveSpec, fold, parseList, type Specialised } from "@builazoo/shared/rulebook/specialisation";
import { PREFIXES } from "./entries.ts";
import type { Folder, Row, TableName } from "./folder.ts";

// How the small tables name the rows of the others.

const FEAR_INDEXES = { least: 0, most: 10 };

export function checkUses(folder: Folder): void {
  const { trappings, anatomy, talents, traits, creatures } = folder;
  const groups = new Set(
    creatures.rows.flatMap((row) => parseList(row.text("groups")).map(({ label }) => fold(label))),
  );
  const isGroup = (target: string): boolean => !creatures.isReadable || groups.has(fold(target));

  for (const row of [...trappings.rows, ...anatomy.rows, ...talents.rows]) checkQualityList(folder, row);
  for (const row of [...creatures.rows, ...traits.rows, ...talents.rows]) {
    for (const use of parseList(row.text("psychologies"))) checkTemperament(folder, row, use, isGroup);
  }
  for (const row of traits.rows) {
    for (const { label } of parseList(row.text("immunities"))) resolve(folder, row, "psychologies", label);
  }
  for (const row of creatures.rows) checkCreature(folder, row);
}

function resolve(folder: Folder, row: Row, table: TableName, label: string): Row | undefined {
  if (folder[table].lacks(label)) row.fault(`Référence '${label}' absente ${table}.json`);
  return folder[table].find(label);
}

/** Says whether it has a specialisation, as it should. */
function checkSpec(row: Row, entry: Row, { spec }: Specialised, prefixes: readonly string[]): boolean {
  const [label, prefix] = [entry.shown("label"), entry.text("prefix")];
  // The entry's own row reports a malformed prefix.
  if (!prefixes.includes(prefix)) return false;
  if (canHaveSpec({ prefix }) && spec === undefined) row.fault(`'${label}' nécessite une spécialisation ${prefix}`);
  if (!canHaveSpec({ prefix }) && spec !== undefined)
    row.fault(`'${label}' n'accepte pas de spécialisation, reçu '${spec}'`);
  return canHaveSpec({ prefix }) && spec !== undefined;
}

function checkQualityList(folder: Folder, row: Row): void {
  const uses = parseList(row.text("quality"));
  const labels = uses.map(({ label }) => fold(label));
  for (const [place, use] of uses.entries()) {
    const quality = resolve(folder, row, "qualities", use.label);
    if (!quality) continue;
    const label = quality.shown("label");
    if (labels.indexOf(fold(use.label)) < place) row.fault(`'${label}' répétée sur même équipement`);
    if (checkSpec(row, quality, use, PREFIXES.qualities) && !/^[1-9]\d?$/.test(use.spec ?? "")) {
      row.fault(`Indice de '${label}' invalide: ${use.spec} (attendu 1-99)`);
    }
    const kinds = [quality, row].map((one) => one.text("subType"));
    if (kinds.includes("Arme") && kinds.includes("Armure")) row.fault(`'${label}' est une qualité d'${kinds[0]}`);
  }
  for (const pair of EXCLUSIONS) {
    const [flaw, asset] = pair.map((quality) => QUALITIES[quality]) as [string, string];
    const isViolated = labels.includes(fold(flaw)) && labels.includes(fold(asset));
    if (isViolated) row.fault(`'${flaw}' incompatible avec '${asset}' sur même équipement`);
  }
}

function checkTemperament(folder: Folder, row: Row, use: Specialised, isGroup: (target: string) => boolean): void {
  const psychology = resolve(folder, row, "psychologies", use.label);
  if (!psychology || !checkSpec(row, psychology, use, PREFIXES.psychologies)) return;
  const { spec = "" } = use;
  if (psychology.text("prefix") === "(Indice)") {
    const { least, most } = FEAR_INDEXES;
    const isReasonable = /^\d+$/.test(spec) && Number(spec) <= most;
    if (!isReasonable) row.fault(`Indices Peur/Terreur hors plage raisonnable: ${spec} (attendu ${least}-${most})`);
  } else if (fold(use.label) !== fold(PSYCHOLOGIES.vice) && !isGroup(spec)) {
    row.fault(`Cible '${spec}' ne désigne aucun groupe de creatures.json`);
  }
}

function checkCreature(folder: Folder, row: Row): void {
  for (const table of ["traits", "talents"] as const) {
    for (const { label } of parseList(row.text(table))) resolve(folder, row, table, label);
  }
  for (const [field, subType] of Object.entries({ weapon: "Arme", hide: "Armure" })) {
    const part = row.text(field) === "" ? undefined : resolve(folder, row, "anatomy", row.text(field));
    if (part && part.text("subType") !== subType) row.fault(`'${part.shown("label")}' n'est pas une ${subType}`);
  }
}
