import { STUD_SHARE } from "../../economy.ts";
import type { Rarity } from "../animals/animal.ts";
import { baseValue } from "../animals/worth.ts";

/** The fee that forms suggest, and that bots ask. */
export function usualStudFee(goingPrice: number): number {
  return Math.ceil(goingPrice * STUD_SHARE);
}

/** Over this, a hirer on probation gives coins away. The stars of the baby follow both parents, so the lesser counts. */
export function worthOfMating(studsGoingPrice: number, stud: Rarity, mate: Rarity): number {
  return usualStudFee(studsGoingPrice * Math.min(1, baseValue(mate) / baseValue(stud)));
}
