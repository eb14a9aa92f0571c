import { z } from "zod";
import { BIOMES } from "../catalog/biomes.ts";
import { SPECIES_IDS } from "../catalog/species.ts";
import { RARITIES, STAGES } from "../rules/animals/animal.ts";
import { Id } from "./commands.ts";
import { SearchText } from "./names.ts";
import { TOPIC_NAMES } from "./notices.ts";

export const OFFER_SORTS = ["newest", "cheapest", "nearest"] as const;

const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);

const PAGE = { limit: whole(1, 100).default(50), cursor: whole(1, Number.MAX_SAFE_INTEGER).optional() };

// Coercion alone would take a blank for colour 0.
export const ColorInText = z.preprocess((given) => (given === "" ? Number.NaN : given), whole(0, BIOMES.length - 1));

const GENES = {
  species: z.enum(SPECIES_IDS).optional(),
  color_id: ColorInText.optional(),
  least_rarity: whole(1, RARITIES.length).optional(),
  mate_for: Id.optional().describe("One of your animals: keeps those that it can breed with, now or once grown"),
};

export const OffersQuery = z.object({
  zoo_id: Id.optional().describe("A seller: keeps its stall"),
  ...GENES,
  stage: z.enum(STAGES).optional(),
  max_price: whole(1, 1_000_000).optional(),
  max_distance: whole(1, 10_000_000).optional().describe("In map units, from your zoo"),
  sort: z.enum(OFFER_SORTS).default("newest"),
  ...PAGE,
});
export type OffersQuery = z.infer<typeof OffersQuery>;

export const StudbookQuery = z.object({
  zoo_id: Id.optional().describe("Keeps that zoo's"),
  ...GENES,
  studs: z.stringbool().optional().describe("Keeps those that you could hire"),
  limit: whole(1, 50).default(20),
  cursor: z
    .string()
    .regex(/^[1-5]_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, "It must be the `next` of an earlier page")
    .optional(),
});
export type StudbookQuery = z.infer<typeof StudbookQuery>;

export const WantedQuery = z.object({ species: z.enum(SPECIES_IDS).optional(), ...PAGE });
export type WantedQuery = z.infer<typeof WantedQuery>;

export const AllowanceQuery = z.object({
  offer_id: Id.optional().describe("One of your offers: leaves its favour out, as repricing it does"),
});

export const NoticesQuery = z.object({ topic: z.enum(TOPIC_NAMES).optional(), ...PAGE });
export type NoticesQuery = z.infer<typeof NoticesQuery>;

export const PageQuery = z.object(PAGE);
export type PageQuery = z.infer<typeof PageQuery>;

export const ZoosQuery = z.object({ name: SearchText.describe("Any part of it, or the zoo's code") });

export const AnimalsQuery = z.object({ name: SearchText.describe("Any part of it") });
