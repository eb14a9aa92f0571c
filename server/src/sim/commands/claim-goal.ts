import { GOALS, isReached } from "@builazoo/shared/catalog/goals";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { tallyOf } from "../owner/progress.ts";
import { earn } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

/** In any order, so that a goal that takes time holds up no other. */
export function claimGoal(zoo: Zoo, { goal }: CommandOf<"claim_goal">): Outcome {
  if (zoo.claimedGoals.includes(goal)) return refuse("goal_claimed");
  if (!isReached(goal, tallyOf(zoo))) return refuse("goal_not_reached");

  zoo.claimedGoals.push(goal);
  earn(zoo, GOALS[goal].reward, "rewards");
  return accept();
}
