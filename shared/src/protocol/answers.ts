import { z } from "zod";
import { FACILITY_NAMES } from "../catalog/facilities.ts";
import { SPECIES_IDS } from "../catalog/species.ts";
import { Album } from "../rules/animals/album.ts";
import { ACTIVITIES, ColorId, DEATH_CAUSES, Forebear, PLACES, RARITIES, STAGES } from "../rules/animals/animal.ts";
import { Placed } from "../rules/land/plot-schemas.ts";
import { Destination } from "../rules/market/deliveries.ts";
import { Sale } from "../rules/market/prices.ts";
import { Wanted } from "../rules/market/wanted.ts";
import { ClashLog } from "./clashes.ts";
import { Desk } from "./desk.ts";
import { Affairs, Report } from "./office.ts";
import { Sign } from "./sign.ts";

// The JSON that scripts rely on. Fields may be added, but never renamed or removed.

const Point = z.object({ x: z.int(), y: z.int() });
const Genes = z.object({ type: z.enum(SPECIES_IDS), rarity: z.literal(RARITIES), color_id: ColorId });
const Parents = z.object({ parent_a_id: z.uuid().nullable(), parent_b_id: z.uuid().nullable() });
export const Next = z.string().nullable().describe("The `cursor` of the next page, or null on the last");

export const AnimalJson = Genes.extend({
  id: z.uuid(),
  name: z.string(),
  birth_date: z.iso.datetime().optional(),
  state: z.object({ health: z.number(), hunger: z.number(), temperature_comfort: z.number(), stress: z.number() }),
  is_ill: z.boolean(),
  temperaments: z.array(z.string()).describe("Its species' and its own, as the rule tables write them"),
  quirks: z.string().describe("Its own alone, comma-separated"),
  scars: z.int().describe("The points of armour that its hide has lost"),
  breeder_id: z.uuid().nullable().describe("The zoo in which it was born of parents, where that is known"),
  genetics: Parents.extend({ mutation_factor: z.number() }),
  pedigree: z.array(Forebear.omit({ colorId: true }).extend({ color_id: ColorId })),
  position: Point,
  stage: z.enum(STAGES),
  age_days: z.int(),
  value: z.int(),
  whereabouts: z.enum(["zoo", "listed", "truck"]),
  place: z.enum(PLACES).optional(),
  activity: z.enum(ACTIVITIES).optional(),
  may_breed: z.boolean().optional(),
  partner_id: z.uuid().nullable().optional().describe("The other half of its fixed pair"),
  due_tick: z.int().optional(),
});
export type AnimalJson = z.infer<typeof AnimalJson>;

/** Enough to name a zoo, and to find it on the map. */
export const Address = z.object({ id: z.uuid(), name: z.string(), position: Point, is_bot: z.boolean() });
export type Address = z.infer<typeof Address>;

export const Addresses = z.object({ zoos: z.array(Address) });

const OfferSummary = z.object({ offer_id: z.uuid(), animal_id: z.uuid(), price: z.int() });

export const Site = Address.extend({
  type: z.literal("zoo"),
  owner_id: z.uuid(),
  scores: z.object({ attractiveness: z.int(), reproduction: z.int() }),
  current_offer: OfferSummary.nullable(),
});
export type Site = z.infer<typeof Site>;

export const PublicZooJson = Site.extend({
  sign: Sign,
  coins: z.int().optional().describe("Bots only"),
  plot_level: z.int().optional().describe("Bots only"),
});
export type PublicZooJson = z.infer<typeof PublicZooJson>;

export const OwnZooJson = Site.extend({
  coins: z.int(),
  tick: z.int().describe("The world's clock, in game minutes"),
  animals: z.array(AnimalJson),
  offers: z.array(OfferSummary.extend({ reserved_for: z.uuid().nullable(), expires_at: z.int() })),
  pens: z.array(
    z.object({
      number: z.int(),
      name: z.string().nullable(),
      biomes: z.array(ColorId).readonly(),
      capacity: z.int(),
      tiles: z.array(Point).readonly(),
    }),
  ),
  decorations: z.array(Placed),
  beauty: z.int(),
  desk: Desk,
  levels: z.record(z.enum(FACILITY_NAMES), z.int()),
  keepers: z.int(),
  visitors: z.int(),
  ...Affairs.shape,
  report: Report.nullable(),
  unread_notices: z.int(),
  clashes: z.array(ClashLog).readonly().describe("The latest five, oldest first"),
  album: Album,
  tally: z.record(z.string(), z.int()),
});
export type OwnZooJson = z.infer<typeof OwnZooJson>;

export const OfferJson = z.object({
  id: z.uuid(),
  zoo_id: z.uuid(),
  seller: Address,
  price: z.int(),
  reserved_for: z.uuid().nullable(),
  expires_at: z.int(),
  animal: AnimalJson,
});
export type OfferJson = z.infer<typeof OfferJson>;

export const OfferPage = z.object({ offers: z.array(OfferJson), next: Next });
export type OfferPage = z.infer<typeof OfferPage>;

export const WantedJson = Wanted.extend({ buyer: Address });
export type WantedJson = z.infer<typeof WantedJson>;

export const WantedPage = z.object({ wanted: z.array(WantedJson), next: Next });
export type WantedPage = z.infer<typeof WantedPage>;

export const PriceHistory = z.object({
  level: z.number().describe("What the species has lately fetched, as a share of value and any premium for scarcity"),
  sales: z.array(Sale).describe("Its latest 100 open sales, oldest first"),
});
export type PriceHistory = z.infer<typeof PriceHistory>;

export const Census = z.object({
  variants: z.array(z.object({ species: z.enum(SPECIES_IDS), color_id: ColorId, count: z.int() })),
});
export type Census = z.infer<typeof Census>;

const Relative = Genes.extend({
  id: z.uuid(),
  name: z.string().nullable().describe("Null unless the caller has it, or was the last to"),
  ...Parents.shape,
  whereabouts: z.enum(["zoo", "listed", "truck", "dead", "released", "city", "reserve"]),
  death_cause: z.enum(DEATH_CAUSES).nullable(),
});

export const YOUNG_SHOWN = 60;

export const AnimalRecord = Relative.extend({
  destination: Destination.nullable().describe("The city or the reserve that it has left for"),
  stud_zoo: z
    .object({ zoo_id: z.uuid(), name: z.string().nullable() })
    .nullable()
    .describe("The zoo that shares the credit for its birth, since one of its parents was at stud there"),
  forebears: z.array(Relative).describe("Up to its great-grandparents"),
  young: z.array(Relative).describe(`Its latest ${YOUNG_SHOWN}, newest first`),
  homes: z
    .array(z.object({ zoo_id: z.uuid(), name: z.string().nullable(), since_tick: z.int(), price: z.int().nullable() }))
    .describe("From its birth on. A zoo that has left the map has no name; a birth or a reserved sale has no price"),
});
export type AnimalRecord = z.infer<typeof AnimalRecord>;
