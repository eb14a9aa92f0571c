import { type Armour, BARE, type Weapon } from "@builazoo/shared/catalog/items";
import type { Characteristics, Nature } from "@builazoo/shared/catalog/natures";
import type { Role, Turn } from "@builazoo/shared/protocol/clashes";
import { type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { neighboursOf } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { D100 } from "./d100.ts";
import type { Temper } from "./state.ts";

const PENALTY_PER_ETAT = 10;
const ABSTINENCE = { perDay: 20, most: 60 };

/** An animal or a keeper, as the rules of temper and of combat see it. */
export interface Fighter {
  readonly role: Role | "bystander";
  readonly nature: Nature;
  readonly temper: Temper;
  /** The animal or the keeper itself, which moves when this does. */
  readonly spot: { x: number; y: number };
  readonly weapon: Weapon;
  readonly shield?: Weapon | undefined;
  readonly armour: readonly Armour[];
  /** By item: the points that it has lost. One that breaks is taken out. */
  readonly wear: Record<string, number>;
  canStandOn(tile: Tile): boolean;
}

export interface Chance {
  readonly d100: D100;
  /** The zoo's own. */
  readonly tick: number;
}

/** One round of a clash. */
export interface Bout extends Chance {
  /** Whether no blow was struck before it. */
  readonly isFirstRound: boolean;
  readonly turns: Turn[];
  /** The fighter itself, and all the others so near it. */
  within(tiles: number, of: Fighter): readonly Fighter[];
}

export function tell({ turns }: Bout, { role }: Fighter, what: Turn["what"]): void {
  const isTold = turns.some((turn) => turn.who === role && turn.what === what);
  if (role !== "bystander" && !isTold) turns.push({ who: role, what });
}

/** What it must roll at or under, once its états and its cravings are counted. */
export function targetOf({ tick }: Chance, { nature, temper }: Fighter, characteristic: keyof Characteristics): number {
  const etats = [temper.broken > 0, temper.stunned > 0, temper.entangledBy > 0, tick < temper.exhaustedUntil];
  const penalty = PENALTY_PER_ETAT * etats.filter(Boolean).length + cravingOf(temper, tick);
  return nature.characteristics[characteristic] - penalty;
}

export function cravingOf({ indulgedAt }: Temper, tick: number): number {
  const days = Math.floor((tick - (indulgedAt ?? tick)) / TICKS_PER_DAY);
  return Math.min(ABSTINENCE.most, days * ABSTINENCE.perDay);
}

export function isUnconscious({ tick }: Chance, { temper }: Fighter): boolean {
  return tick < temper.unconsciousUntil;
}

/** Only a pistol can be fired at a foe on the next tile. */
export function weaponAgainst({ tick }: Chance, { weapon, temper, spot }: Fighter, foe: Fighter): Weapon {
  const isTooClose = weapon.isRanged && !weapon.qualities.close_range && tilesApart(spot, foe.spot) <= 1;
  return isTooClose || tick < temper.disarmedUntil ? BARE : weapon;
}

/** One tile, unless none brings it nearer, or further. */
export function step(fighter: Fighter, way: "toward" | "away from", other: Tile): void {
  const { spot } = fighter;
  const gain = ({ x, y }: Tile): number => (way === "toward" ? -1 : 1) * Math.hypot(x - other.x, y - other.y);
  const [best] = neighboursOf(spot)
    .filter((tile) => fighter.canStandOn(tile) && gain(tile) > gain(spot))
    .sort((a, b) => gain(b) - gain(a));
  Object.assign(spot, best);
}
