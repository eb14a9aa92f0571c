import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { Resident, Zoo } from "../zoo.ts";

/** An order, a proposal or a bid keeps a place for the animal that it asks for. */
export function isFull({ animals, offers, wanted, deposits, trips, levels }: Zoo): boolean {
  const kept = wanted.length + deposits.filter(({ keepsAPlace }) => keepsAPlace).length;
  return animals.length + offers.length + kept + trips.length >= gradeOf(levels, "plot").animals;
}

export function hasNurseryPlace(zoo: Zoo): boolean {
  return zoo.animals.filter(({ place }) => place === "nursery").length < gradeOf(zoo.levels, "nursery").places;
}

/** Those that have one of the nursery's places. The others wait their turn: an egg then does not ripen. */
export function nurslingsOf(zoo: Zoo): Resident[] {
  return zoo.animals.filter(({ place }) => place === "nursery").slice(0, gradeOf(zoo.levels, "nursery").places);
}
