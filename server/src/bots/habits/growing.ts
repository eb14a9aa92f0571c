import { FACILITY_NAMES, type Facility, nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { GOAL_IDS, isReached } from "@builazoo/shared/catalog/goals";
import { PROJECTS } from "@builazoo/shared/catalog/research";
import { BOT_PURSE } from "@builazoo/shared/economy";
import { EGGS } from "@builazoo/shared/rules/animals/loot";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { isFull } from "../../sim/animals/capacity.ts";
import { roll } from "../../sim/dice.ts";
import { tallyOf } from "../../sim/owner/progress.ts";
import { stockOf } from "../stock.ts";
import { canSpare, type Habit, type Situation } from "../strategy.ts";

const TOP_PLOT_LEVEL = 3;

export const claimRewards: Habit = {
  times: 4,
  decide({ zoo }) {
    const tally = tallyOf(zoo);
    const goal = GOAL_IDS.find((id) => !zoo.claimedGoals.includes(id) && isReached(id, tally));
    return goal && { intention: { type: "claim_goal", goal }, reason: "The goal is reached" };
  },
};

export const upgrade: Habit = {
  times: 2,
  decide(situation) {
    const { levels, plot } = situation.zoo;
    const isCramped = levels.plot < TOP_PLOT_LEVEL && freePenSites(plot).length === 0;
    const facility = isCramped ? "plot" : nextOnPlan(situation);
    const next = facility && nextGradeOf(levels, facility);
    if (!facility || !next || !canSpare(situation, next.price + BOT_PURSE.workingCapital)) return undefined;
    return { intention: { type: "upgrade", facility }, reason: isCramped ? "No room for a pen" : "Next on its plan" };
  },
};

function nextOnPlan({ zoo, strategy }: Situation): Facility | undefined {
  const planned = new Map(FACILITY_NAMES.map((facility) => [facility, 1]));
  return strategy.upgrades.find((facility) => {
    const level = (planned.get(facility) ?? 1) + 1;
    planned.set(facility, level);
    return zoo.levels[facility] < level;
  });
}

export const research: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, strategy } = situation;
    const { needs } = EGGS[strategy.eggs.kind];
    const steps = needs ? [PROJECTS[needs].after ?? [], needs].flat() : [];
    const project = steps.find((step) => !zoo.researched.includes(step));
    if (!project || zoo.research || !canSpare(situation, PROJECTS[project].price + BOT_PURSE.workingCapital))
      return undefined;
    return { intention: { type: "start_research", project }, reason: `To buy ${strategy.eggs.kind} eggs` };
  },
};

/** Kin never breed, so the labs are where all new blood comes from. */
export const hatch: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, strategy, dice } = situation;
    const lacking = stockOf(situation).lines.find(({ species, mate }) => !mate && species.nativeBiome === zoo.region);
    if (!lacking && roll(dice) >= strategy.eggs.chance) return undefined;
    const { needs } = EGGS[strategy.eggs.kind];
    const kind = lacking || (needs && !zoo.researched.includes(needs)) ? "local" : strategy.eggs.kind;
    if (zoo.lab.eggs === 0 || isFull(zoo) || !canSpare(situation, EGGS[kind].price + BOT_PURSE.workingCapital))
      return undefined;
    const reason = lacking ? `Hoping for a ${lacking.species.id}` : "For new blood, to keep or to sell";
    return { intention: { type: "buy_egg", kind }, reason };
  },
};
