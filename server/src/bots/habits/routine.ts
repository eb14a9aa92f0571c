import type { Habit } from "../strategy.ts";
import { matchmake, planBirths } from "./breeding.ts";
import { order, shop } from "./buying.ts";
import { claimRewards, hatch, research, upgrade } from "./growing.ts";
import { house, partEnemies, reopenShelter, staff } from "./keeping.ts";
import { fillOrders, list, markDown, releaseSurplus } from "./selling.ts";

/** In the order in which a turn goes through them: care, then what brings coins, then what costs them. */
export const ROUTINE: readonly Habit[] = [
  reopenShelter,
  partEnemies,
  staff,
  claimRewards,
  house,
  hatch,
  fillOrders,
  markDown,
  list,
  releaseSurplus, // After selling, so that only what found no buyer goes.
  matchmake,
  planBirths,
  shop,
  order, // After shopping, which may have found the mate.
  upgrade,
  research,
];
