import type { FenceStyle, KindForSale, PathStyle } from "./catalog/decorations.ts";
import { TICKS_PER_DAY, TICKS_PER_REAL_DAY } from "./rules/time.ts";

// Every price, rate and reward, in coins unless its name says otherwise. `npm run balance` shows what a change does.
// The prices of the keepers' gear are the exception: they come with the rule tables, in shared/data/trappings.json.

// A zoo's purse

export const STARTING_PURSE = 150;

// What visitors bring

export const VISITORS = {
  /** A few people walk even an empty park, so a player with no coins and no animals has a way back. */
  strollersPerHour: 1,
  /** Times the square root of what is on show, so that each further animal draws a little less. */
  drawnPerHour: 0.8,
  nightFactor: 0.1,
  /** The share of an empty park's visitors who buy a ticket. Tickets grow with the square root of the crowd. */
  ticketShare: 0.0165,
};

/** The people who buy a ticket to see something new: how many there are at most, and how soon each one comes back. */
export const CURIOUS = { most: 40, ticksEach: TICKS_PER_REAL_DAY / 16 };

/** What a novelty brings at once: a `share` of the curious, and `onlookers` with passes. */
export const NOVELTIES = {
  variant: { share: 0.25, onlookers: 10 },
  birth: { share: 0.06, onlookers: 5 },
};

/** By the reception's level. */
export const TICKET_PRICES = { 1: 2, 2: 3, 3: 4, 4: 5 };

/** By the shop's level: `percent` of the visitors who pass with a ticket buy a `souvenir`. */
export const SHOP_SALES = {
  1: { souvenir: 2, percent: 15 },
  2: { souvenir: 3, percent: 25 },
  3: { souvenir: 4, percent: 30 },
  4: { souvenir: 5, percent: 40 },
};

/** A visitor with a ticket gives once at most. */
export const DONATION = { coins: 1, chancePerRarity: 0.1 };

// Rewards

/** What each goal asks for is in catalog/goals.ts. */
export const GOAL_REWARDS = {
  first_purchase: 10,
  first_meal: 5,
  first_name: 5,
  second_pen: 15,
  first_lab_egg: 10,
  first_works: 5,
  first_upgrade: 15,
  first_birth: 20,
  first_sale: 15,
  first_project: 15,
  first_keeper: 15,
  five_species: 25,
  known_zoo: 25,
  crowds: 25,
  larger_plot: 40,
  ten_births: 40,
  an_epic: 40,
  trader: 50,
  collector: 50,
  famous_zoo: 75,
  a_legendary: 75,
  forty_species: 100,
  every_species: 200,
  great_collector: 200,
  first_contract: 15,
  second_contract: 10,
  second_rank: 20,
  first_return: 30,
  ten_contracts: 50,
  first_breeding_contract: 100,
  fifth_rank: 150,
  fifty_contracts: 200,
  ten_returns: 200,
  eighth_rank: 300,
  contractor: 400,
  master_breeder: 400,
  top_rank: 500,
};

// Contracts and renown

export const CONTRACTS = {
  everyTicks: TICKS_PER_REAL_DAY / 6,
  /** What a zoo starts with, how many of those ask for an animal on sale close by, and what they pay over its price. */
  first: { count: 3, onSale: 2, leastProfit: 20 },
  /** The share that asks for a species of the zoo's own region. */
  localShare: 1 / 3,
  /** The fewest stars that a `variant` contract asks for. Most eggs have two, so that would ask little more than the species. */
  leastStars: 3,
  /** Each pay is off the usual by up to this share, either way. */
  spread: 0.15,
  /** Paid on top, by the city, to the zoo in which the animal began, if that is another. */
  breederPercent: 10,
};

/** `ticks` is a multiple of `CONTRACTS.everyTicks`, so that contracts end as new ones come. */
export const CONTRACT_TERMS = {
  species: { share: 35, coins: 50, renown: 1, ticks: 3 * TICKS_PER_REAL_DAY },
  variant: { share: 55, coins: 160, renown: 3, ticks: 3 * TICKS_PER_REAL_DAY },
  breeding: { share: 10, coins: 500, renown: 10, ticks: 7 * TICKS_PER_REAL_DAY },
};

