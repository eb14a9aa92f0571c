import { FACILITY_NAMES, type Facility, nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { GOAL_IDS, isReached } from "@builazoo/shared/catalog/goals";
import { PROJECTS } from "@builazoo/shared/catalog/research";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { rankNeededFor, rankOf } from "@builazoo/shared/rules/renown";
import { tallyOf } from "../../../../server/src/sim/owner/progress.ts";
import type { Zoo } from "../../../../server/src/sim/zoo.ts";
import type { Habit } from "../sitting.ts";

/** What brings coins or room is bought before what merely costs less. */
const USEFULNESS: Readonly<Record<Facility | "eggs", number>> = {
  reception: 2,
  plot: 2,
  eggs: 1.5,
  lab: 1.5,
  shop: 1.2,
  truck: 1,
  nursery: 1,
  research: 0.7,
};

export interface Improvement {
  readonly intention: Intention;
  readonly price: number;
  readonly usefulness: number;
  readonly isAllowed: boolean;
}

export const claimGoals: Habit = async (sitting) => {
  const tally = tallyOf(sitting.zoo);
  for (const goal of GOAL_IDS) {
    if (!sitting.zoo.claimedGoals.includes(goal) && isReached(goal, tally))
      await sitting.send({ type: "claim_goal", goal });
  }
};

/** It saves up for the best bargain that its rank allows. Its very first is any that it can pay for. */
export const improve: Habit = async (sitting) => {
  for (;;) {
    const isFirst = tallyOf(sitting.zoo).upgrades === 0;
    const [best] = improvementsOf(sitting.zoo)
      .filter(({ isAllowed, price }) => isAllowed && (!isFirst || price <= sitting.spareCoins))
      .sort((a, b) => a.price / a.usefulness - b.price / b.usefulness);
    if (!best || best.price > sitting.spareCoins || !(await sitting.send(best.intention))) return;
  }
};

/** The next level of each facility, and the next kind of egg. */
export function improvementsOf({ levels, renown, researched, research }: Zoo): Improvement[] {
  const upgrades = FACILITY_NAMES.flatMap((facility): Improvement[] => {
    const next = nextGradeOf(levels, facility);
    const isAllowed = rankOf(renown) >= rankNeededFor(facility, levels[facility] + 1);
    return next
      ? [{ intention: { type: "upgrade", facility }, price: next.price, usefulness: USEFULNESS[facility], isAllowed }]
      : [];
  });
  const project = (["exotic_eggs", "rare_eggs"] as const).find((id) => !researched.includes(id));
  if (!project || research) return upgrades;
  const { price } = PROJECTS[project];
  return [
    ...upgrades,
    { intention: { type: "start_research", project }, price, usefulness: USEFULNESS.eggs, isAllowed: true },
  ];
}
