import anatomy from "../../data/anatomy.json";
import trappings from "../../data/trappings.json";
import { EXCLUSIONS, QUALITIES, QUALITY_IDS, type Quality } from "../rulebook/labels.ts";
import { AnatomyRow, type BodyPart, TrappingRow } from "../rulebook/rows.ts";
import { finderOf, parseList } from "../rulebook/specialisation.ts";

/** Each with its index, which is 1 for those that take none. */
export type Qualities = Readonly<Partial<Record<Quality, number>>>;

interface Named {
  readonly id: string;
  readonly name: { readonly en: string; readonly fr: string };
  readonly qualities: Qualities;
}

export interface Weapon extends Named {
  readonly kind: "weapon" | "shield";
  readonly damage: number;
  readonly reach: number;
  readonly isRanged: boolean;
}

export interface Armour extends Named {
  readonly kind: "armour";
  readonly points: number;
  readonly covers: readonly BodyPart[];
  readonly isMetal: boolean;
}

export type Item = Weapon | Armour;
export type Gear = Item & { readonly price: number };

/** For a table that has passed its check, in which every label is known. */
export function lookUpIn<Entry>(
  entries: readonly Entry[],
  labelOf: (entry: Entry) => string,
): (label: string) => Entry {
  const find = finderOf(entries, labelOf);
  return (label) => {
    const entry = find(label);
    if (entry === undefined) throw new RangeError(`The rule tables have no "${label}"`);
    return entry;
  };
}

const qualityNamed = lookUpIn(QUALITY_IDS, (quality) => QUALITIES[quality]);

export function qualitiesIn(list: string): Qualities {
  return Object.fromEntries(parseList(list).map(({ label, spec }) => [qualityNamed(label), Number(spec ?? 1)]));
}

/** With what a talent or a drill adds. Where two qualities exclude each other, the flaw wins. */
export function improved(weapon: Weapon, added: Qualities): Weapon {
  const qualities = { ...weapon.qualities, ...added };
  for (const [flaw, asset] of EXCLUSIONS) if (qualities[flaw]) delete qualities[asset];
  return { ...weapon, qualities };
}

function itemOf(row: AnatomyRow): Item {
  const named = { id: row.id, name: { en: row.name_en, fr: row.label }, qualities: qualitiesIn(row.quality) };
  if (row.subType === "Armure") {
    return { ...named, kind: "armour", points: row.points, covers: row.covers, isMetal: row.is_metal };
  }
  const { damage, reach, is_ranged, is_shield } = row;
  return { ...named, kind: is_shield ? "shield" : "weapon", damage, reach, isRanged: is_ranged };
}

export const ANATOMY: readonly Item[] = AnatomyRow.array().parse(anatomy).map(itemOf);

/** What a zoo can buy for its keepers. The ids are stored, so they never change. */
export const GEAR: readonly Gear[] = TrappingRow.array()
  .parse(trappings)
  .map((row) => ({ ...itemOf(row), price: row.price }));

export const GEAR_IDS: readonly string[] = GEAR.map(({ id }) => id);
export const gearOf = lookUpIn(GEAR, ({ id }) => id);

/** For one who has no weapon, or cannot use it. */
export const BARE = ANATOMY.find(({ id }) => id === "body") as Weapon;
