import { z } from "zod";
import { SPECIES_IDS, type SpeciesId } from "../../catalog/species.ts";
import { FAR_TOO_LOW_PERCENT, PRICE_LEVEL } from "../../economy.ts";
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
export const RECENT_SALES = 200;
const FEWEST_TO_GO_BY = 3;

/** What a species has lately fetched, as a share of value. With too few sales of its own, what any animal has. */
export function priceLevel(recent: readonly Sale[], species: SpeciesId): number {
  const own = recent.filter((sale) => sale.species === species);
  const sales = own.length >= FEWEST_TO_GO_BY ? own : recent;
  if (sales.length < FEWEST_TO_GO_BY) return 1;
  return Math.min(
    PRICE_LEVEL.most,
    Math.max(PRICE_LEVEL.least, median(sales.map(({ price, value }) => price / value))),
  );
}

/** Half way between the animal's value and what the market has been paying, so that prices always drift back. */
export function suggestedPrice(value: number, level: number): number {
  return Math.round((value * (1 + level)) / 2);
}

export function isFarTooLow(price: number, suggested: number): boolean {
  return price * 100 < suggested * FAR_TOO_LOW_PERCENT;
}

/** NaN for no numbers. */
export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [below, above] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return ((below ?? Number.NaN) + (above ?? Number.NaN)) / 2;
}
