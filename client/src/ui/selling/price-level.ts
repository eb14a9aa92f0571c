import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { fetchPrices } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { useAnswer } from "../parts/answer.tsx";

/** What a species has lately fetched, as a share of value. Until that is known, its value is the best guess. */
export function usePriceLevel(species: SpeciesId): number {
  const { credentials } = useGame();
  return useAnswer(species, () => fetchPrices(credentials, species)).value?.level ?? 1;
}
