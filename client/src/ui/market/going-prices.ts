import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { PROBATION } from "@builazoo/shared/economy";
import type { Allowance } from "@builazoo/shared/rules/market/favours";
import type { Demand, Goods } from "@builazoo/shared/rules/market/going-price";
import { fetchAllowance, fetchPrices } from "../../net/market.ts";
import type { CardView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { type Answer, useAnswer } from "../parts/answer.tsx";

/** Stands in until the answer has come. */
const COMMON: Demand = { alive: Number.POSITIVE_INFINITY, level: 1 };

/** While it is awaited or has failed, no price should be named for the player. */
export interface Market extends Omit<Answer<unknown>, "value"> {
  readonly isAwaited: boolean;
  /** By colour, or undefined if unknown. */
  demandsFor(species: SpeciesId): readonly Demand[] | undefined;
  goodsOf(card: CardView): Goods;
}

export function useMarket(species: readonly SpeciesId[]): Market {
  const { credentials } = useGame();
  const asked = [...new Set(species)];
  const { value, failure, askAgain } = useAnswer(asked.join(), () =>
    Promise.all(asked.map((each) => fetchPrices(credentials, each))),
  );
  const demandsFor = (each: SpeciesId): readonly Demand[] | undefined => value?.[asked.indexOf(each)]?.variants;
  return {
    isAwaited: asked.length > 0 && !value && !failure,
    failure,
    askAgain,
    demandsFor,
    goodsOf: (card) => ({ animal: card, demand: demandsFor(card.type)?.[card.color_id] ?? COMMON }),
  };
}

/** What the zoo can still give while on probation: undefined past it, or until known. `offerId` is being repriced. */
export function useCanGive(offerId?: string): number | undefined {
  const { credentials, home } = useGame();
  const isOnProbation = home.rank.value < PROBATION.untilRank;
  const ask = async (): Promise<Allowance | undefined> =>
    isOnProbation ? fetchAllowance(credentials, offerId) : undefined;
  return useAnswer(`${isOnProbation} ${offerId}`, ask).value?.can_give ?? undefined;
}
