import { GOAL_IDS, GOALS, type GoalId } from "@builazoo/shared/catalog/goals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { goalText } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { Bar } from "../parts/bar.tsx";
import { Coins } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { iconOf, leadTo } from "./guidance.ts";

/** The rest of the chain comes into view as these are reached. */
const SHOWN_AHEAD = 4;

export function GoalList(): JSX.Element {
  const { goals } = useGame();
  const [done, all] = [GOAL_IDS.length - goals.unclaimed.value.length, GOAL_IDS.length];
  return (
    <>
      <Bar label={t("goals.done", { done, all })} value={done} most={all} isCaptioned />
      {done === all && <p class="remark">{t("goals.allDone")}</p>}
      <ul class="rows">
        {[...goals.reached.value, ...goals.ahead.value.slice(0, SHOWN_AHEAD)].map((goal) => (
          <li key={goal} class="row">
            <GoalCard goal={goal} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** What to do and how, with the button that leads there, or that claims the reward. */
export function GoalCard({ goal }: { readonly goal: GoalId }): JSX.Element {
  const game = useGame();
  const { measure, target, reward } = GOALS[goal];
  const isReached = game.goals.reached.value.includes(goal);
  const progress = game.goals.progressOn(goal);
  return (
    <div class={isReached ? "goal reached" : "goal"}>
      <Icon name={isReached ? "gift" : iconOf(goal)} zoom={2} />
      <div class="lines">
        <strong>
          {goalText(goal)} {!isReached && <Coins amount={`+${reward}`} />}
        </strong>
        <small>{isReached ? t("goals.reached") : t(`goals.how.${measure}`)}</small>
        {!isReached && target > 2 && (
          <Bar label={`${progress} / ${target}`} value={progress} most={target} isCaptioned />
        )}
      </div>
      {isReached ? (
        <Action label={t("goals.claim")} tone="primary" gain={reward} intention={{ type: "claim_goal", goal }} />
      ) : (
        <Button label={t("goals.show")} onClick={() => leadTo(goal, game)} />
      )}
    </div>
  );
}
