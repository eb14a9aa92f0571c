import { z } from "zod";
import { SPECIES_IDS } from "../catalog/species.ts";
import { ColorId, DEATH_CAUSES, RARITIES } from "../rules/animals/animal.ts";
import { Subject } from "./events.ts";

export const DESK_LIMITS = { tagsEach: 3, memorial: 50, keep: 30 };

export const StandingOrders = z.object({
  bar_newborns: z.boolean(),
  keep: z
    .int()
    .min(1)
    .max(DESK_LIMITS.keep)
    .describe("A newborn is surplus if the zoo has so many, outside its pairs, of its colour and with as many stars"),
  list_surplus: z.boolean().describe("At the going price, once it is grown"),
  keep_for_contracts: z.boolean(),
  keep_for_reserve: z.boolean(),
});
export type StandingOrders = z.infer<typeof StandingOrders>;

/** The animal that the planner works toward. */
export const BreedingGoal = z.object({
  species: z.enum(SPECIES_IDS),
  color_id: ColorId.nullable().describe("Null where any will do"),
  least_rarity: z.literal(RARITIES),
});
export type BreedingGoal = z.infer<typeof BreedingGoal>;

/** A favourite that has died. */
export const Epitaph = Subject.extend({
  color_id: ColorId,
  rarity: z.literal(RARITIES),
  age_days: z.int(),
  cause: z.enum(DEATH_CAUSES),
  tick: z.int(),
});
export type Epitaph = z.infer<typeof Epitaph>;

/** What an owner has noted of their animals. It is replaced whole, and never changed in place. */
export const Desk = z.object({
  favourites: z.array(z.uuid()),
  tags: z.array(z.object({ animal_id: z.uuid(), tag: z.string() })),
  standing_orders: StandingOrders,
  newborns: z.array(z.uuid()).describe("Those that the standing orders have yet to keep or to list, oldest first"),
  goal: BreedingGoal.nullable(),
  memorial: z.array(Epitaph).describe("Oldest first"),
});
export type Desk = Readonly<z.infer<typeof Desk>>;

export const EMPTY_DESK: Desk = {
  favourites: [],
  tags: [],
  standing_orders: {
    bar_newborns: false,
    keep: 4,
    list_surplus: false,
    keep_for_contracts: true,
    keep_for_reserve: true,
  },
  newborns: [],
  goal: null,
  memorial: [],
};
