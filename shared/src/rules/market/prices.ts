import { z } from "zod";
import { SPECIES_IDS } from "../../catalog/species.ts";
import { FAR_TOO_LOW_PERCENT } from "../../economy.ts";
import { ColorId, RARITIES } from "../animals/animal.ts";

export const Sale = z.object({
  tick: z.int(),
  species: z.enum(SPECIES_IDS),
  color_id: ColorId,
  rarity: z.literal(RARITIES),
  price: z.int(),
  /** The animal's, when it was sold. */
  value: z.int(),
});
export type Sale = z.infer<typeof Sale>;

/** How many of the world's latest sales set its prices. */
export const RECENT_SALES = 500;

export function isFarTooLow(price: number, going: number): boolean {
  return price * 100 < going * FAR_TOO_LOW_PERCENT;
}

/** NaN for no numbers. */
export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [below, above] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return ((below ?? Number.NaN) + (above ?? Number.NaN)) / 2;
}
