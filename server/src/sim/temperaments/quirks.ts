import { has, natureOf, temperamentsIn } from "@builazoo/shared/catalog/natures";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { pick, roll } from "../dice.ts";
import type { Zoo } from "../zoo.ts";

const QUIRKS = temperamentsIn(
  "Vice (friandises), Frénésie, Peur (1), Préjugé (oiseaux), Préjugé (ongulés), Animosité (félins), Animosité (canidés)",
);
/** Under a half from each parent, or every line would gather them all. */
const CHANCES = { inherited: 1 / 3, new: 0.06 };

/** An animal's own temperaments: none of a kind that its species has already, or is immune to. */
export function rollQuirks({ strife: { dice } }: Zoo, type: SpeciesId, parents: readonly Animal[] = []): string {
  const inherited = parents
    .flatMap(({ quirks }) => temperamentsIn(quirks))
    .filter(() => roll(dice) < CHANCES.inherited);
  const drawn = [...inherited, ...(roll(dice) < CHANCES.new ? [pick(dice, QUIRKS)] : [])];
  const species = natureOf({ type });
  const own = drawn.filter(({ psychology }) => !has(species, psychology) && !species.immunities.includes(psychology));
  const byKind = new Map(own.map(({ psychology, text }) => [psychology, text]));
  return [...byKind.values()].sort().join(", ");
}