/** Times a `variant` contract's coins, by the stars that it asks for. */
export const CONTRACT_STAR_FACTORS = { 1: 1, 2: 1, 3: 1, 4: 1.3, 5: 1.8 };

/** From rank 1 up: the renown that it takes, and the places of a stall. */
export const RANKS = [
  { renown: 0, stall: 6 },
  { renown: 25, stall: 6 },
  { renown: 45, stall: 7 },
  { renown: 70, stall: 8 },
  { renown: 100, stall: 8 },
  { renown: 140, stall: 9 },
  { renown: 190, stall: 10 },
  { renown: 250, stall: 10 },
  { renown: 320, stall: 11 },
  { renown: 450, stall: 12 },
];

/** The rank that opens each level. */
export const UPGRADE_RANKS = {
  plot: { 2: 2, 3: 4, 4: 6, 5: 9 },
  truck: { 2: 1, 3: 3, 4: 6 },
  reception: { 2: 1, 3: 5, 4: 8 },
  nursery: { 2: 1, 3: 3, 4: 7 },
  lab: { 2: 2, 3: 5, 4: 8 },
  research: { 2: 1, 3: 3, 4: 5 },
  shop: { 2: 1, 3: 4, 4: 7 },
};

// Reserves

export const RESERVES = {
  /** The points that a reserve asks for: so many for each bot, and each active player who has earned any renown. */
  goal: { least: 16, perPlayer: 8, perBot: 2 },
  /** An animal is worth more if it is kin to none that is there already. */
  points: { newBlood: 2, kin: 1 },
  /** For a zoo's first point in one reserve, its second, and so on. These are its share, and any more earn nothing. */
  renown: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1],
  /** From this long before the week's end, a player may send more than their share. */
  lastCallTicks: 2 * TICKS_PER_REAL_DAY,
  /** Bots only keep the reserve on course to be full this long before the week's end. */
  botsFinishTicks: TICKS_PER_REAL_DAY / 4,
};

// Food and care

/** A meal given by hand. `relief` is the hunger that it takes away. */
export const MEAL = { price: 1, relief: 20 };
/** What the feeders and the keepers serve. Coins are whole, so rations come by the batch. */
export const RATION_BATCH = { price: 1, rations: 100 };
export const TREATMENT = { price: 1, health: 10 };
/** For a whole pen, cleaned by the owner. A keeper cleans for the wage alone. */
export const CLEANING_PRICE = 1;

/** The wage is paid at the start of each shift, and hiring covers the first. An unpaid keeper waits. */
export const KEEPER_PAY = { hiring: 20, wage: 1, shiftTicks: 10 * TICKS_PER_DAY };

// Building and growing

/** Ground, fence and path go by the tile. */
export const WORKS_PRICES = { tilesPerCoin: 2, feeder: 6, thermostat: 20, movingABuilding: 10 };
/** As much as the same pen built by hand, with a surcharge for each part that the zoo has not researched. */
export const READY_PEN = { price: 30, thermostat: WORKS_PRICES.thermostat, surcharge: 12 };

/** By the level that is reached. What each level does is in catalog/facilities.ts. */
export const UPGRADE_PRICES = {
  plot: { 2: 250, 3: 750, 4: 1800, 5: 3600 },
  truck: { 2: 60, 3: 400, 4: 1400 },
  reception: { 2: 140, 3: 900, 4: 2600 },
  nursery: { 2: 80, 3: 450, 4: 1600 },
  lab: { 2: 180, 3: 800, 4: 2200 },
  research: { 2: 70, 3: 350, 4: 1000 },
  shop: { 2: 90, 3: 550, 4: 1700 },
};

export const RESEARCH_PRICES = { biome: 10, heater: 25, cooler: 25, exotic_eggs: 150, rare_eggs: 400, drill: 30 };

// Decoration

type Terms = readonly [price: number, rank: number];

