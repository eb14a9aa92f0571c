import { z } from "zod";
import { SPECIES_IDS } from "../catalog/species.ts";
import { ColorId, RARITIES } from "../rules/animals/animal.ts";
import { CLOSURES, TROPHIES } from "../rules/market/reserves.ts";
import { Next } from "./answers.ts";

/** What one animal would add to a reserve, and earn its zoo. */
export const Yield = z.object({ points: z.int(), renown: z.int() });
export type Yield = z.infer<typeof Yield>;

export const ReserveJson = z.object({
  week: z.int().describe("The world's real week, from 0, which is the reserve's id"),
  biome: ColorId,
  species: z.array(z.enum(SPECIES_IDS)),
  position: z.object({ x: z.int(), y: z.int() }),
  ends_at: z.int().describe("A world tick"),
  progress: z.object({ points: z.int(), goal: z.int(), animals: z.int(), zoos: z.int() }),
  mine: Yield.extend({ animals: z.int(), trophy: z.enum(TROPHIES).nullable() }).describe("What you have brought"),
});
export type ReserveJson = z.infer<typeof ReserveJson>;

/** What this week's reserve would make of one zoo's animals. */
export const Prospects = z.object({
  closure: z.enum(CLOSURES).nullable().describe("Why it takes no animal from you now"),
  new_blood: Yield.describe("For your next animal, if it is kin to none there"),
  kin: Yield.describe("For your next animal, if it is not"),
  animals: z.array(Yield.extend({ animal_id: z.uuid() })).describe("Those of its species on your grounds"),
});
export type Prospects = z.infer<typeof Prospects>;

export const ReservePage = z.object({ reserves: z.array(ReserveJson), prospects: Prospects, next: Next });
export type ReservePage = z.infer<typeof ReservePage>;

const Credit = z.object({ zoo_id: z.uuid(), name: z.string().nullable().describe("Null if it has left the map") });

export const ResidentJson = z.object({
  id: z.uuid(),
  type: z.enum(SPECIES_IDS),
  rarity: z.literal(RARITIES),
  color_id: ColorId,
  name: z.string().nullable().describe("Null if it was erased with the zoo that sent it"),
  breeder: Credit.describe("The zoo in which it began"),
  sender: Credit,
  points: z.int(),
  arrived_at: z.int().describe("A world tick"),
  adult_at: z.int().describe("The world tick at which it is grown"),
});
export type ResidentJson = z.infer<typeof ResidentJson>;

export const ResidentPage = z.object({ residents: z.array(ResidentJson), next: Next });
export type ResidentPage = z.infer<typeof ResidentPage>;
