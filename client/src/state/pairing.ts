import { areKin, babyColorOdds, babyRarityOdds } from "@builazoo/shared/rules/animals/breeding";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { Odds } from "@builazoo/shared/rules/odds";
import { type AnimalView, genesOf, pedigreeOf } from "./views.ts";

/** Two animals, and the chance that a baby of theirs is what a contract asks for. */
export interface Pairing {
  readonly parents: readonly [AnimalView, AnimalView];
  readonly chance: number;
}

/** Those of the contract's species that can breed, now or once grown. The nearest to what it asks for come first. */
export function breedersFor({ species, color_id }: Contract, animals: readonly AnimalView[]): AnimalView[] {
  const hasColor = (animal: AnimalView): number => Number(animal.color_id === color_id);
  return animals
    .filter(({ type, stage }) => type === species && stage !== "old")
    .sort((a, b) => hasColor(b) - hasColor(a) || b.rarity - a.rarity);
}

/** Undefined if no pair has any chance. The odds are the very lists that the server draws from. */
export function bestPairing(
  contract: Contract,
  breeders: readonly AnimalView[],
  zooReproductionScore: number,
): Pairing | undefined {
  const lines = breeders.map((animal) => ({ id: animal.id, pedigree: pedigreeOf(animal), animal }));
  const pairings = lines.flatMap((a, place) =>
    lines
      .slice(place + 1)
      .filter((b) => !areKin(a, b))
      .map((b): Pairing => {
        const genes = [genesOf(a.animal), genesOf(b.animal)] as const;
        const color = chanceOf(babyColorOdds(...genes), (colorId) => colorId === (contract.color_id ?? colorId));
        const stars = chanceOf(
          babyRarityOdds(...genes, zooReproductionScore),
          (rarity) => rarity >= contract.least_rarity,
        );
        return { parents: [a.animal, b.animal], chance: color * stars };
      }),
  );
  return pairings.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance)[0];
}

function chanceOf(odds: Odds<number>, isWanted: (outcome: number) => boolean): number {
  return odds.reduce((sum, { outcome, chance }) => (isWanted(outcome) ? sum + chance : sum), 0);
}
