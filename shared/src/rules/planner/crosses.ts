import { BIOMES, wheelDistance } from "../../catalog/biomes.ts";
import { RARITIES } from "../animals/animal.ts";
import {
  babyColorOdds,
  babyRarityOdds,
  CHILDHOOD,
  type Genes,
  mutationFactorOf,
  restTicks,
} from "../animals/breeding.ts";
import { canShareAPen } from "../land/couples.ts";
import { chanceOf } from "../odds.ts";
import { type Aim, type Cross, isCross, type Parent, type Stock } from "./plan.ts";

/** From the moment when a pair can breed to its baby: they meet, and roll until they succeed. */
const COURTSHIP_TICKS = 20;
/** A colour further than this from the one wanted is no help: each step round the wheel takes dozens of births. */
const COLOR_REACH = 2;

/** An animal that the zoo has, could get, or could breed, with all that it would take. */
export interface Prospect {
  readonly parent: Parent;
  /** For a baby, the least that its cross aims at. */
  readonly genes: Genes;
  /** Itself, its parents and its grandparents, a generation each. */
  readonly line: readonly (readonly string[])[];
  /** The crosses that lead to it, their ticks, and the ticks from now at which it can breed. */
  readonly crosses: readonly Cross[];
  readonly work: number;
  readonly readyIn: number;
  readonly coins: number;
}

export interface Breeder {
  readonly goal: Aim;
  readonly reproductionScore: number;
}

export function prospectOf(stock: Stock): Prospect {
  const line = [[stock.id], stock.parentIds, stock.grandparentIds];
  return { parent: stock, genes: stock, line, crosses: [], work: 0, readyIn: stock.readyIn, coins: 0 };
}

/** Kin never breed. A stud goes only to an animal of the zoo's own, and any other two must share a pen. */
export function canCross(a: Prospect, b: Prospect): boolean {
  const studs = [a, b].filter((each) => feeOf(each) !== undefined).length;
  const areColorsKnown = [a, b].every(({ parent }) => !isCross(parent) || parent.aim.colorId !== null);
  if (studs === 2 || (studs === 0 && areColorsKnown && !canShareAPen(a.genes.colorId, b.genes.colorId))) return false;
  return !a.line.some((ids) => ids.some((id) => b.line.some((others) => others.includes(id))));
}

/** The colour as far as the goal cares: itself if it could lead there, and otherwise null. */
export function usefulColor({ colorId: wanted }: Aim, colorId: number): number | null {
  return wanted !== null && wheelDistance(wanted, colorId) <= COLOR_REACH ? colorId : null;
}

/** Each baby that is worth waiting for, with the chance of it at one birth. */
export function aimsOf(a: Genes, b: Genes, { goal, reproductionScore }: Breeder): { aim: Aim; chance: number }[] {
  const colors = babyColorOdds(a, b).filter(({ outcome }) => usefulColor(goal, outcome) !== null);
  const rarities = babyRarityOdds(a, b, reproductionScore);
  return [{ outcome: null, chance: 1 }, ...colors].flatMap(({ outcome: colorId, chance: ofColor }) =>
    RARITIES.flatMap((leastRarity) => {
      const chance = ofColor * chanceOf(rarities, (rarity) => rarity >= leastRarity);
      return chance > 0 ? { aim: { colorId, leastRarity }, chance } : [];
    }),
  );
}

/** Births are independent, so it takes 1 / `chance` of them on average, with the longer of the two rests between each. */
export function costOf(a: Prospect, b: Prospect, chance: number): Pick<Cross, "ticks" | "coins"> {
  const births = 1 / chance;
  const fee = feeOf(a) ?? feeOf(b);
  const wait = Math.max(0, Math.max(a.readyIn, b.readyIn) - a.work - b.work);
  const rest = Math.max(restTicks(a.genes.rarity), restTicks(b.genes.rarity));
  const courtship = fee === undefined ? COURTSHIP_TICKS : 0;
  return {
    ticks: wait + (births - 1) * rest + births * courtship,
    coins: priceOf(a) + priceOf(b) + births * (fee ?? 0),
  };
}

export function babyOf(a: Prospect, b: Prospect, aim: Aim, chance: number, { goal }: Breeder): Prospect {
  const cross: Cross = { parents: [a.parent, b.parent], aim, chance, ...costOf(a, b, chance) };
  const work = a.work + b.work + cross.ticks;
  // A baby of any colour is counted on for none.
  const colorId = aim.colorId ?? ((goal.colorId ?? 0) + Math.floor(BIOMES.length / 2)) % BIOMES.length;
  const [self, parents, grandparents] = [0, 0, 1].map((at) => [...(a.line[at] ?? []), ...(b.line[at] ?? [])]);
  return {
    parent: cross,
    genes: { rarity: aim.leastRarity, colorId, mutationFactor: mutationFactorOf(a.genes, b.genes) },
    line: [[`(${self})`], parents ?? [], grandparents ?? []],
    crosses: [...a.crosses, ...b.crosses, cross],
    work,
    readyIn: work + CHILDHOOD,
    coins: a.coins + b.coins + cross.coins,
  };
}

function feeOf({ parent }: Prospect): number | undefined {
  return !isCross(parent) && parent.source === "stud" ? parent.price : undefined;
}

function priceOf({ parent }: Prospect): number {
  return !isCross(parent) && parent.source === "offer" ? parent.price : 0;
}
