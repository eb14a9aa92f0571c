import { BARE, type Qualities, type Weapon } from "@builazoo/shared/catalog/items";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { digitsOf, extendedTest, type Result, simpleTest, unitsOf } from "./d100.ts";
import { type Bout, type Fighter, isUnconscious, targetOf, tell, weaponAgainst } from "./fighter.ts";
import { drAgainst, holdFirm } from "./psychology.ts";
import { land, shieldPointsOf } from "./wounds.ts";

// From the roll to the hit or the miss. What a hit does is in wounds.ts.

const EDGE = 10;
const BONUS_AGAINST_A_BANG = 20;
const OPPOSES_SHOTS_FROM = 2;
const TICKS_WITHOUT_WEAPON = { dropped: 3, broken: 3 * TICKS_PER_DAY };

export function strike(bout: Bout, attacker: Fighter, defender: Fighter, { isSurprise = false } = {}): void {
  const weapon = weaponAgainst(bout, attacker, defender);
  const { qualities } = weapon;
  const attack = attackTest(bout, attacker, qualities, defender);
  const defence = isSurprise ? undefined : defenceTest(bout, defender, weapon, attacker);
  const lead = attack.dr - (defence?.dr ?? 0);

  if (weapon.isRanged) attacker.temper.shotsFired++;
  if (qualities.dangerous && !attack.passed && digitsOf(attack.roll).includes(9)) {
    attacker.temper.wounds += unitsOf(attack.roll);
    tell(bout, attacker, "hurt_itself");
  }
  if (defence?.isCritical && guardOf(bout, defender, attacker).trapping) trap(bout, attacker, weapon);

  if (defence ? lead > 0 : attack.passed) {
    const targets = qualities.bursting ? bout.within(qualities.bursting, defender) : [defender];
    for (const target of targets.filter((one) => one !== attacker)) {
      land(bout, { attacker, weapon, attack, lead, isParried: target === defender && defence !== undefined }, target);
    }
  } else if (qualities.loud) {
    holdFirm(bout, defender, BONUS_AGAINST_A_BANG);
  }
}

function attackTest(bout: Bout, attacker: Fighter, qualities: Qualities, defender: Fighter): Result {
  const result = simpleTest(bout.d100, targetOf(bout, attacker, "combat") + (qualities.precise ? EDGE : 0));
  const { passed, roll } = result;
  const fromWeapon = (passed && qualities.pointed ? 1 : 0) - (qualities.imprecise ? 1 : 0);
  return {
    ...result,
    dr: result.dr + fromWeapon + drAgainst(attacker, defender),
    isCritical: result.isCritical || (passed && qualities.impaling !== undefined && roll % 10 === 0),
  };
}

/** Undefined when it cannot defend itself. */
function defenceTest(bout: Bout, defender: Fighter, weapon: Weapon, attacker: Fighter): Result | undefined {
  if (isUnconscious(bout, defender)) return undefined;
  if (weapon.isRanged && shieldPointsOf(bout, defender) < OPPOSES_SHOTS_FROM) return undefined;
  const [guard, { quick, slow, wrapping }] = [guardOf(bout, defender, attacker), weapon.qualities];
  const result = simpleTest(bout.d100, targetOf(bout, defender, "combat") - (quick && !guard.quick ? EDGE : 0));
  const fromWeapons = (guard.defensive ? 1 : 0) + (slow ? 1 : 0) - (wrapping ? 1 : 0);
  return { ...result, dr: result.dr + fromWeapons + drAgainst(defender, attacker) };
}

/** Of its weapon and its shield together. */
function guardOf(bout: Bout, defender: Fighter, attacker: Fighter): Qualities {
  return { ...weaponAgainst(bout, defender, attacker).qualities, ...defender.shield?.qualities };
}

function trap(bout: Bout, attacker: Fighter, weapon: Weapon): void {
  if (weapon.isRanged || weapon === BARE) return;
  const fate = weapon.qualities.unbreakable ? "dropped" : "broken";
  attacker.temper.disarmedUntil = bout.tick + TICKS_WITHOUT_WEAPON[fate];
  if (fate === "broken") delete attacker.wear[weapon.id];
  tell(bout, attacker, "disarmed");
}

export function isEmpty({ temper }: Fighter, { isRanged, qualities }: Weapon): boolean {
  return isRanged && temper.shotsFired >= (qualities.repeating ?? 1);
}

/** It takes the round, and with Recharge as many rounds as the test needs. */
export function reload(bout: Bout, fighter: Fighter, { qualities: { reloading } }: Weapon): void {
  const { temper } = fighter;
  if (reloading) temper.reloading = extendedTest(bout.d100, targetOf(bout, fighter, "combat"), temper.reloading);
  if (temper.reloading < (reloading ?? 0)) return;
  temper.shotsFired = 0;
  temper.reloading = 0;
}
