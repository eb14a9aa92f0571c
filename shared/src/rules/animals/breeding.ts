import { BIOMES } from "../../catalog/biomes.ts";
import { type Odds, oddsOf } from "../odds.ts";
import { TICKS_PER_DAY } from "../time.ts";
import { type Animal, FIBONACCI, type Forebear, type Rarity, type Stage } from "./animal.ts";
import { BEST_REPRODUCTION_SCORE } from "./worth.ts";

/** Partners under this many tiles apart roll for a birth, every so many ticks. */
export const COURTSHIP = { under: 2, everyTicks: 5, bestChance: 0.5 };

/** From birth to adulthood, outside the nursery. */
export const CHILDHOOD = 3 * TICKS_PER_DAY;

const REST_DAYS_PER_FIBONACCI = 7;
const COLOR_MUTATION = 0.03;
/** The share of changes of rarity that go up, in a zoo whose reproduction score is 0, and in one at the best. */
const UPWARD = { least: 0.5, most: 0.7 };

/** What decides whether an animal can breed with another. */
export interface Mate extends Pick<Animal, "id" | "type" | "pedigree"> {
  readonly stage: Stage;
  readonly isResting: boolean;
  readonly isBarred: boolean;
}

export type Genes = Pick<Animal, "rarity" | "colorId" | "mutationFactor">;

export type OwnObstacle = "too_young" | "too_old" | "barred" | "resting";
export type Obstacle = "other_species" | "kin" | OwnObstacle;

/** In the words that scripts get. */
export const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  other_species: "They are not of the same species.",
  kin: "They are kin.",
  too_young: "One of them is too young.",
  too_old: "One of them is too old.",
  barred: "One of them is barred from breeding.",
  resting: "One of them is still resting after its last birth.",
};

export function ownObstacle({
  stage,
  isBarred,
  isResting,
}: Omit<Mate, "id" | "type" | "pedigree">): OwnObstacle | undefined {
  if (stage === "egg" || stage === "baby") return "too_young";
  if (stage === "old") return "too_old";
  if (isBarred) return "barred";
  return isResting ? "resting" : undefined;
}

/** Why two animals never will. A baby grows up, a rest ends, and pairing lifts a bar. */
export function obstacleToPairing(a: Mate, b: Mate): Obstacle | undefined {
  if (a.type !== b.type) return "other_species";
  if (areKin(a, b)) return "kin";
  return a.stage === "old" || b.stage === "old" ? "too_old" : undefined;
}

/** Why two animals will not breed, the lasting reasons first. Undefined when they can. */
export function obstacleBetween(a: Mate, b: Mate): Obstacle | undefined {
  return obstacleToPairing(a, b) ?? ownObstacle(a) ?? ownObstacle(b);
}

/** Whether anyone appears twice among the two animals, their parents and their grandparents. */
export function areKin(a: Pick<Animal, "id" | "pedigree">, b: Pick<Animal, "id" | "pedigree">): boolean {
  return isKinTo(lineOf(a), b);
}

/** The ids of the animal, its parents and its grandparents. */
export function lineOf({ id, pedigree }: Pick<Animal, "id" | "pedigree">): string[] {
  return [id, ...pedigree.map((forebear) => forebear.id)];
}

/** The same as `areKin`, for an animal of which only the `lineOf` is known. The search for a mate does this in SQL. */
export function isKinTo(line: readonly string[], animal: Pick<Animal, "id" | "pedigree">): boolean {
  return lineOf(animal).some((id) => line.includes(id));
}

/** Of one roll, from the two partners' reproduction scores. */
export function chanceOfABirth(scoreA: number, scoreB: number): number {
  return (COURTSHIP.bestChance * (scoreA + scoreB)) / (2 * BEST_REPRODUCTION_SCORE);
}

export function restTicks(rarity: Rarity): number {
  return REST_DAYS_PER_FIBONACCI * FIBONACCI[rarity] * TICKS_PER_DAY;
}

export function mutationFactorOf(a: Genes, b: Genes): number {
  return (a.mutationFactor + b.mutationFactor) / 2;
}

export function babyRarityOdds(a: Genes, b: Genes, zooReproductionScore: number): Odds<Rarity> {
  const mean = (a.rarity + b.rarity) / 2;
  const mutation = mutationFactorOf(a, b);
  const upward = UPWARD.least + ((UPWARD.most - UPWARD.least) * zooReproductionScore) / BEST_REPRODUCTION_SCORE;
  const within = (rarity: number): Rarity => Math.max(1, Math.min(5, rarity)) as Rarity;
  return oddsOf(
    [Math.floor(mean), Math.ceil(mean)].flatMap((rarity): [Rarity, number][] => [
      [within(rarity - 1), mutation * (1 - upward)],
      [within(rarity), 1 - mutation],
      [within(rarity + 1), mutation * upward],
    ]),
  );
}

export function babyColorOdds(a: Genes, b: Genes): Odds<number> {
  const round = (colorId: number): number => (colorId + BIOMES.length) % BIOMES.length;
  return oddsOf(
    [a.colorId, b.colorId].flatMap((colorId): [number, number][] => [
      [colorId, 1 - COLOR_MUTATION],
      [round(colorId - 1), COLOR_MUTATION / 2],
      [round(colorId + 1), COLOR_MUTATION / 2],
    ]),
  );
}

export function pedigreeOfBaby(a: Animal, b: Animal): Forebear[] {
  const sideOf = ({ id, name, rarity, colorId, pedigree }: Animal, side: "a" | "b"): Forebear[] => [
    { line: side, id, name, rarity, colorId },
    ...pedigree.flatMap(({ line, ...parent }) =>
      line === "a" || line === "b" ? [{ ...parent, line: `${side}${line}` as const }] : [],
    ),
  ];
  return [...sideOf(a, "a"), ...sideOf(b, "b")];
}
