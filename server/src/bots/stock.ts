import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { biomeMatch } from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { Resident } from "../sim/zoo.ts";
import type { Situation } from "./strategy.ts";

/** A pair and one more, which is company, an heir, or the answer to a wanted order. */
export const HERD = 3;
const ENDANGERED = 3;

/** Why a bot breeds a species: so that the world has it, for stars, to spread its signature colour, or for a contract. */
export type Aim = "supply" | "rarity" | "signature" | "contract";

interface Plan {
  readonly species: Species;
  readonly colorId: number;
  readonly aim: Aim;
  readonly contract?: Contract;
}

export interface Line extends Plan {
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

/** How a bot sorts its animals, those on their way to it included. */
export const stockOf = derived((situation: Situation): Stock => {
  const { zoo, strategy } = situation;
  const owned: Animal[] = [...zoo.animals, ...zoo.trips.map(({ animal }) => animal)];
  const lines = plansOf(situation, owned).map((plan) => lineFrom(owned, plan));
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

/** Whether it can still breed, and can share a pen with the line's colour. */
export function isBreedingStock(animal: Animal, { species, colorId }: Plan): boolean {
  return animal.type === species.id && canShareGround(animal.colorId, colorId) && stageOf(animal) !== "old";
}

export function canPair(a: Animal, b: Animal): boolean {
  return canShareGround(a.colorId, b.colorId) && !areKin(a, b);
}

function canShareGround(colorA: number, colorB: number): boolean {
  return biomeMatch(wheelDistance(colorA, colorB)) !== "opposite";
}

/** Whether the world has so few of a species that no bot lets one leave the game. */
export function isEndangered(species: SpeciesId, { census }: Situation): boolean {
  return (census.get(species) ?? 0) <= ENDANGERED;
}

function plansOf({ zoo, lines, strategy }: Situation, owned: readonly Animal[]): Plan[] {
  const plans = lines.map(
    (species, index): Plan => ({
      species,
      colorId: species.nativeBiome,
      aim: index < strategy.selectedLines ? "rarity" : "supply",
    }),
  );
  // Of its region's species, the one that its lab has done best with.
  const [signature] = nativesOf(zoo.region)
    .map((species) => lineFrom(owned, { species, colorId: zoo.signatureColorId, aim: "signature" }))
    .filter(({ founder }) => founder)
    .sort((a, b) => b.herd.length - a.herd.length);
  if (signature) plans.push(signature);
  for (const contract of zoo.contracts.filter(({ kind }) => kind === "breeding")) {
    const species = SPECIES[contract.species];
    plans.push({ species, colorId: contract.color_id ?? species.nativeBiome, aim: "contract", contract });
  }
  return plans;
}

function lineFrom(owned: readonly Animal[], plan: Plan): Line {
  const { species, colorId, aim } = plan;
  const direction = aim === "rarity" || aim === "contract" ? -1 : 1;
  const members = owned
    .filter(({ type }) => type === species.id)
    .sort((a, b) => direction * (a.rarity - b.rarity) || a.age - b.age);
  const stock = members.filter((animal) => isBreedingStock(animal, plan));
  const isForColor = aim === "signature" || aim === "contract";
  const founders = isForColor ? stock.filter((animal) => animal.colorId === colorId) : stock;
  const mateOf = (animal: Animal): Animal | undefined => stock.find((other) => canPair(animal, other));
  const founder = founders.find(mateOf) ?? founders[0];
  const mate = founder && mateOf(founder);
  // Only a line that it keeps for good needs an heir.
  const inOrder = new Set([founder ?? [], mate ?? [], isForColor ? [] : [...stock, ...members]].flat());
  const commons = stock.filter(({ rarity }) => rarity === 1).length;
  return { ...plan, founder, mate, commons, herd: [...inOrder].slice(0, HERD) };
}
