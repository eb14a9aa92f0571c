import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Pastime, SignBoard } from "../catalog/decorations.ts";
import type { SpeciesId } from "../catalog/species.ts";
import type { Activity, Place, Rarity, Stage } from "../rules/animals/animal.ts";
import type { Company } from "../rules/animals/needs.ts";
import type { Destination } from "../rules/market/deliveries.ts";
import type { Mood } from "./clashes.ts";

// What the rooms sync. Gauges are whole numbers and positions are tiles, so most ticks change nothing;
// the client glides between tiles. Maps are keyed by ids that the server made.

/** What anyone may know of an animal, wherever it is. */
export const AnimalCard = schema(
  {
    id: t.string(),
    type: t.string<SpeciesId>(),
    name: t.string(),
    rarity: t.uint8<Rarity>(),
    color_id: t.uint8(),
    stage: t.string<Stage>(),
    age_days: t.uint16(),
    health: t.uint8(),
    is_ill: t.boolean(),
    value: t.uint16(),
    quirks: t.string(),
    scars: t.uint8(),
    /** The zoo in which it was born of parents, or empty. */
    breeder_id: t.string(),
  },
  "AnimalCard",
);
export type AnimalCard = SchemaType<typeof AnimalCard>;

export const SyncedAnimal = AnimalCard.extend(
  {
    place: t.string<Place>(),
    activity: t.string<Activity>(),
    x: t.uint8(),
    y: t.uint8(),
    hunger: t.uint8(),
    stress: t.uint8(),
    reproduction_score: t.uint8(),
    company: t.string<Company>(),
    mood: t.string<Mood | "">(),
    /** The animal with which it clashes, or empty. */
    foe_id: t.string(),
    is_held: t.boolean(),
    is_barred: t.boolean(),
    /** The other half of its fixed pair, or empty. */
    partner_id: t.string(),
    /** It is in the last hours of its life, which pass only while its owner is there. */
    is_dying: t.boolean(),
    mutation_factor: t.float64(),
    /** Its `Forebear`s, as JSON. */
    pedigree: t.string(),
    /** World ticks at today's pace, or 0 for what is past or not coming. */
    hatches_at: t.number(),
    adult_at: t.number(),
    rested_at: t.number(),
    lonely_at: t.number(),
    listable_at: t.number(),
  },
  "SyncedAnimal",
);
export type SyncedAnimal = SchemaType<typeof SyncedAnimal>;

export const SyncedOffer = schema(
  {
    id: t.string(),
    price: t.uint32(),
    animal: AnimalCard,
    /** A world tick. */
    expires_at: t.number(),
    /** A zoo's id, or empty. A reserved offer is not on the map. */
    reserved_for: t.string(),
  },
  "SyncedOffer",
);
export type SyncedOffer = SchemaType<typeof SyncedOffer>;

export const SyncedTrip = schema(
  { animal: AnimalCard, seller_x: t.int32(), seller_y: t.int32(), departed_at: t.number(), due_at: t.number() },
  "SyncedTrip",
);
export type SyncedTrip = SchemaType<typeof SyncedTrip>;

/** An animal on its way to a city or a reserve, and what its zoo gets when it is there. */
export const SyncedDelivery = schema(
  {
    animal: AnimalCard,
    kind: t.string<Destination["kind"]>(),
    name: t.string(),
    x: t.int32(),
    y: t.int32(),
    departed_at: t.number(),
    due_at: t.number(),
    coins: t.uint32(),
    renown: t.uint32(),
  },
  "SyncedDelivery",
);
export type SyncedDelivery = SchemaType<typeof SyncedDelivery>;

