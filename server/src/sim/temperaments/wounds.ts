import type { Armour, Weapon } from "@builazoo/shared/catalog/items";
import { opposedTest, placeHit, type Result, tensOf, unitsOf } from "./d100.ts";
import { type Bout, type Chance, type Fighter, step, targetOf, tell } from "./fighter.ts";

/** Whatever the armour. */
const WOUNDS_OF_A_CRITICAL = 5;

/** An attack that has hit. */
export interface Blow {
  readonly attacker: Fighter;
  readonly weapon: Weapon;
  readonly attack: Result;
  /** The net DR. */
  readonly lead: number;
  /** Whether the target defended itself, if in vain. */
  readonly isParried: boolean;
}

export function land(bout: Bout, blow: Blow, target: Fighter): void {
  const { attacker, weapon, attack, isParried } = blow;
  const layers = target.armour.filter(({ covers }) => covers.includes(placeHit(attack.roll)));
  const isDeflected = attack.roll % 2 === 1 && layers.some(({ qualities }) => qualities.impenetrable);
  const isCritical = attack.isCritical && !isDeflected;

  const { harmless } = weapon.qualities;
  const points = pointsOf(layers, target, blow, isCritical) + (isParried ? shieldPointsOf(bout, target) : 0);
  const soaked = tensOf(target.nature.characteristics.toughness) + (harmless ? 2 : 1) * points;
  const wounds = Math.max(harmless ? 0 : 1, damageOf(bout, blow) - soaked) + (isCritical ? WOUNDS_OF_A_CRITICAL : 0);
  target.temper[attacker.role === "keeper" ? "daze" : "wounds"] += wounds;

  if (isCritical) tell(bout, target, "struck_hard");
  if (weapon.qualities.rending) rend(bout, target, layers, isParried);
  hamper(bout, blow, target);
}

function damageOf({ isFirstRound }: Bout, { attacker, weapon, attack, lead }: Blow): number {
  const { heavy, devastating, tiring } = weapon.qualities;
  const units = tiring && !isFirstRound ? 0 : unitsOf(attack.roll);
  const strength = tensOf(attacker.nature.characteristics.strength) + (attacker.temper.isFrenzied ? 1 : 0);
  const degrees = devastating && units > 0 ? Math.max(lead, units) : lead;
  return weapon.damage + (weapon.isRanged ? 0 : strength) + degrees + (heavy ? units : 0);
}

/** The best rigid layer, and all the flexible ones under it. */
function pointsOf(layers: readonly Armour[], { wear }: Fighter, { weapon, attack }: Blow, isCritical: boolean): number {
  const { piercing, impaling } = weapon.qualities;
  let [rigid, flexible] = [0, 0];
  for (const { id, points, isMetal, qualities } of layers) {
    if (qualities.partial && (isCritical || attack.roll % 2 === 0)) continue;
    if (qualities.weak_points && isCritical && impaling) continue;
    if (piercing && !isMetal) continue;
    const left = Math.max(0, points - (wear[id] ?? 0) - (piercing ? 1 : 0));
    if (qualities.flexible) flexible += left;
    else rigid = Math.max(rigid, left);
  }
  return rigid + flexible;
}

function protectionOf({ tick }: Chance, { shield, weapon, temper }: Fighter): Weapon | undefined {
  return shield ?? (weapon.qualities.protective && tick >= temper.disarmedUntil ? weapon : undefined);
}

export function shieldPointsOf(chance: Chance, fighter: Fighter): number {
  const shield = protectionOf(chance, fighter);
  return shield ? Math.max(0, (shield.qualities.protective ?? 0) - (fighter.wear[shield.id] ?? 0)) : 0;
}

/** The shield takes it if it was raised, or else the outermost layer that has a point left. */
function rend(bout: Bout, target: Fighter, layers: readonly Armour[], isParried: boolean): void {
  const { wear } = target;
  const shield = isParried && shieldPointsOf(bout, target) > 0 ? protectionOf(bout, target) : undefined;
  const item = shield ?? layers.findLast(({ id, points }) => points > (wear[id] ?? 0));
  if (!item || item.qualities.unbreakable) return;
  wear[item.id] = (wear[item.id] ?? 0) + 1;
  tell(bout, target, "armour_torn");
}

function hamper(bout: Bout, { attacker, weapon, attack, lead }: Blow, target: Fighter): void {
  const { stunning, entangling, shoving } = weapon.qualities;
  const isHeadBlow = stunning && placeHit(attack.roll) === "head";
  if (isHeadBlow && opposedTest(bout.d100, targetOf(bout, attacker, "strength"), targetOf(bout, target, "toughness"))) {
    target.temper.stunned++;
    tell(bout, target, "stunned");
  }
  if (entangling) {
    target.temper.entangledBy = attacker.nature.characteristics.strength;
    tell(bout, target, "entangled");
  }
  if (shoving) for (let tiles = 0; tiles < lead; tiles++) step(target, "away from", attacker.spot);
}
