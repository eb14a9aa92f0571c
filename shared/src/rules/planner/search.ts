import { CHILDHOOD } from "../animals/breeding.ts";
import { aimsOf, type Breeder, babyOf, canCross, costOf, type Prospect, prospectOf, usefulColor } from "./crosses.ts";
import { type Aim, type BreedingPlan, isCross, type Stock } from "./plan.ts";

// A beam search, one generation a round. For each colour and number of stars it keeps the few quickest ways to such an
// animal, since the very quickest may be kin to the mate that it needs.

export const MOST_GENERATIONS = 4;
const KEPT_OF_EACH_SORT = { stock: 6, babies: 3 };
/** What a coin counts for against time, so that a slightly quicker plan does not win at any price. */
const TICKS_PER_COIN = 30;
/** A pair that is made already wins a near tie, so that the plan does not change its mind. */
const TICKS_TO_CHANGE_PAIRS = 120;

/** The quickest way to breed the goal in this zoo, on average. Undefined if there is none within `MOST_GENERATIONS`. */
export function planBreeding(stock: readonly Stock[], breeder: Breeder): BreedingPlan | undefined {
  const founders = bestOfEachSort(stock, breeder.goal);
  let [pool, newest] = [founders, founders];
  let best: { readonly baby: Prospect; readonly effort: number } | undefined;

  for (let generation = 1; generation <= MOST_GENERATIONS; generation++) {
    const babies = new Map<string, { baby: Prospect; effort: number }[]>();
    const aimsByGenes = new Map<string, ReturnType<typeof aimsOf>>();
    for (const [a, b] of couplesOf(newest, pool)) {
      const genes = [a, b].map(({ genes }) => `${genes.colorId} ${genes.rarity} ${genes.mutationFactor}`).join();
      const aims = aimsByGenes.get(genes) ?? aimsOf(a.genes, b.genes, breeder);
      aimsByGenes.set(genes, aims);
      for (const { aim, chance } of aims) {
        const effort = effortOf(a, b, chance);
        if (effort >= (best?.effort ?? Number.POSITIVE_INFINITY)) continue;
        if (isSame(aim, breeder.goal)) {
          best = { baby: babyOf(a, b, aim, chance, breeder), effort };
          continue;
        }
        const sort = `${aim.colorId} ${aim.leastRarity}`;
        const rivals = babies.get(sort) ?? [];
        if (effort >= (rivals[KEPT_OF_EACH_SORT.babies - 1]?.effort ?? Number.POSITIVE_INFINITY)) continue;
        const kept = [...rivals, { baby: babyOf(a, b, aim, chance, breeder), effort }];
        babies.set(sort, kept.sort((x, y) => x.effort - y.effort).slice(0, KEPT_OF_EACH_SORT.babies));
      }
    }
    const limit = (best?.effort ?? Number.POSITIVE_INFINITY) - CHILDHOOD;
    newest = [...babies.values()].flat().flatMap(({ baby, effort }) => (effort < limit ? baby : []));
    pool = [...newest, ...pool];
  }
  return best && { crosses: best.baby.crosses, ticks: best.baby.work, coins: best.baby.coins };
}

/** Each couple once, with one of `newest` in it. Those come first in the pool. */
function* couplesOf(newest: readonly Prospect[], pool: readonly Prospect[]): Generator<[Prospect, Prospect]> {
  for (const [place, a] of newest.entries()) {
    for (const b of pool.slice(place + 1)) if (canCross(a, b)) yield [a, b];
  }
}

function effortOf(a: Prospect, b: Prospect, chance: number): number {
  const { ticks, coins } = costOf(a, b, chance);
  const isPaired = !isCross(a.parent) && !isCross(b.parent) && a.parent.partnerId === b.parent.id;
  const spent = a.coins + b.coins + coins;
  return a.work + b.work + ticks + TICKS_PER_COIN * spent + (isPaired ? 0 : TICKS_TO_CHANGE_PAIRS);
}

/** Each source apart, since a zoo's own of one sort are often all one family. */
function bestOfEachSort(stock: readonly Stock[], goal: Aim): Prospect[] {
  const counts = new Map<string, number>();
  const burdenOf = ({ readyIn, price }: Stock): number => readyIn + TICKS_PER_COIN * price;
  return stock
    .toSorted((a, b) => burdenOf(a) - burdenOf(b))
    .filter(({ source, colorId, rarity, parentIds, partnerId }) => {
      const sort = `${source} ${usefulColor(goal, colorId)} ${rarity}`;
      // Siblings are kin to the same animals, so one of them will do.
      const family = `${sort} ${parentIds.toSorted()}`;
      if (partnerId) return true;
      if (parentIds.length > 0 && counts.has(family)) return false;
      counts.set(family, 1).set(sort, (counts.get(sort) ?? 0) + 1);
      return (counts.get(sort) ?? 0) <= KEPT_OF_EACH_SORT.stock;
    })
    .map(prospectOf);
}

function isSame(a: Aim, b: Aim): boolean {
  return a.colorId === b.colorId && a.leastRarity === b.leastRarity;
}
