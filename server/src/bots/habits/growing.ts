import { type Facility, nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { GOAL_IDS, isReached } from "@builazoo/shared/catalog/goals";
import { PROJECTS } from "@builazoo/shared/catalog/research";
import type { Species } from "@builazoo/shared/catalog/species";
import { EGGS, type EggKind, lootSpeciesOdds } from "@builazoo/shared/rules/animals/loot";
import { derived } from "@builazoo/shared/rules/derived";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { rankNeededFor, rankOf } from "@builazoo/shared/rules/renown";
import { isFull } from "../../sim/animals/capacity.ts";
import { tallyOf } from "../../sim/owner/progress.ts";
import { ticksToNextEgg } from "../../sim/systems/workshops.ts";
import { canInvest, canSpare, type Habit, type Situation } from "../strategy.ts";

/** A species is short of new blood while the world has fewer than this, or while a breeder's order for a mate is open. */
const PLENTY = 8;
/** The shortage that an egg of the lab's stock must relieve on average, to be hatched ahead of any other expense. */
const PRESSING = 1;

export const claimRewards: Habit = {
  times: 4,
  decide({ zoo }) {
    const tally = tallyOf(zoo);
    const goal = GOAL_IDS.find((id) => !zoo.claimedGoals.includes(id) && isReached(id, tally));
    return goal && { intention: { type: "claim_goal", goal }, reason: "The goal is reached" };
  },
};

/** The plot first if it has no room for a pen, and otherwise the least built of its favourites that its rank allows. */
export const upgrade: Habit = {
  times: 1,
  decide(situation) {
    const { levels, plot, renown } = situation.zoo;
    const priceOf = (facility: Facility): number => {
      const isOpen = rankOf(renown) >= rankNeededFor(facility, levels[facility] + 1);
      return (isOpen && nextGradeOf(levels, facility)?.price) || Number.POSITIVE_INFINITY;
    };
    const [favourite] = situation.strategy.upgrades
      .filter((facility) => Number.isFinite(priceOf(facility)))
      .sort((a, b) => levels[a] - levels[b]);
    const isCramped = Number.isFinite(priceOf("plot")) && isFullyBuilt(plot);
    const facility = isCramped ? "plot" : favourite;
    if (!facility || !canInvest(situation, priceOf(facility))) return undefined;
    return { intention: { type: "upgrade", facility }, reason: isCramped ? "No room for a pen" : "Next on its plan" };
  },
};

const isFullyBuilt = derived((plot: Plot): boolean => freePenSites(plot).length === 0);

export const research: Habit = {
  times: 1,
  decide(situation) {
    const { zoo } = situation;
    const project = "exotic_eggs";
    if (zoo.research || zoo.researched.includes(project) || !canInvest(situation, PROJECTS[project].price))
      return undefined;
    if (reliefFrom("exotic", situation) <= reliefFrom("local", situation)) return undefined;
    return {
      intention: { type: "start_research", project },
      reason: "The next regions' species are short of new blood",
    };
  },
};

/** Kin never breed, so the labs are where all new blood comes from. It never lets a full lab stand idle. */
export const hatch: Habit = {
  times: 1,
  decide(situation) {
    const { zoo } = situation;
    if (zoo.lab.eggs === 0 || isFull(zoo)) return undefined;
    const local = reliefFrom("local", situation);
    const exotic = zoo.researched.includes("exotic_eggs") ? reliefFrom("exotic", situation) : 0;
    const kind = exotic > local ? "exotic" : "local";
    const { price, stock } = EGGS[kind];
    const isPressing = Math.max(local, exotic) >= PRESSING && canSpare(situation, price);
    const isIdle = !Number.isFinite(ticksToNextEgg(zoo)) && canInvest(situation, price);
    if (zoo.lab.eggs < stock || !(isPressing || isIdle)) return undefined;
    const reason = isPressing ? "Its lab's species are short of new blood" : "Hoping for its signature colour";
    return { intention: { type: "buy_egg", kind }, reason };
  },
};

/** The shortage of the species that such an egg gives, on average, for each egg of the lab's stock that it takes. */
function reliefFrom(kind: EggKind, { zoo, census, wanted }: Situation): number {
  const forMates = [...wanted, ...zoo.wanted].filter(({ kin_ids }) => kin_ids.length > 0);
  const shortageOf = ({ id }: Species): number =>
    Math.max(0, PLENTY - (census.get(id) ?? 0)) + 2 * forMates.filter(({ species }) => species === id).length;
  const odds = lootSpeciesOdds(kind, zoo.region);
  return odds.reduce((sum, { outcome, chance }) => sum + chance * shortageOf(outcome), 0) / EGGS[kind].stock;
}
