import type { Habit } from "../strategy.ts";
import { answerProposals } from "./answering.ts";
import { bid } from "./bidding.ts";
import { matchmake, planBirths } from "./breeding.ts";
import { browse, buyFromPlayers, buyWhatItNeeds, reclaim } from "./buying.ts";
import { decorate, putUpSign, restyle } from "./decorating.ts";
import { fillContracts, helpTheReserve } from "./delivering.ts";
import { claimRewards, hatch, research, upgrade } from "./growing.ts";
import { comfortTheLonely, house, partEnemies, reopenShelter, staff } from "./keeping.ts";
import { order, withdrawOrders } from "./ordering.ts";
import { fillOrders, list, refreshSign, releaseSurplus } from "./selling.ts";
import { hireStuds, offerStuds } from "./studs.ts";

/** In the order in which a turn goes through them: care, then what brings coins, then what costs them. */
export const ROUTINE: readonly Habit[] = [
  reopenShelter,
  partEnemies,
  staff,
  claimRewards,
  answerProposals, // Before its truck fills up.
  reclaim,
  fillContracts,
  fillOrders,
  helpTheReserve,
  list,
  refreshSign, // After listing, which may have changed the sign already.
  list,
  releaseSurplus, // After selling, so that only what found no buyer goes.
  matchmake,
  comfortTheLonely, // After matchmaking, which may have brought company.
  house,
  planBirths,
  buyWhatItNeeds,
  withdrawOrders,
  order, // After buying, which may have met the need.
  hireStuds,
  offerStuds,
  hatch,
  buyFromPlayers,
  browse,
  bid,
  research,
  upgrade,
  putUpSign,
  restyle, // Last, with what nothing else wanted.
  decorate,
];
