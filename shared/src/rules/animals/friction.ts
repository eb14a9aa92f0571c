import { type Nature, type Natured, natureOf, type Temperament } from "../../catalog/natures.ts";
import { derived } from "../derived.ts";
import { TICKS_PER_HOUR } from "../time.ts";

/** What comes of two animals' sharing a pen, from the worst to the mildest. */
export const FRICTIONS = ["fight", "fear", "quarrel"] as const;
export type Friction = (typeof FRICTIONS)[number];

/**
 * Until an alert has gone unanswered this long, an animal is knocked out instead of killed. At normal pace that is
 * longer than an owner stays present without a touch, so one who has walked off loses nothing.
 */
export const GRACE_TICKS = 6 * TICKS_PER_HOUR;

const HOSTILITIES = ["hatred", "animosity", "prejudice"] as const;
export type Hostility = (typeof HOSTILITIES)[number];

/** The worst that it feels. Nobody is hostile to its own species. */
export function hostilityOf(nature: Nature, toward: Nature): Hostility | undefined {
  if (nature.kind === toward.kind) return undefined;
  const felt = nature.temperaments.filter(({ target }) => toward.groups.includes(target));
  return HOSTILITIES.find((hostility) => felt.some(({ psychology }) => psychology === hostility));
}

/** The fear or terror with which the source strikes it: none if it is as fearsome itself, is immune, or hates it. */
export function dreadOf(nature: Nature, source: Nature): Temperament | undefined {
  const dread = fearsomenessOf(source);
  if (!dread || nature.kind === source.kind || nature.immunities.includes(dread.psychology)) return undefined;
  if ((fearsomenessOf(nature)?.index ?? 0) >= dread.index) return undefined;
  return hostilityOf(nature, source) === "hatred" ? undefined : dread;
}

function fearsomenessOf({ temperaments }: Nature): Temperament | undefined {
  return temperaments.filter(({ index }) => index > 0).sort((a, b) => b.index - a.index)[0];
}

/** Asked of every waiting animal and each dweller of each pen, so it is worked out once for two natures. */
const frictionsOf = derived((a: Nature) => derived((b: Nature) => ({ friction: workOutFriction(a, b) })));

function workOutFriction(a: Nature, b: Nature): Friction | undefined {
  const hostilities = [hostilityOf(a, b), hostilityOf(b, a)];
  if (hostilities.includes("hatred") || hostilities.includes("animosity")) return "fight";
  if (dreadOf(a, b) || dreadOf(b, a)) return "fear";
  return hostilities.includes("prejudice") ? "quarrel" : undefined;
}

export function frictionBetween(a: Natured, b: Natured): Friction | undefined {
  return a.type === b.type ? undefined : frictionsOf(natureOf(a))(natureOf(b)).friction;
}

export function getsOnWith(animal: Natured, others: readonly Natured[]): boolean {
  return others.every((other) => !frictionBetween(animal, other));
}

export interface Enmity<Other> {
  readonly friction: Friction;
  readonly enemy: Other;
}

export function worstEnmity<Other extends Natured>(
  animal: Natured,
  others: readonly Other[],
): Enmity<Other> | undefined {
  for (const friction of FRICTIONS) {
    const enemy = others.find((other) => frictionBetween(animal, other) === friction);
    if (enemy) return { friction, enemy };
  }
  return undefined;
}
