import { SPECIES } from "../../catalog/species.ts";
import type { Desk } from "../../protocol/desk.ts";
import { type Contract, lackOf } from "../market/contracts.ts";
import { meetsAim } from "../planner/plan.ts";
import type { Animal, Stage } from "./animal.ts";

/** About a zoo's share of one reserve. */
export const MOST_KEPT_FOR_THE_RESERVE = 6;

/** What the standing orders make of a newborn. Only the surplus is listed. */
export type Fate = "kept" | "contract" | "reserve" | "surplus";

export interface Judged extends Pick<Animal, "id" | "type" | "colorId" | "rarity"> {
  readonly stage: Stage;
  readonly isPaired: boolean;
  readonly isHomeBred: boolean;
}

export interface Household {
  readonly animals: readonly Judged[];
  readonly desk: Desk;
  /** Those at stud, and those marked as not for trade. */
  readonly reservedIds: readonly string[];
  readonly contracts: readonly Contract[];
  /** Of this week's reserve. */
  readonly reserveBiome: number | undefined;
}

/** For each of the desk's newborns. The owner's page shows the very fates that the server then acts on. */
export function fatesOf({ animals, desk, reservedIds, contracts, reserveBiome }: Household): Map<string, Fate> {
  const orders = desk.standing_orders;
  const newborns = desk.newborns.flatMap((id) => animals.find((animal) => animal.id === id) ?? []);
  const settled = animals.filter((animal) => !newborns.includes(animal));
  const spares = settled.filter(({ isPaired, stage }) => !isPaired && stage !== "old");
  let unfilled = orders.keep_for_contracts ? contracts : [];
  let reservePlaces = orders.keep_for_reserve ? MOST_KEPT_FOR_THE_RESERVE : 0;

  function fateOf(newborn: Judged): Fate {
    const asGood = spares.filter((spare) => isAsGood(spare, newborn)).length;
    if (asGood < orders.keep || isSingledOut(newborn, desk, reservedIds)) {
      spares.push(newborn);
      return "kept";
    }
    const contract = unfilled.find((each) => !lackOf(each, { ...newborn, health: 100, isIll: false }));
    unfilled = unfilled.filter((each) => each !== contract);
    if (contract) return "contract";
    return SPECIES[newborn.type].nativeBiome === reserveBiome && reservePlaces-- > 0 ? "reserve" : "surplus";
  }
  // The best first, so that they take the places that are kept.
  return new Map(newborns.sort((a, b) => b.rarity - a.rarity).map((newborn) => [newborn.id, fateOf(newborn)]));
}

function isAsGood(spare: Judged, { type, colorId, rarity }: Judged): boolean {
  return spare.type === type && spare.colorId === colorId && spare.rarity >= rarity;
}

/** Whether its owner has shown in any way that they want it. */
function isSingledOut(animal: Judged, { favourites, tags, goal }: Desk, reservedIds: readonly string[]): boolean {
  const isGoal =
    goal?.species === animal.type && meetsAim({ colorId: goal.color_id, leastRarity: goal.least_rarity }, animal);
  return isGoal || [...favourites, ...tags.map(({ animal_id }) => animal_id), ...reservedIds].includes(animal.id);
}
