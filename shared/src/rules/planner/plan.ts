import type { Rarity } from "../animals/animal.ts";
import type { Genes } from "../animals/breeding.ts";

/** An animal that a plan can start from. */
export interface Stock extends Genes {
  readonly id: string;
  readonly source: "own" | "offer" | "stud";
  /** Its parents and its grandparents. */
  readonly parentIds: readonly string[];
  readonly grandparentIds: readonly string[];
  /** Ticks until it can breed in this zoo. */
  readonly readyIn: number;
  /** An offer's is paid once, and a stud's at each birth. */
  readonly price: number;
  readonly partnerId?: string | undefined;
}

/** The baby that a cross is repeated for. */
export interface Aim {
  /** Null where any will do. */
  readonly colorId: number | null;
  readonly leastRarity: Rarity;
}

/** Two parents breed until they have the baby that is aimed at. Either may be the baby of an earlier cross. */
export interface Cross {
  readonly parents: readonly [Parent, Parent];
  readonly aim: Aim;
  /** At each birth. */
  readonly chance: number;
  /** What this cross alone takes and costs, on average. */
  readonly ticks: number;
  readonly coins: number;
}

export type Parent = Stock | Cross;

export interface BreedingPlan {
  /** In the order in which they are made, one at a time. The first has no baby of another for a parent. */
  readonly crosses: readonly Cross[];
  readonly ticks: number;
  readonly coins: number;
}

export function isCross(parent: Parent): parent is Cross {
  return "aim" in parent;
}

export function meetsAim({ colorId, leastRarity }: Aim, genes: Pick<Genes, "colorId" | "rarity">): boolean {
  return genes.rarity >= leastRarity && genes.colorId === (colorId ?? genes.colorId);
}

/** So many births bring the baby nine times in ten. */
export function birthsToBeFairlySure(chance: number): number {
  return Math.max(1, Math.ceil(Math.log(0.1) / Math.log(1 - Math.min(chance, 0.999))));
}
