import { BARE, improved, qualitiesIn } from "@builazoo/shared/catalog/items";
import { temperamentsIn } from "@builazoo/shared/catalog/natures";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { strike } from "../../src/sim/temperaments/attack.ts";
import { evenTemper } from "../../src/sim/temperaments/state.ts";

/** Fixed dice. */
export function rolls(...figures) {
  return () => {
    if (figures.length === 0) throw new Error("More dice were rolled than the test expects");
    return figures.shift();
  };
}

export function weapon(quality = "", changes = {}) {
  return improved({ ...BARE, id: "weapon", damage: 4, qualities: {}, ...changes }, qualitiesIn(quality));
}

export function gun(quality = "") {
  return weapon(quality, { damage: 7, reach: 5, isRanged: true });
}

export function armour(points, quality = "", changes = {}) {
  const covers = ["head", "body", "limbs"];
  return { id: "armour", kind: "armour", points, covers, isMetal: false, qualities: qualitiesIn(quality), ...changes };
}

/** Its strength and its toughness cancel out, so that a plain hit does 4 wounds and one for each net DR. */
export function fighter({ kind = "wolf", group = "canides", temperaments = "", immunities = [], x = 0, ...kit } = {}) {
  const characteristics = {
    combat: 50,
    strength: 30,
    toughness: 30,
    initiative: 30,
    calm: 40,
    willpower: 40,
    sociability: 50,
  };
  return {
    role: "aggressor",
    nature: { kind, groups: [group], characteristics, temperaments: temperamentsIn(temperaments), immunities },
    temper: evenTemper(),
    spot: { x, y: 0 },
    weapon: weapon(),
    armour: [],
    wear: { weapon: 0 },
    canStandOn: ({ y }) => y === 0,
    ...kit,
  };
}

export function foe(changes = {}) {
  return fighter({ role: "victim", kind: "lynx", group: "felins", x: 1, ...changes });
}

export function bout(dice, { others = [], ...changes } = {}) {
  const within = (tiles, of) => [of, ...others.filter(({ spot }) => tilesApart(spot, of.spot) <= tiles)];
  return { d100: rolls(...dice), tick: 100, isFirstRound: true, turns: [], within, ...changes };
}

/** One attack: the attacker's roll comes first, then the defender's. */
export function exchange(dice, attacking = {}, defending = {}, round = {}) {
  const [attacker, defender] = [fighter(attacking), foe(defending)];
  strike(bout(dice, round), attacker, defender);
  return { attacker, defender, wounds: defender.temper.wounds };
}

export function woundsBy(quality, dice, defending = {}, round = {}) {
  return exchange(dice, { weapon: weapon(quality) }, defending, round).wounds;
}
