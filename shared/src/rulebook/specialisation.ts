/** An entry of a table, as another table names it: "Peur (3)", "Animosité (félins)", "Pistolet". */
export interface Specialised {
  readonly label: string;
  readonly spec?: string;
}

const BRACKETED = /^(?<label>[^()]+)\((?<spec>[^()]*)\)$/;
/** People also write "Protectrice 2". */
const NUMBERED = /^(?<label>[^()]*[^()\d\s-]) ?(?<spec>-?\d+)$/;

/** What is left of a label once spacing, letter case and accents are set aside. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

/** Text with brackets out of place is taken for a label, which no table then has. */
function parseSpecialised(typed: string): Specialised {
  const text = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  const { label = text, spec = "" } = (BRACKETED.exec(text) ?? NUMBERED.exec(text))?.groups ?? {};
  return spec.trim() === "" ? { label: label.trim() } : { label: label.trim(), spec: spec.trim() };
}

/** A comma-separated field: "À Répétition (6), Pistolet". A comma between brackets separates nothing. */
export function parseList(text: string): Specialised[] {
  const items = text.match(/(?:\([^()]*\)|[^,])+/g) ?? [];
  return items.filter((item) => item.trim() !== "").map(parseSpecialised);
}

export function displayOf({ label, spec }: Specialised): string {
  return spec === undefined ? label : `${label} (${spec})`;
}

/** "Atouts d'Arme", "Défauts d'Armure". */
export function categoryOf({ type, subType }: { readonly type: string; readonly subType: string }): string {
  return `${type}s d'${subType}`;
}

/** Whether an entry must be named with a specialisation. */
export function canHaveSpec({ prefix }: { readonly prefix: string }): boolean {
  return prefix !== "";
}

/** Finds an entry by its label, however that is typed. Of two with one label, the first counts. */
export function finderOf<Entry>(
  entries: readonly Entry[],
  labelOf: (entry: Entry) => string,
): (label: string) => Entry | undefined {
  const byLabel = new Map(entries.toReversed().map((entry) => [fold(labelOf(entry)), entry]));
  return (label) => byLabel.get(fold(label));
}
