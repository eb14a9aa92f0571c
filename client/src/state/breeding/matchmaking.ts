import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { canShareAPen } from "@builazoo/shared/rules/land/couples";
import type { AnimalView, Estate } from "../views.ts";
import { type Couple, mateOf } from "./couples.ts";

/** Adults that have no partner, or one that is too old. */
export function singlesIn({ animals, zoo }: Estate): AnimalView[] {
  return animals.filter(
    ({ stage, place, partner_id }) =>
      (stage === "young" || stage === "mature") &&
      place !== "shelter" &&
      (zoo.animals[partner_id]?.stage ?? "old") === "old",
  );
}

/**
 * Pairs the rarest with the rarest, since a baby's stars follow its parents' mean. Among equals, whoever has the fewest
 * possible mates chooses first, so that few are left over.
 */
export function suggestPairs(singles: readonly AnimalView[]): Couple[] {
  const mates = singles.map((animal) => ({ animal, line: mateOf(animal), suitors: new Set<AnimalView>() }));
  for (const one of mates) {
    for (const other of mates) {
      const [a, b] = [one.animal, other.animal];
      const isMatch = a.type === b.type && !areKin(one.line, other.line);
      if (isMatch && canShareAPen(a.color_id, b.color_id)) one.suitors.add(b);
    }
  }

  const couples: Couple[] = [];
  for (let left = mates; ; ) {
    const [first, ...others] = left
      .filter(({ suitors }) => suitors.size > 0)
      .sort((a, b) => b.animal.rarity - a.animal.rarity || a.suitors.size - b.suitors.size);
    if (!first) return couples;
    const distance = ({ color_id }: AnimalView): number => wheelDistance(color_id, first.animal.color_id);
    const [second = first] = others
      .filter(({ animal }) => first.suitors.has(animal))
      .sort((a, b) => b.animal.rarity - a.animal.rarity || distance(a.animal) - distance(b.animal));
    couples.push([first.animal, second.animal]);
    left = others.filter((other) => other !== second);
    for (const { suitors } of left) for (const { animal } of [first, second]) suitors.delete(animal);
  }
}
