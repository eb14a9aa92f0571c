import { has } from "@builazoo/shared/catalog/natures";
import { dreadOf, type Hostility, hostilityOf } from "@builazoo/shared/rules/animals/friction";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { extendedTest, type Result, simpleTest } from "./d100.ts";
import { type Chance, type Fighter, targetOf } from "./fighter.ts";

// What each psychology makes of a moment. A frenzied animal is deaf to all the others.

const SOCIABILITY_LOST = { animosity: 20, prejudice: 10, vice: 20 };
const SULK_TICKS = 3 * TICKS_PER_HOUR;
const SHOWS_FOR_TICKS = 20;
const EXHAUSTION_TICKS = 2 * TICKS_PER_HOUR;
const UNCONSCIOUS_TICKS = TICKS_PER_HOUR / 2;
/** A narrower failure is all noise. */
const STRIKES_FROM_DR = -2;

function calmTest(chance: Chance, fighter: Fighter, bonus = 0): Result {
  return simpleTest(chance.d100, targetOf(chance, fighter, "calm") + bonus);
}

function feltToward(fighter: Fighter, other: Fighter): Hostility | undefined {
  return fighter.temper.isFrenzied ? undefined : hostilityOf(fighter.nature, other.nature);
}

/** What it does on meeting the other. */
export function reactTo(chance: Chance, fighter: Fighter, other: Fighter): "attack" | "display" | "nothing" {
  const hostility = feltToward(fighter, other);
  if (hostility === undefined) return "nothing";
  if (hostility === "hatred") return "attack";

  const { passed, dr } = calmTest(chance, fighter);
  if (passed || hostility === "prejudice") sulk(chance, fighter, hostility);
  if (passed) return "nothing";
  return hostility === "animosity" && dr <= STRIKES_FROM_DR ? "attack" : "display";
}

/** Says whether the threat upsets the other. */
export function display({ tick }: Chance, fighter: Fighter, other: Fighter): boolean {
  fighter.temper.displaysUntil = tick + SHOWS_FOR_TICKS;
  return !other.temper.isFrenzied && feltToward(other, fighter) !== "hatred";
}

function sulk({ tick }: Chance, { temper }: Fighter, over: keyof typeof SOCIABILITY_LOST): void {
  temper.sulk = Math.max(SOCIABILITY_LOST[over], tick < temper.sulksUntil ? temper.sulk : 0);
  temper.sulksUntil = tick + SULK_TICKS;
}

export function isAfraidOf({ nature, temper }: Fighter, source: Fighter): boolean {
  const index = temper.isFrenzied ? 0 : (dreadOf(nature, source.nature)?.index ?? 0);
  return (temper.nerve[source.nature.kind] ?? 0) < index;
}

/** A terror's first shock, or else one more try at getting used to the source. */
export function faceDread(chance: Chance, fighter: Fighter, source: Fighter): void {
  const dread = dreadOf(fighter.nature, source.nature);
  if (!dread || !isAfraidOf(fighter, source)) return;
  const { temper } = fighter;
  const nerve = temper.nerve[source.nature.kind];

  if (nerve === undefined && dread.psychology === "terror") {
    const { passed, dr } = calmTest(chance, fighter);
    if (!passed) temper.broken += dread.index - Math.min(0, dr);
    temper.nerve[source.nature.kind] = 0;
  } else {
    temper.nerve[source.nature.kind] = extendedTest(chance.d100, targetOf(chance, fighter, "calm"), nerve ?? 0);
  }
  temper.afraidUntil = isAfraidOf(fighter, source) ? chance.tick + SHOWS_FOR_TICKS : 0;
}

export function daresApproach(chance: Chance, fighter: Fighter, source: Fighter): boolean {
  return !isAfraidOf(fighter, source) || calmTest(chance, fighter).passed;
}

/** Added to its tests against that foe. */
export function drAgainst(fighter: Fighter, foe: Fighter): number {
  const hostility = feltToward(fighter, foe);
  return Number(hostility === "hatred" || hostility === "animosity") - Number(isAfraidOf(fighter, foe));
}

/** A test against being Brisé. */
export function holdFirm(chance: Chance, fighter: Fighter, bonus = 0): void {
  if (!fighter.temper.isFrenzied && !calmTest(chance, fighter, bonus).passed) fighter.temper.broken++;
}

export function rally(chance: Chance, fighter: Fighter): void {
  const { passed, dr } = calmTest(chance, fighter);
  if (passed) fighter.temper.broken = Math.max(0, fighter.temper.broken - 1 - dr);
}

/** Says whether it has just flown into one. */
export function tryFrenzy(chance: Chance, fighter: Fighter): boolean {
  const { nature, temper } = fighter;
  if (!has(nature, "frenzy") || temper.isFrenzied || chance.tick < temper.exhaustedUntil) return false;
  temper.isFrenzied = simpleTest(chance.d100, targetOf(chance, fighter, "willpower")).passed;
  return temper.isFrenzied;
}

export function endFrenzy({ tick }: Chance, { temper }: Fighter): void {
  if (temper.isFrenzied) temper.exhaustedUntil = tick + EXHAUSTION_TICKS;
  temper.isFrenzied = false;
}

export function faint({ tick }: Chance, { temper }: Fighter): void {
  temper.unconsciousUntil = tick + UNCONSCIOUS_TICKS;
}

/** Says whether it gave in. */
export function tempt(chance: Chance, fighter: Fighter): boolean {
  if (fighter.temper.isFrenzied || calmTest(chance, fighter).passed) return false;
  fighter.temper.indulgedAt = chance.tick;
  faint(chance, fighter);
  sulk(chance, fighter, "vice");
  return true;
}
