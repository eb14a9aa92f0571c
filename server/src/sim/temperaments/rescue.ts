import { type Armour, BARE, GEAR, improved, type Weapon } from "@builazoo/shared/catalog/items";
import { DRILL, type Nature } from "@builazoo/shared/catalog/natures";
import { KEEPER_PAY } from "@builazoo/shared/economy";
import type { Quality } from "@builazoo/shared/rulebook/labels";
import { Cover, coverAt, tilesApart } from "@builazoo/shared/rules/land/plot";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { canAfford } from "../owner/purse.ts";
import { stepToward } from "../systems/keepers.ts";
import type { Keeper, Zoo } from "../zoo.ts";
import { strike } from "./attack.ts";
import type { Beast, Scene } from "./beasts.ts";
import { simpleTest } from "./d100.ts";
import { type Bout, type Chance, type Fighter, tell } from "./fighter.ts";
import { DAUNTING_WOUNDS } from "./round.ts";
import { type Clash, evenTemper, type Temper } from "./state.ts";

// A keeper's part in a clash: noticing it, running to it, and tending the victim afterwards.

const KEEPER: Nature = {
  kind: "keeper",
  groups: [],
  characteristics: {
    combat: 55,
    strength: 45,
    toughness: 35,
    initiative: 45,
    calm: 65,
    willpower: 50,
    sociability: 50,
  },
  temperaments: [],
  immunities: [],
};
const SKILLS = { perception: 60, stealth: 40, healing: 50 };
const CLUMSINESS = 10;
const TILES_PER_TICK = 3;
const FIRST_AID = 5;
/** Longer than any chore, which is how one that has withdrawn is told from one that is at work. */
const REST_TICKS = TICKS_PER_HOUR;

export function keeperFighter(zoo: Zoo, keeper: Keeper, temper: Temper): Fighter {
  const { wear, wielded, drilledUntil } = zoo.strife;
  const owned = GEAR.filter(({ id }) => id in wear);
  const weapon = (owned.find(({ id }) => id === wielded) ?? BARE) as Weapon;
  return {
    role: "keeper",
    nature: KEEPER,
    temper,
    spot: keeper,
    weapon: zoo.tick < drilledUntil ? improved(weapon, DRILL) : weapon,
    shield: owned.find(({ kind }) => kind === "shield") as Weapon | undefined,
    armour: owned.filter(({ kind }) => kind === "armour") as Armour[],
    wear,
    canStandOn: ({ x, y }) => (coverAt(zoo.plot, x, y) ?? Cover.building) !== Cover.building,
  };
}

function passes({ d100 }: Chance, { armour }: Fighter, skill: number, hindrance: Quality): boolean {
  return simpleTest(d100, skill - CLUMSINESS * armour.filter(({ qualities }) => qualities[hindrance]).length).passed;
}

export function notices(chance: Chance, keeper: Fighter): boolean {
  return passes(chance, keeper, SKILLS.perception, "blinkered");
}

/** One that comes up unheard gets a blow in for nothing. */
export function stepIn(bout: Bout, keeper: Fighter, aggressor: Fighter): void {
  tell(bout, keeper, "stepped_in");
  if (passes(bout, keeper, SKILLS.stealth, "noisy")) strike(bout, keeper, aggressor, { isSurprise: true });
}

/** Brings a keeper a tick nearer to the clash, and gives it once it is there. */
export function sendKeeper(scene: Scene, bout: Bout, clash: Clash, aggressor: Beast): Fighter | undefined {
  const { zoo } = scene;
  clash.keeper ??= whoNotices(scene, aggressor);
  const keeper = clash.keeper && zoo.keepers[clash.keeper.number];
  const isBeaten = clash.keeper !== null && clash.keeper.temper.wounds >= DAUNTING_WOUNDS;
  if (!clash.keeper || !keeper) {
    clash.keeper = null;
    return undefined;
  }

  const fighter = keeperFighter(zoo, keeper, clash.keeper.temper);
  keeper.chore = null;
  keeper.busyFor = isBeaten ? REST_TICKS : 1;
  if (isBeaten) {
    tell(bout, fighter, "withdrew");
    clash.keeper = null;
    return undefined;
  }
  if (clash.keeper.isOnScene) return fighter;

  const isInReach = (): boolean => tilesApart(keeper, aggressor.spot) <= fighter.weapon.reach;
  for (let tiles = 0; tiles < TILES_PER_TICK && !isInReach(); tiles++) stepToward(keeper, aggressor.spot, zoo.plot);
  if (!isInReach()) return undefined;
  clash.keeper.isOnScene = true;
  stepIn(bout, fighter, aggressor);
  return fighter;
}

/** The nearest that is free to come has a chance to, each tick. */
function whoNotices(scene: Scene, { spot }: Beast): Clash["keeper"] {
  const { zoo } = scene;
  const isFree = (keeper: Keeper, number: number): boolean =>
    keeper.busyFor < REST_TICKS / 4 &&
    (zoo.tick < keeper.paidUntil || canAfford(zoo, KEEPER_PAY.wage)) &&
    !zoo.strife.clashes.some((clash) => clash.keeper?.number === number);
  const [nearest] = zoo.keepers.filter(isFree).sort((a, b) => tilesApart(a, spot) - tilesApart(b, spot));
  const temper = evenTemper();
  if (!nearest || !notices(scene, keeperFighter(zoo, nearest, temper))) return null;
  return { number: zoo.keepers.indexOf(nearest), isOnScene: false, temper };
}

/** The health that a keeper gives back, out of what was lost. */
export function firstAid({ d100 }: Chance, lost: number): number {
  const { passed, dr } = simpleTest(d100, SKILLS.healing);
  return passed ? Math.min(lost, FIRST_AID + dr) : 0;
}