export const DECORATION_TERMS: Readonly<Record<KindForSale, Terms>> = {
  birch: [8, 1],
  oak: [12, 1],
  pine: [12, 1],
  palm: [25, 2],
  cypress: [30, 2],
  bamboo: [40, 3],
  maple: [70, 3],
  willow: [110, 4],
  cherry_tree: [180, 5],
  topiary: [400, 6],
  baobab: [700, 7],
  tree_house: [2400, 8],

  daisies: [3, 1],
  tulips: [5, 1],
  ferns: [5, 1],
  hedge: [6, 1],
  planter: [10, 1],
  lavender: [15, 2],
  sunflowers: [20, 2],
  roses: [35, 3],
  cactus_garden: [60, 4],
  flower_cart: [140, 5],
  rose_arch: [320, 6],
  flower_clock: [1500, 8],

  pebbles: [3, 1],
  boulder: [8, 1],
  mossy_rock: [15, 2],
  cairn: [30, 3],
  standing_stone: [90, 4],
  stone_arch: [350, 6],
  crystals: [800, 7],

  bird_bath: [20, 1],
  water_pump: [45, 2],
  lily_pond: [120, 3],
  wishing_well: [220, 4],
  fountain: [500, 5],
  koi_pond: [900, 6],
  waterfall: [2800, 8],
  grand_fountain: [8000, 10],

  log_seat: [6, 1],
  wooden_bench: [12, 1],
  picnic_table: [30, 2],
  stone_bench: [55, 3],
  iron_bench: [90, 4],
  parasol: [150, 5],
  garden_swing: [380, 6],
  bandstand: [4500, 9],

  torch: [8, 1],
  garden_lantern: [18, 2],
  street_lamp: [40, 3],
  paper_lanterns: [80, 4],
  stone_lantern: [160, 5],
  fairy_lights: [300, 6],
  lighthouse: [3600, 9],

  gnome: [15, 1],
  sundial: [65, 3],
  totem: [200, 4],
  penguin_statue: [350, 5],
  lion_statue: [750, 6],
  elephant_statue: [1800, 7],
  dinosaur_skeleton: [6000, 9],
  carousel: [12000, 10],
  golden_giraffe: [25000, 10],

  signpost: [5, 1],
  flag: [12, 1],
  map_board: [35, 2],
  balloons: [50, 3],
  photo_board: [130, 4],
  welcome_arch: [600, 5],
  clock_tower: [5000, 9],
};

/** For each tile that is given the style. */
export const FENCE_TERMS: Readonly<Record<FenceStyle, Terms>> = {
  plain: [0, 1],
  picket: [1, 1],
  hedgerow: [2, 2],
  stone_wall: [4, 4],
  wrought_iron: [8, 6],
  glass: [15, 8],
  gilded: [60, 10],
};
export const PATH_TERMS: Readonly<Record<PathStyle, Terms>> = {
  plain: [0, 1],
  bark: [1, 1],
  brick: [2, 3],
  boardwalk: [4, 5],
  flagstone: [8, 7],
  mosaic: [30, 9],
};

export const BEAUTY = {
  /** The share of tickets that beauty adds at most, and the beauty that gives half of that. */
  mostGain: 0.12,
  halfGainAt: 200,
  /** A trophy is as beautiful as what costs this much, and so many styled tiles are like one decoration of their price. */
  trophyPrice: 400,
  tilesPerPiece: 12,
};

// The lab

/** By the lab's level: the eggs that it holds, and the game days that each takes. That is 4, 5, 6 and 8 a real day. */
export const LAB_OUTPUT = {
  1: { stock: 4, daysPerEgg: 15 },
  2: { stock: 5, daysPerEgg: 12 },
  3: { stock: 6, daysPerEgg: 10 },
  4: { stock: 9, daysPerEgg: 7.5 },
};

/** The chances of a species of the zoo's region, and of its signature colour. */
export const LAB_ODDS = { native: 19 / 20, signature: 1 / 4 };

/** Each price is more than such an egg is worth on average at its best: young, and in full health. */
export const EGG_COSTS = {
  local: { price: 45, stock: 1 },
  exotic: { price: 60, stock: 2 },
  rare: { price: 90, stock: 2 },
};

// What an animal is worth

export const VALUE = {
  /** Times the Fibonacci number of its rarity. An egg is worth just that. */
  base: 10,
  ageFactors: { baby: 1, young: 1.5, mature: 1, old: 0.8 },
  fullHealthFactor: 1.2,
  weak: { underHealth: 50, factor: 0.5 },
};

