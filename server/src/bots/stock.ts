import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import type { Species } from "@builazoo/shared/catalog/species";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { biomeMatch } from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import type { Resident } from "../sim/zoo.ts";
import type { Situation } from "./strategy.ts";

/** A pair and one more, which is company, an heir, or the answer to a wanted order. */
export const HERD = 3;

export interface Line {
  readonly species: Species;
  readonly isSelected: boolean;
  /** The best of those that can still breed, and the best that is not kin to it. Either may be missing. */
  readonly founder: Animal | undefined;
  readonly mate: Animal | undefined;
  readonly herd: readonly Animal[];
  /** How many of its breeding stock have one star. Left alone, a line drifts upward, out of a newcomer's reach. */
  readonly commons: number;
}

export interface Stock {
  readonly lines: readonly Line[];
  /** On the grounds, from those that it most needs to those that it does not need at all. */
  readonly pairs: readonly Resident[];
  readonly kept: readonly Resident[];
  readonly spare: readonly Resident[];
}

/** How a bot sorts its animals, those on its truck included. */
export const stockOf = derived((situation: Situation): Stock => {
  const { zoo, strategy } = situation;
  const owned: Animal[] = [...zoo.animals, ...zoo.trips.map(({ animal }) => animal)];
  const lines = situation.lines.map((species, index) => lineFrom(owned, species, index < strategy.selectedLines));
  const paired = new Set(lines.flatMap(({ founder, mate }) => [founder, mate]));
  const herded = new Set(lines.flatMap(({ herd }) => herd));
  const treasured = owned
    .filter((animal) => !herded.has(animal) && strategy.prize(animal, situation) > 0)
    .sort((a, b) => strategy.prize(b, situation) - strategy.prize(a, situation))
    .slice(0, strategy.treasures);
  const isKept = (animal: Animal): boolean => herded.has(animal) || treasured.includes(animal);
  return {
    lines,
    pairs: zoo.animals.filter((animal) => paired.has(animal)),
    kept: zoo.animals.filter((animal) => isKept(animal) && !paired.has(animal)),
    spare: zoo.animals.filter((animal) => !isKept(animal)),
  };
});

/** Whether it can still breed, and can share a pen with the natural coat of its species. */
export function isBreedingStock(animal: Animal, { id, nativeBiome }: Species): boolean {
  const sharesGround = biomeMatch(wheelDistance(animal.colorId, nativeBiome)) !== "opposite";
  return animal.type === id && sharesGround && stageOf(animal) !== "old";
}

function lineFrom(owned: readonly Animal[], species: Species, isSelected: boolean): Line {
  const members = owned
    .filter(({ type }) => type === species.id)
    .sort((a, b) => (isSelected ? b.rarity - a.rarity : a.rarity - b.rarity) || a.age - b.age);
  const stock = members.filter((animal) => isBreedingStock(animal, species));
  const mateOf = (animal: Animal): Animal | undefined => stock.find((other) => !areKin(animal, other));
  const founder = stock.find(mateOf) ?? stock[0];
  const mate = founder && mateOf(founder);
  const inOrder = new Set([founder ?? [], mate ?? [], stock, members].flat());
  const commons = stock.filter(({ rarity }) => rarity === 1).length;
  return { species, isSelected, founder, mate, commons, herd: [...inOrder].slice(0, HERD) };
}
