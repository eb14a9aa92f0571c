import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { isEmpty, reload, strike } from "./attack.ts";
import { opposedTest } from "./d100.ts";
import { type Bout, type Fighter, isUnconscious, step, targetOf, tell, weaponAgainst } from "./fighter.ts";
import { daresApproach, faceDread, holdFirm, rally, tryFrenzy } from "./psychology.ts";

/** From so many wounds in one clash, an animal must master itself each round to stay in it. */
export const DAUNTING_WOUNDS = 15;

/** Quick weapons first and slow ones last; among equals, by Initiative. */
export function inOrderOfActing(fighters: readonly Fighter[]): Fighter[] {
  const haste = ({ weapon: { qualities } }: Fighter): number => (qualities.quick ? 1 : 0) - (qualities.slow ? 1 : 0);
  const initiative = ({ nature }: Fighter): number => nature.characteristics.initiative;
  return fighters.toSorted((a, b) => haste(b) - haste(a) || initiative(b) - initiative(a));
}

/** Says whether it struck. */
export function takeTurn(bout: Bout, fighter: Fighter, foe: Fighter): boolean {
  if (!canAct(bout, fighter)) return false;
  if (tryFrenzy(bout, fighter)) tell(bout, fighter, "frenzied");
  if (fighter.temper.wounds >= DAUNTING_WOUNDS) holdFirm(bout, fighter);
  faceDread(bout, fighter, foe);
  if (fighter.temper.broken > 0) return false;

  const hasStruck = engage(bout, fighter, foe);
  if (hasStruck && fighter.temper.isFrenzied) engage(bout, fighter, foe);
  return hasStruck;
}

/** If not, its turn goes to shaking off an état. */
function canAct(bout: Bout, fighter: Fighter): boolean {
  const { temper } = fighter;
  if (isUnconscious(bout, fighter)) return false;
  if (temper.stunned > 0) temper.stunned--;
  else if (temper.entangledBy > 0) struggle(bout, fighter);
  else if (temper.broken > 0) rally(bout, fighter);
  else return true;
  return false;
}

function struggle(bout: Bout, fighter: Fighter): void {
  const { temper } = fighter;
  if (opposedTest(bout.d100, targetOf(bout, fighter, "strength"), temper.entangledBy)) temper.entangledBy = 0;
}

/** Closes in, reloads or strikes. */
function engage(bout: Bout, fighter: Fighter, foe: Fighter): boolean {
  const weapon = weaponAgainst(bout, fighter, foe);
  if (tilesApart(fighter.spot, foe.spot) > weapon.reach) {
    if (daresApproach(bout, fighter, foe)) step(fighter, "toward", foe.spot);
    return false;
  }
  if (isEmpty(fighter, weapon)) {
    reload(bout, fighter, weapon);
    return false;
  }
  strike(bout, fighter, foe);
  return true;
}
