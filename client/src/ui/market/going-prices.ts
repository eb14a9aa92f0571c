import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { PROBATION } from "@builazoo/shared/economy";
import type { Allowance } from "@builazoo/shared/rules/market/favours";
import type { Demand, Goods } from "@builazoo/shared/rules/market/going-price";
import { fetchAllowance, fetchPrices } from "../../net/market.ts";
import type { CardView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useAnswer } from "../parts/answer.tsx";

/** While the server cannot be asked, an animal's value is the best guess. */
const COMMON: Demand = { alive: Number.POSITIVE_INFINITY, level: 1 };

export interface Market {
  /** Until the answer or its failure has come, no price should be named for the player. */
  readonly isAwaited: boolean;
  /** By colour, or undefined if unknown. */
  demandsFor(species: SpeciesId): readonly Demand[] | undefined;
  goodsOf(card: CardView): Goods;
}

export function useMarket(species: readonly SpeciesId[]): Market {
  const { credentials } = useGame();
  const asked = [...new Set(species)];
  const { value, failure } = useAnswer(asked.join(), () =>
    Promise.all(asked.map((each) => fetchPrices(credentials, each))),
  );
  const demandsFor = (each: SpeciesId): readonly Demand[] | undefined => value?.[asked.indexOf(each)]?.variants;
  return {
    isAwaited: asked.length > 0 && !value && !failure,
    demandsFor,
    goodsOf: (card) => ({ animal: card, demand: demandsFor(card.type)?.[card.color_id] ?? COMMON }),
  };
}

/** What the zoo can still give while on probation: undefined past it, or until known. `offerId` is being repriced. */
export function useCanGive(offerId?: string): number | undefined {
  const { credentials, home } = useGame();
  const isOnProbation = (home.affairs.value?.rank ?? 1) < PROBATION.untilRank;
  const ask = async (): Promise<Allowance | undefined> =>
    isOnProbation ? fetchAllowance(credentials, offerId) : undefined;
  return useAnswer(`${isOnProbation} ${offerId}`, ask).value?.can_give ?? undefined;
}