/** A visitor or a keeper. */
export const SyncedPerson = schema(
  {
    x: t.uint8(),
    y: t.uint8(),
    look: t.uint8(),
    is_busy: t.boolean(),
    /** A visitor who paid at the gate, and did not come on a pass. */
    has_ticket: t.boolean().default(false),
    /** What a visitor is doing at a decoration, or empty, and that decoration's top left tile. */
    pastime: t.string<Pastime | "">().default(""),
    sight_x: t.uint8().default(0),
    sight_y: t.uint8().default(0),
  },
  "SyncedPerson",
);
export type SyncedPerson = SchemaType<typeof SyncedPerson>;

/** What only a zoo's owner sees. */
export const Office = schema(
  {
    coins: t.number(),
    /** Oldest first. */
    offers: t.map(SyncedOffer),
    trips: t.map(SyncedTrip),
    /** By deal. */
    deliveries: t.map(SyncedDelivery),
    /** An `Affairs`, as JSON. */
    affairs: t.string(),
    /** A `Report` as JSON, or empty. */
    report: t.string(),
    /** The latest `ClashLog`s of clashes, as JSON. */
    clashes: t.string(),
    /** An `Album`, as JSON. */
    album: t.string(),
    /** A `Desk`, as JSON. */
    desk: t.string(),
    /** A `Tally`: how far the zoo has come toward its goals. */
    tally: t.map("number"),
    unread_notices: t.number(),
  },
  "Office",
);
export type Office = SchemaType<typeof Office>;

export const ZooState = schema(
  {
    zoo_id: t.string(),
    name: t.string(),
    tick: t.number(),
    time_scale: t.float64(),
    has_clashes: t.boolean(),
    map_x: t.int32(),
    map_y: t.int32(),
    region: t.uint8(),
    attractiveness: t.uint32(),
    reproduction: t.uint8(),
    death_penalty: t.uint32(),
    /** By facility. */
    levels: t.map("uint8"),
    /** A `Plot` as JSON: it changes rarely, and whole. */
    plot: t.string(),
    /** How soiled each tile that is not clean looks, by "x,y". */
    dirt: t.map("uint8"),
    animals: t.map(SyncedAnimal),
    visitors: t.map(SyncedPerson),
    keepers: t.map(SyncedPerson),
    office: t.ref(Office).view(),
  },
  "ZooState",
);
export type ZooState = SchemaType<typeof ZooState>;

export const MapZoo = schema(
  {
    id: t.string(),
    name: t.string(),
    x: t.int32(),
    y: t.int32(),
    is_bot: t.boolean(),
    attractiveness: t.uint32(),
    reproduction: t.uint8(),
    /** Bots only; 0 for players, whose purses are private. */
    coins: t.number(),
    plot_level: t.uint8(),
    /** The newest of its stall, which its sign shows. `GET /api/offers?zoo_id=` has them all. */
    offer: t.ref(SyncedOffer).optional(),
    offer_count: t.uint8(),
    /** Changes with any of those offers, or with a price. */
    stall_stamp: t.uint16(),
    board: t.string<SignBoard>(),
    /** The species on its sign, or empty. */
    mascot: t.string<SpeciesId | "">(),
    mascot_color_id: t.uint8(),
  },
  "MapZoo",
);
export type MapZoo = SchemaType<typeof MapZoo>;

/** Another zoo's truck, which drives to the seller and back between two world ticks. */
export const MapTrip = schema(
  {
    buyer_x: t.int32(),
    buyer_y: t.int32(),
    seller_x: t.int32(),
    seller_y: t.int32(),
    departed_at: t.number(),
    due_at: t.number(),
    /** A delivery, which goes one way: from the seller to the city or the reserve that is its buyer. */
    is_delivery: t.boolean(),
  },
  "MapTrip",
);
export type MapTrip = SchemaType<typeof MapTrip>;

export const WorldState = schema(
  {
    map_seed: t.uint32(),
    zoos: t.map(MapZoo),
    /** By the offer that was bought. */
    trips: t.map(MapTrip),
    /** The number of the outermost zoo's spot, which is as far as lanes go. */
    frontier: t.uint32(),
  },
  "WorldState",
);
export type WorldState = SchemaType<typeof WorldState>;
