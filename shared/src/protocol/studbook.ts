import { z } from "zod";
import { SPECIES_IDS } from "../catalog/species.ts";
import { ColorId, RARITIES } from "../rules/animals/animal.ts";
import { Address, AnimalJson, Next } from "./answers.ts";

const oddsOf = <Outcome extends z.ZodType>(outcome: Outcome) =>
  z.array(z.object({ outcome, chance: z.number() })).readonly();

export const Mating = z.object({
  rarity_odds: oddsOf(z.literal(RARITIES)),
  color_odds: oddsOf(ColorId),
  common_forebear: z
    .int()
    .nullable()
    .describe("The generations back to their nearest common forebear, from 3 to 6, or null if they have none so near"),
});
export type Mating = z.infer<typeof Mating>;

export const StudbookEntry = z.object({
  animal: AnimalJson.describe("As of its zoo's last commit"),
  zoo_id: z.uuid(),
  zoo: Address,
  is_active: z.boolean().describe("Whether its owner is a bot, or has played in the last 3 days"),
  is_for_trade: z.boolean(),
  going_price: z.int(),
  stud_fee: z.int().nullable().describe("Null unless it is at stud for you"),
  rested_at: z.int().describe("The world tick from which it can breed again"),
  offer: z.object({ id: z.uuid(), price: z.int() }).nullable(),
  auction_id: z.uuid().nullable(),
  mating: Mating.nullable().describe("With the animal given as `mate_for`"),
});
export type StudbookEntry = z.infer<typeof StudbookEntry>;

export const StudbookPage = z.object({ animals: z.array(StudbookEntry), next: Next });

export const Variant = z.object({ species: z.enum(SPECIES_IDS), color_id: ColorId });
export type Variant = z.infer<typeof Variant>;

export const MOST_WATCHES = 20;

export const Watches = z.object({ watches: z.array(Variant) });
export type Watches = z.infer<typeof Watches>;

export const FirstBreeders = z.object({
  first_breeders: z.array(
    Variant.extend({
      zoo_id: z.uuid(),
      zoo_name: z.string().nullable().describe("Null once it has left"),
      tick: z.int(),
    }),
  ),
});
export type FirstBreeders = z.infer<typeof FirstBreeders>;
