import type { Habit } from "../sitting.ts";
import { buyStuds, chooseAmbition, cross, keepStudsApart } from "./breeding.ts";
import { care, house, thinOut } from "./care.ts";
import { buyForContracts, deliver } from "./contracts.ts";
import { claimGoals, improve } from "./growing.ts";
import { hatch } from "./lab.ts";
import { order } from "./ordering.ts";
import { helpReserve } from "./reserve.ts";
import { fillOrders, fillStall } from "./selling.ts";

/** What pays most comes first, in case the sitting's commands run out. */
export const ROUTINE: readonly Habit[] = [
  chooseAmbition, // Before the 5-star that meets it can leave.
  deliver,
  thinOut, // Before anything needs a place.
  buyForContracts,
  deliver,
  claimGoals,
  fillOrders,
  care,
  buyStuds,
  cross,
  chooseAmbition,
  order, // After buying and breeding, which may have met the need.
  helpReserve,
  improve,
  hatch,
  fillStall,
  keepStudsApart,
  house,
];

const DEALING: readonly Habit[] = [buyForContracts, fillOrders, buyStuds, order, fillStall];

export const HERMITS_ROUTINE: readonly Habit[] = ROUTINE.filter((habit) => !DEALING.includes(habit));