// The market

/** The seller pays it, out of the price. */
export const FEE_PERCENT = 5;

/** The price of an offer or an order. */
export const MARKET_BAND = { min: 1, max: 5000 };
export const GOING_PRICE = {
  /** Times the base value of its stars, by how many of the variant are alive. Past the list's end a variant is common. */
  premiums: [5, 5, 4.6, 4.3, 4, 2.4, 1.5, 0.9, 0.5, 0.2],
  /** Recent sales count within these, so that friends cannot drag a price far. */
  level: { least: 0.7, most: 1.4 },
};
/** No command can name a price outside these. */
export const PRICE_LIMITS = { min: 1, max: 1_000_000 };
/** A price is marked as low under this share of the value. */
export const LOW_PRICE_PERCENT = 80;
/** A seller is asked to think again under this share of the going price. */
export const FAR_TOO_LOW_PERCENT = 50;
/** The game days for which a bought animal cannot be sold again. */
export const RESALE_DAYS = 2;

/** A stud's usual fee, as a share of its going price. */
export const STUD_SHARE = 0.5;
/** A friend's can be free. */
export const STUD_BAND = { min: 0, max: MARKET_BAND.max };
/** The weights of the stars of the founders that the conservation society auctions. Each opens at its value. */
export const FOUNDER_STARS = { 1: 0, 2: 4, 3: 3, 4: 2, 5: 1 };

/** The favours that a new zoo `gives` in all, and that any zoo receives from such zoos (see rules/market/favours.ts). */
export const PROBATION = { untilRank: 2, gives: 30, receivesAWeek: 500 };

// Bots

export const BOT_PURSE = {
  starting: 400,
  /** Left above the tuning's `reserve` after any purchase, so that the next meals and wages do not dip into it. */
  margin: 10,
  /** Left after an upgrade, a project or an egg that can wait, so that it can still buy what it needs. */
  workingCapital: 200,
};

/** An admin can change these while a world runs. `Tuning`, in protocol/admin.ts, says what each means. */
export const BOT_TERMS = { ask_percent: 120, markdown_percent: 5, floor_percent: 100, bid_percent: 100, reserve: 40 };

export const BOT_SELLING = {
  /** Each first price is off the usual by up to this share, either way. */
  spread: 0.1,
  /** What it will lose on a player's fair order which nobody else has filled: the step from one star to two. */
  goodwill: 16,
  /** What it asks for an animal that it would rather keep, as a share of the going price. */
  reluctance: 1.8,
  /** It names its price only for a proposal that comes to this share of it. */
  leastToCounter: 0.4,
};

export const BOT_BUYING = {
  /** The chance at each turn that it looks through the offers for an animal that it could do without. */
  curiosity: { trader: 0.08, breeder: 0.05, collector: 0.12, showman: 0.08 },
  /** The most that it pays, as a share of the going price, by what it wants the animal for. */
  shares: {
    contract: 1.5,
    mate: 1.25,
    star: 1.2,
    novelty: 1.1,
    reserve: 1.1,
    fromAPlayer: 1.05,
    change: 1,
    bargain: 0.7,
  },
  /** The share of the auctions that it bids in, and the most that it bids for a founder, as a share of the going price. */
  auctions: { interest: 0.15, least: 0.6, most: 1.6 },
  /** Its orders, as a share of the going price. */
  bid: 1.2,
  /** The most that it spends on one animal for a contract, as a share of the pay. */
  shareOfPay: 0.9,
  /** The most that it spends on an animal that it could do without, as a share of the coins that it can spare. */
  shareOfPurse: { forItself: 0.4, toSellOn: 0.75 },
  /** The most that it pays a player for a bought animal, as a share of what that player paid. */
  markup: 1.2,
  /** After one bot has bought from a player, all take only bargains from them for so long. The rest is left to players. */
  pauseTicks: TICKS_PER_REAL_DAY / 2,
  /** The other active players that it takes for the whole of that pause. A lone player has none. */
  rivalsForAPause: 8,
  /** Once bots have paid one player `from` coins within `ticks`, they pay less and less, and nothing at `until`. */
  satiety: { from: 450, until: 1200, ticks: 3 * TICKS_PER_REAL_DAY },
};
