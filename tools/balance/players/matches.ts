import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin, babyColorOdds, babyRarityOdds } from "@builazoo/shared/rules/animals/breeding";
import { BEST_REPRODUCTION_SCORE } from "@builazoo/shared/rules/animals/worth";
import type { Aim } from "./player.ts";

// How a breeder judges a pair, by the odds that the Family tab shows.

/** What a baby of the right colour is worth, as a share of one with a star more. */
const STAR_SHORT = 1 / 4;

export interface Match<Partner = Animal> {
  readonly pair: readonly [Partner, Partner];
  /** From 0 to 1, which is a baby that is sure to meet the aim. */
  readonly promise: number;
}

export function hasColor({ color_id }: Aim, { colorId }: Pick<Animal, "colorId">): boolean {
  return colorId === (color_id ?? colorId);
}

export function meets(aim: Aim, animal: Pick<Animal, "type" | "colorId" | "rarity">): boolean {
  return animal.type === aim.species && hasColor(aim, animal) && animal.rarity >= aim.least_rarity;
}

/** Whether it could be a parent, now or once grown. */
export function couldServe(aim: Aim, animal: Animal): boolean {
  return animal.type === aim.species && stageOf(animal) !== "old";
}

export function bestMatch<Partner extends Animal>(aim: Aim, animals: readonly Partner[]): Match<Partner> | undefined {
  const partners = animals.filter((animal) => couldServe(aim, animal));
  const matches = partners.flatMap((a, index) =>
    partners
      .slice(0, index)
      .filter((b) => (hasColor(aim, a) || hasColor(aim, b)) && !areKin(a, b))
      .map((b) => ({ pair: [a, b] as const, promise: promiseOf(aim, a, b) })),
  );
  return matches.sort((a, b) => b.promise - a.promise)[0];
}

function promiseOf(aim: Aim, a: Animal, b: Animal): number {
  const color = babyColorOdds(a, b).reduce(
    (sum, { outcome, chance }) => (hasColor(aim, { colorId: outcome }) ? sum + chance : sum),
    0,
  );
  const stars = babyRarityOdds(a, b, BEST_REPRODUCTION_SCORE).reduce(
    (sum, { outcome, chance }) => sum + chance * STAR_SHORT ** Math.max(0, aim.least_rarity - outcome),
    0,
  );
  return color * stars;
}
