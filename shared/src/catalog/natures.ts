import creatures from "../../data/creatures.json";
import talents from "../../data/talents.json";
import traits from "../../data/traits.json";
import { PSYCHOLOGIES, PSYCHOLOGY_IDS, type Psychology } from "../rulebook/labels.ts";
import { CreatureRow, TalentRow, TraitRow } from "../rulebook/rows.ts";
import { displayOf, fold, parseList, type Specialised } from "../rulebook/specialisation.ts";
import { ANATOMY, type Armour, improved, lookUpIn, type Qualities, qualitiesIn, type Weapon } from "./items.ts";
import type { SpeciesId } from "./species.ts";

export interface Temperament {
  readonly psychology: Psychology;
  /** The group that it bears on or the temptation, folded; or else empty. */
  readonly target: string;
  /** Of a fear or a terror; or else 0. */
  readonly index: number;
  /** As the tables write it: "Peur (2)". */
  readonly text: string;
}

/** The target of a test on each, from 1 to 100. */
export type Characteristics = Readonly<
  Record<"combat" | "strength" | "toughness" | "initiative" | "calm" | "willpower" | "sociability", number>
>;

/** All that makes an animal, or a keeper, react and fight as it does. */
export interface Nature {
  readonly kind: SpeciesId | "keeper";
  /** Folded. */
  readonly groups: readonly string[];
  readonly characteristics: Characteristics;
  readonly temperaments: readonly Temperament[];
  readonly immunities: readonly Psychology[];
}

export interface AnimalNature extends Nature {
  readonly weapon: Weapon;
  readonly hide: Armour;
}

/** `quirks` lists the temperaments that are one animal's own. */
export interface Natured {
  readonly type: SpeciesId;
  readonly quirks?: string;
}

const byLabel = ({ label }: { label: string }): string => label;
const creatureOf = lookUpIn(CreatureRow.array().parse(creatures), ({ id }) => id);
const traitNamed = lookUpIn(TraitRow.array().parse(traits), byLabel);
const talentNamed = lookUpIn(TalentRow.array().parse(talents), byLabel);
const partNamed = lookUpIn(ANATOMY, ({ name }) => name.fr);
const psychologyNamed = lookUpIn(PSYCHOLOGY_IDS, (psychology) => PSYCHOLOGIES[psychology]);

/** What research lends the keepers' weapons for a while. */
export const DRILL: Qualities = qualitiesIn(talentNamed("Entraînement").quality);

export function temperamentsIn(list: string): Temperament[] {
  return parseList(list).map(temperamentOf);
}

function temperamentOf({ label, spec }: Specialised): Temperament {
  const psychology = psychologyNamed(label);
  const isIndexed = psychology === "fear" || psychology === "terror";
  return {
    psychology,
    target: isIndexed ? "" : fold(spec ?? ""),
    index: isIndexed ? Number(spec) : 0,
    text: displayOf({ label: PSYCHOLOGIES[psychology], spec }),
  };
}

const known = new Map<SpeciesId, Map<string, AnimalNature>>();

/** Animals that are alike share one nature. */
export function natureOf({ type, quirks = "" }: Natured): AnimalNature {
  const ofSpecies = known.get(type) ?? new Map<string, AnimalNature>();
  let nature = ofSpecies.get(quirks);
  if (!nature) {
    nature = describe(creatureOf(type), quirks);
    known.set(type, ofSpecies.set(quirks, nature));
  }
  return nature;
}

function describe(creature: CreatureRow, quirks: string): AnimalNature {
  const itsTraits = parseList(creature.traits).map(({ label }) => traitNamed(label));
  const itsTalents = parseList(creature.talents).map(({ label }) => talentNamed(label));
  const immunities = itsTraits.flatMap((trait) =>
    parseList(trait.immunities).map(({ label }) => psychologyNamed(label)),
  );
  const lists = [creature, ...itsTraits, ...itsTalents].map(({ psychologies }) => psychologies);
  const { Cbt, F, R, I, Cal, FM, Soc } = creature.characteristics;
  return {
    kind: creature.id,
    groups: parseList(creature.groups).map(({ label }) => fold(label)),
    characteristics: {
      combat: Cbt,
      strength: F,
      toughness: R,
      initiative: I,
      calm: Cal,
      willpower: FM,
      sociability: Soc,
    },
    // A fear is what it causes, so being immune to one does not take its own away.
    temperaments: temperamentsIn([...lists, quirks].join()).filter(
      ({ psychology, index }) => index > 0 || !immunities.includes(psychology),
    ),
    immunities,
    weapon: improved(
      partNamed(creature.weapon) as Weapon,
      qualitiesIn(itsTalents.map(({ quality }) => quality).join()),
    ),
    hide: partNamed(creature.hide) as Armour,
  };
}

export function has({ temperaments }: Nature, wanted: Psychology): boolean {
  return temperaments.some(({ psychology }) => psychology === wanted);
}
