import { z } from "zod";
import { PHRASES } from "../catalog/phrases.ts";
import { SPECIES_IDS } from "../catalog/species.ts";
import { ColorId, DEATH_CAUSES, HARMS, RARITIES } from "../rules/animals/animal.ts";
import { Contract } from "../rules/market/contracts.ts";
import { Destination } from "../rules/market/deliveries.ts";
import { ENDINGS } from "../rules/market/proposals.ts";
import { ClashLog } from "./clashes.ts";

/** Enough to speak of an animal, even once it has left the zoo. */
export const Subject = z.object({ animal_id: z.uuid(), name: z.string(), species: z.enum(SPECIES_IDS) });

const PLAIN = [
  "animal_hatched",
  "animal_grown",
  "animal_settled",
  "animal_moved",
  "animal_hungry",
  "animal_renamed",
  "animal_name_withdrawn",
  "animal_released",
  "animal_listed",
  "offer_cancelled",
  "offer_expired",
  "animal_returned",
  "pen_built",
  "farewell_due",
  "variant_shown",
] as const;

/** A report that was stored before events named their offer has none. */
const TradedOffer = z.uuid().optional();

/** Something that happened in a zoo. Its owner hears of it only once it is stored. Notices and reports store some. */
export const ZooEvent = z.discriminatedUnion("type", [
  Subject.extend({ type: z.enum(PLAIN) }),
  Subject.extend({
    type: z.enum(["animal_obtained", "animal_born"]),
    rarity: z.literal(RARITIES),
    color_id: ColorId,
    parent_a_id: z.uuid().nullable(),
    parent_b_id: z.uuid().nullable(),
    tick: z.int(),
  }),
  /** `gain` is the hunger relieved or the health restored. A reply that was stored before events told it has none. */
  Subject.extend({ type: z.enum(["animal_fed", "animal_healed"]), gain: z.int().optional() }),
  Subject.extend({ type: z.literal("animal_sick"), cause: z.enum(HARMS) }),
  /** A report that was stored before shelterings had a cause has none. */
  Subject.extend({ type: z.literal("animal_sheltered"), cause: z.enum(HARMS).optional() }),
  Subject.extend({ type: z.literal("animal_died"), cause: z.enum(DEATH_CAUSES), tick: z.int() }),
  /** Both are about the victim. */
  Subject.extend({ type: z.literal("clash_started"), aggressor: Subject }),
  Subject.extend({ type: z.literal("clash_ended"), account: ClashLog }),
  Subject.extend({ type: z.enum(["offer_bought", "wanted_filled"]), offer_id: TradedOffer, due_tick: z.int() }),
  Subject.extend({ type: z.literal("offer_sold"), offer_id: TradedOffer, proceeds: z.int() }),
  /** By another zoo, for this one. */
  Subject.extend({ type: z.literal("offer_reserved"), offer_id: z.uuid(), price: z.int() }),
  /** By the zoo's standing orders. */
  Subject.extend({ type: z.literal("surplus_listed"), offer_id: z.uuid(), price: z.int() }),
  Subject.extend({ type: z.literal("animal_delivered"), offer_id: z.uuid(), has_pen: z.boolean() }),
  /** The truck has set off with it, and then has arrived. A contract's deal goes by the contract's id. */
  Subject.extend({ type: z.literal("animal_dispatched"), deal_id: z.uuid(), to: Destination, due_tick: z.int() }),
  Subject.extend({
    type: z.enum(["contract_filled", "animal_rewilded"]),
    deal_id: z.uuid(),
    to: Destination,
    coins: z.int(),
    renown: z.int(),
  }),
  z.object({ type: z.literal("contract_offered"), contract: Contract }),
  /** Another zoo has delivered an animal that began in this one. Its name stays with that zoo. */
  z.object({ type: z.literal("breeder_paid"), species: z.enum(SPECIES_IDS), city: z.string(), coins: z.int() }),
  z.object({ type: z.literal("rank_reached"), rank: z.int() }),
  z.object({ type: z.literal("wanted_expired"), species: z.enum(SPECIES_IDS), refund: z.int() }),
  z.object({ type: z.literal("proposal_received"), proposal_id: z.uuid() }),
  /** Both zoos get it. Its deal goes by the proposal's id. */
  z.object({ type: z.literal("proposal_accepted"), proposal_id: z.uuid(), proceeds: z.int() }),
  /** Its sender gets it, with an `animal_returned` for any animal. */
  z.object({ type: z.literal("proposal_ended"), proposal_id: z.uuid(), ending: z.enum(ENDINGS), refund: z.int() }),
  /** About the stud. The deal goes by its baby's id. */
  Subject.extend({ type: z.literal("stud_hired"), baby_id: z.uuid(), proceeds: z.int() }),
  Subject.extend({ type: z.literal("auction_sold"), auction_id: z.uuid(), proceeds: z.int() }),
  Subject.extend({ type: z.literal("auction_unsold"), auction_id: z.uuid() }),
  Subject.extend({ type: z.literal("auction_won"), auction_id: z.uuid(), price: z.int(), refund: z.int() }),
  z.object({
    type: z.enum(["outbid", "bid_cancelled"]),
    auction_id: z.uuid(),
    species: z.enum(SPECIES_IDS),
    refund: z.int(),
  }),
  /** One that this zoo watches. */
  z.object({
    type: z.literal("variant_listed"),
    offer_id: z.uuid(),
    species: z.enum(SPECIES_IDS),
    color_id: ColorId,
    price: z.int(),
  }),
  z.object({ type: z.literal("guest_book_signed"), zoo_id: z.uuid(), phrase: z.enum(PHRASES) }),
  z.object({ type: z.literal("coins_granted"), coins: z.int() }),
  /** By an admin. */
  z.object({ type: z.literal("zoo_renamed"), name: z.string() }),
  /** A notice can outlive its project. */
  z.object({ type: z.literal("research_done"), project: z.string() }),
]);
export type ZooEvent = z.infer<typeof ZooEvent>;

type WithoutSubject<Event> = Event extends z.infer<typeof Subject> ? Omit<Event, keyof typeof Subject.shape> : never;

/** An event about an animal, before it is said which. */
export type EventDetail = WithoutSubject<ZooEvent>;
