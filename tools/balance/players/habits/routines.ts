import type { Habit } from "../sitting.ts";
import { auction, bid } from "./auctions.ts";
import { buyParents, chooseAmbition, cross, keepStudsApart } from "./breeding.ts";
import { care, house, thinOut } from "./care.ts";
import { buyForContracts, deliver } from "./contracts.ts";
import { claimGoals, improve } from "./growing.ts";
import { hatch } from "./lab.ts";
import { order } from "./ordering.ts";
import { answerProposals, propose } from "./proposing.ts";
import { helpReserve } from "./reserve.ts";
import { fillOrders, fillStall } from "./selling.ts";
import { hireStuds, offerStuds } from "./studs.ts";

/** What pays most comes first, in case the sitting's commands run out. */
export const ROUTINE: readonly Habit[] = [
  chooseAmbition, // Before the 5-star that meets it can leave.
  deliver,
  answerProposals,
  thinOut, // Before anything needs a place.
  buyForContracts,
  deliver,
  claimGoals,
  fillOrders,
  care,
  buyParents,
  hireStuds,
  cross,
  chooseAmbition,
  order, // After buying and breeding, which may have met the need.
  propose,
  bid,
  helpReserve,
  improve,
  hatch,
  fillStall,
  auction,
  offerStuds,
  keepStudsApart,
  house,
];

const DEALING: readonly Habit[] = [
  ...[buyForContracts, fillOrders, buyParents, order, fillStall],
  ...[answerProposals, propose, hireStuds, offerStuds, bid, auction],
];

export const HERMITS_ROUTINE: readonly Habit[] = ROUTINE.filter((habit) => !DEALING.includes(habit));
