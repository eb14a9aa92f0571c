import { mix } from "../numbers.ts";

/** Gives a number in [0, 1). */
export type Chance = () => number;
export type Range = readonly [least: number, most: number];

export function within(chance: Chance, [least, most]: Range): number {
  return mix(least, most, chance());
}
