import type { SpeciesId } from "../catalog/species.ts";
import type { DeathCause } from "../rules/animal.ts";

/** Enough to speak of an animal, even once it has left the zoo. */
export interface Subject {
  readonly animal_id: string;
  readonly name: string;
  readonly species: SpeciesId;
}

type Plain =
  | "animal_obtained"
  | "animal_hatched"
  | "animal_settled"
  | "animal_fed"
  | "animal_healed"
  | "animal_moved"
  | "animal_sheltered"
  | "animal_released"
  | "animal_listed"
  | "offer_cancelled"
  | "pen_built";

export type EventDetail =
  | { readonly type: Plain }
  | { readonly type: "offer_bought"; readonly due_tick: number }
  | { readonly type: "offer_sold"; readonly proceeds: number }
  | { readonly type: "animal_delivered"; readonly offer_id: string; readonly has_pen: boolean }
  | { readonly type: "animal_died"; readonly cause: DeathCause; readonly tick: number };

/** Something that happened in a zoo. Its owner hears of it only once it is stored. */
export type ZooEvent = Subject & EventDetail;
