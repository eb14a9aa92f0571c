import { z } from "zod";
import { SPECIES_IDS } from "../../catalog/species.ts";
import { CONTRACTS } from "../../economy.ts";
import { type Animal, ColorId, RARITIES } from "../animals/animal.ts";
import { type Traveller, type Unfitness, unfitnessOf } from "./deliveries.ts";

export const CONTRACT_KINDS = ["species", "variant", "breeding"] as const;
export type ContractKind = (typeof CONTRACT_KINDS)[number];

/** What a city asks of one zoo. */
export const Contract = z.object({
  id: z.uuid(),
  kind: z.enum(CONTRACT_KINDS),
  species: z.enum(SPECIES_IDS),
  color_id: ColorId.nullable().describe("Null where any will do"),
  least_rarity: z.literal(RARITIES),
  coins: z.int(),
  renown: z.int(),
  city: z.object({ name: z.string(), x: z.int(), y: z.int() }),
  offered_at: z.int().describe("A world tick"),
  expires_at: z.int().describe("The world tick from which it can no longer be filled"),
});
export type Contract = z.infer<typeof Contract>;

export interface Applicant extends Pick<Animal, "type" | "colorId" | "rarity">, Traveller {
  /** Whether it was born, of parents, in the zoo that has the contract. */
  readonly isHomeBred: boolean;
}

export type Lack = "species" | "color" | "rarity" | "home_bred" | Unfitness;

/** What keeps the animal from filling the contract, the lasting reasons first. Undefined when nothing does. */
export function lackOf(contract: Contract, animal: Applicant): Lack | undefined {
  if (animal.type !== contract.species) return "species";
  if (contract.color_id !== null && animal.colorId !== contract.color_id) return "color";
  if (animal.rarity < contract.least_rarity) return "rarity";
  if (contract.kind === "breeding" && !animal.isHomeBred) return "home_bred";
  return unfitnessOf(animal);
}

export function breederShareOf(coins: number): number {
  return Math.round((coins * CONTRACTS.breederPercent) / 100);
}
