import type { BreedingGoal } from "@builazoo/shared/protocol/desk";
import type { BreedingPlan } from "@builazoo/shared/rules/planner/plan";
import { planBreeding } from "@builazoo/shared/rules/planner/search";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { useMemo } from "preact/hooks";
import { aimOf, marketStock, ownStock, type Supply } from "../../state/breeding/stock.ts";
import { useGame } from "../game-context.ts";

/** Worked out again when the animals or the supply change, and each game hour, but not with every coin and tick. */
export function usePlan(goal: BreedingGoal, supply: Supply): BreedingPlan | undefined {
  const { home, zooId } = useGame();
  const { tick = 0, reproduction = 0 } = home.zoo.value ?? {};
  const own = ownStock(home.animals.value, goal, tick);
  // The supply may still hold one that has been bought since.
  const others = marketStock(supply, zooId, home.coins.value, tick).filter(
    ({ id }) => !own.some((each) => each.id === id),
  );
  const stock = [...own, ...others];
  const key = stock.map(({ id, partnerId, price, readyIn }) => `${id} ${partnerId} ${price} ${readyIn > 0}`).join();
  return useMemo(
    () => planBreeding(stock, { goal: aimOf(goal), reproductionScore: reproduction }),
    [goal.species, goal.color_id, goal.least_rarity, key, Math.floor(tick / TICKS_PER_HOUR)],
  );
}
