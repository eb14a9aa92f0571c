import { z } from "zod";
import { SPECIES_IDS } from "../../catalog/species.ts";
import { type Animal, ColorId, RARITIES, type Stage } from "../animals/animal.ts";
import { isKinTo } from "../animals/breeding.ts";
import { OFFER_TICKS } from "./trade.ts";

export const MAX_WANTED = 3;
export const WANTED_TICKS = OFFER_TICKS;

/** A wanted order: an offer to buy, whose price is in escrow. */
export const Wanted = z.object({
  id: z.uuid(),
  species: z.enum(SPECIES_IDS),
  color_id: ColorId.nullable(),
  least_rarity: z.literal(RARITIES),
  /** The animal that it must not be kin to, with that one's parents and grandparents; or empty. */
  kin_ids: z.array(z.uuid()),
  price: z.int(),
  /** A world tick. */
  expires_at: z.int(),
});
export type Wanted = z.infer<typeof Wanted>;

export interface Candidate extends Pick<Animal, "id" | "type" | "colorId" | "rarity" | "pedigree" | "isIll"> {
  readonly stage: Stage;
}

/** The buyer does not see the animal first, so it is never an old or an ill one. */
export function fulfils(wanted: Wanted, animal: Candidate): boolean {
  if (animal.type !== wanted.species || animal.rarity < wanted.least_rarity) return false;
  if (wanted.color_id !== null && animal.colorId !== wanted.color_id) return false;
  return animal.stage !== "old" && !animal.isIll && !isKinTo(wanted.kin_ids, animal);
}
