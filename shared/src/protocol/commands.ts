import { z } from "zod";
import { MOVABLE_BUILDINGS } from "../catalog/buildings.ts";
import { DECORATION_KINDS, FENCE_STYLES, PATH_STYLES, SIGN_BOARDS } from "../catalog/decorations.ts";
import { FACILITY_NAMES } from "../catalog/facilities.ts";
import { GOAL_IDS } from "../catalog/goals.ts";
import { GEAR_IDS } from "../catalog/items.ts";
import { PHRASES } from "../catalog/phrases.ts";
import { PROJECT_IDS } from "../catalog/research.ts";
import { SPECIES_IDS } from "../catalog/species.ts";
import { PRICE_LIMITS } from "../economy.ts";
import { ColorId, RARITIES } from "../rules/animals/animal.ts";
import { EGG_KINDS } from "../rules/animals/loot.ts";
import { Orders } from "../rules/land/keepers.ts";
import { Thermostat } from "../rules/land/plot-schemas.ts";
import { StandingOrders } from "./desk.ts";
import { AnimalName, PenName, Tag, ZooName } from "./names.ts";

/** Letter case is folded, since Postgres takes both spellings for one id. */
export const Id = z.uuid().toLowerCase();

const Price = z.int().min(PRICE_LIMITS.min).max(PRICE_LIMITS.max);
const Coins = z.int().min(0).max(PRICE_LIMITS.max);
const Phrase = z.enum(PHRASES).optional();
const Coordinate = z.int().min(0).max(255);
const Length = z.int().min(1).max(255).default(1);

const TILE = { x: Coordinate, y: Coordinate };
/** By its top left tile. */
const AREA = { ...TILE, width: Length, height: Length };

function command<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ id: Id, type: z.literal(type), ...shape });
}

/** All that a zoo can be asked to do, by a browser, a script or a bot. The sender makes up the `id`. */
export const Command = z.discriminatedUnion("type", [
  command("feed_animal", { animal_id: Id }),
  command("heal_animal", { animal_id: Id }),
  command("move_animal", { animal_id: Id, ...TILE }),
  command("release_animal", { animal_id: Id }),
  command("leave_shelter", { animal_id: Id }),
  command("send_to_nursery", { animal_id: Id }),
  command("allow_breeding", { animal_id: Id, allowed: z.boolean() }),
  command("rename_animal", { animal_id: Id, name: AnimalName }),
  command("clean_pen", TILE),

  command("pair_animals", { animal_id: Id, partner_id: Id }),
  command("unpair_animal", { animal_id: Id }),
  command("mark_favourite", { animal_id: Id, is_favourite: z.boolean() }),
  command("tag_animal", { animal_id: Id, tag: Tag, is_tagged: z.boolean().default(true) }),
  command("set_standing_orders", StandingOrders.shape),
  command("set_breeding_goal", {
    species: z.enum(SPECIES_IDS),
    color_id: ColorId.optional(),
    least_rarity: z.literal(RARITIES).default(1),
  }),
  command("drop_breeding_goal", {}),
  command("bid_farewell", { animal_id: Id }),

  command("build_pen", { animal_id: Id, for_pair: z.boolean().optional().describe("For its fixed partner too") }),
  command("paint_biome", { ...AREA, biome: ColorId }),
  command("build_fence", AREA),
  command("build_path", AREA),
  command("clear_area", AREA),
  command("place_feeder", TILE),
  command("place_thermostat", { ...Thermostat.shape, ...TILE }),
  command("move_building", { ...TILE, kind: z.enum(MOVABLE_BUILDINGS) }),
  command("undo_works", {}),

  command("place_decoration", { ...TILE, kind: z.enum(DECORATION_KINDS) }),
  command("move_decoration", { ...TILE, to_x: Coordinate, to_y: Coordinate }),
  command("remove_decoration", TILE),
  command("style_fences", { ...AREA, style: z.enum(FENCE_STYLES) }),
  command("style_paths", { ...AREA, style: z.enum(PATH_STYLES) }),
  command("name_pen", { ...TILE, name: PenName.optional() }),
  command("rename_zoo", { name: ZooName }),
  command("choose_sign", {
    board: z.enum(SIGN_BOARDS),
    species: z.enum(SPECIES_IDS).optional().describe("Of its mascot, a variant in its album"),
    color_id: ColorId.optional().describe("The first of that species in the album, if none is given"),
  }),

  command("upgrade", { facility: z.enum(FACILITY_NAMES) }),
  command("start_research", { project: z.enum(PROJECT_IDS) }),
  command("buy_egg", { kind: z.enum(EGG_KINDS).default("local") }),
  command("hire_keeper", {}),
  command("dismiss_keeper", {}),
  command("set_orders", Orders.shape),
  command("buy_gear", { gear: z.enum(GEAR_IDS) }),
  command("wield_gear", { gear: z.enum(GEAR_IDS) }),
  command("dismiss_report", {}),
  command("read_notices", { up_to: z.int().positive() }),
  command("claim_goal", { goal: z.enum(GOAL_IDS) }),

  command("list_animal", { animal_id: Id, price: Price, reserved_for: Id.optional() }),
  command("reprice_offer", { offer_id: Id, price: Price }),
  command("cancel_offer", { offer_id: Id }),
  command("hold_offer", { offer_id: Id }),
  command("release_hold", {}),
  command("buy_offer", { offer_id: Id, price: Price }),

  command("post_wanted", {
    species: z.enum(SPECIES_IDS),
    color_id: ColorId.optional(),
    least_rarity: z.literal(RARITIES).default(1),
    not_kin_to: Id.optional(),
    price: Price,
  }),
  command("cancel_wanted", { wanted_id: Id }),
  command("fill_wanted", { wanted_id: Id, animal_id: Id }),

  command("fill_contract", { contract_id: Id, animal_id: Id }),
  command("send_to_reserve", { animal_id: Id }),

  command("allow_trade", { animal_id: Id, allowed: z.boolean() }),
  command("send_proposal", {
    zoo_id: Id,
    give_animal_id: Id.optional(),
    give_coins: Coins.optional(),
    take_animal_id: Id.optional(),
    take_coins: Coins.optional(),
    phrase: Phrase,
    counters: Id.optional().describe("A proposal from that zoo, which this one declines and replaces"),
  }),
  command("accept_proposal", { proposal_id: Id, phrase: Phrase }),
  command("decline_proposal", { proposal_id: Id, phrase: Phrase }),
  command("withdraw_proposal", { proposal_id: Id }),

  command("offer_stud", { animal_id: Id, fee: Coins, reserved_for: Id.optional() }),
  command("withdraw_stud", { animal_id: Id }),
  command("hire_stud", { stud_id: Id, animal_id: Id, fee: Coins }),

  command("start_auction", { animal_id: Id, price: Price }),
  command("cancel_auction", { auction_id: Id }),
  command("place_bid", { auction_id: Id, coins: Price }),
]);
export type Command = z.infer<typeof Command>;

export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

/** A command before it is given its id. */
export type Intention = { [Type in CommandType]: Omit<CommandOf<Type>, "id"> }[CommandType];
export type IntentionOf<Type extends CommandType> = Extract<Intention, { type: Type }>;
