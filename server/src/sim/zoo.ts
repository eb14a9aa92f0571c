import { DECORATION_KINDS, PASTIMES } from "@builazoo/shared/catalog/decorations";
import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import { DEEDS } from "@builazoo/shared/catalog/goals";
import { TAKINGS } from "@builazoo/shared/catalog/reasons";
import { isProject } from "@builazoo/shared/catalog/research";
import { Desk } from "@builazoo/shared/protocol/desk";
import { ZooEvent } from "@builazoo/shared/protocol/events";
import { DEPOSIT_KINDS, Report, Stud } from "@builazoo/shared/protocol/office";
import { Sign } from "@builazoo/shared/protocol/sign";
import { Album } from "@builazoo/shared/rules/animals/album";
import { ACTIVITIES, Animal, ColorId, DEATH_CAUSES, HARMS, PLACES } from "@builazoo/shared/rules/animals/animal";
import { Owned } from "@builazoo/shared/rules/land/decorating";
import { Orders } from "@builazoo/shared/rules/land/keepers";
import { Cover } from "@builazoo/shared/rules/land/plot";
import { Placed, Plot, Tile } from "@builazoo/shared/rules/land/plot-schemas";
import { Contract } from "@builazoo/shared/rules/market/contracts";
import { Destination } from "@builazoo/shared/rules/market/deliveries";
import { Wanted } from "@builazoo/shared/rules/market/wanted";
import { z } from "zod";
import { Dice } from "./dice.ts";
import { Strife, Temper } from "./temperaments/state.ts";

// These shapes are the stored format of a zoo: a change to them needs a step in zoos/format/steps.ts.

const Count = z.int().nonnegative();

/** A number for each entry of a catalogue. A new entry starts at `first`, and one that was removed is left out. */
function numberForEach<Key extends string>(
  keys: readonly Key[],
  number: z.ZodInt,
  first: number,
): z.ZodObject<Record<Key, z.ZodDefault<z.ZodInt>>> {
  const shape = Object.fromEntries(keys.map((key) => [key, number.default(first)]));
  return z.object(shape as Record<Key, z.ZodDefault<z.ZodInt>>);
}

/** Work on a project that has left the catalogue is given up, so that another can start. */
const Research = z
  .object({ project: z.string(), workLeft: Count })
  .transform(({ project, workLeft }) => (isProject(project) ? { project, workLeft } : null));

/** Health lost in one of the zoo's hours, by cause. */
const HourOfHarm = z.object({ hour: Count, losses: z.partialRecord(z.enum(HARMS), z.number()) });
export type HourOfHarm = z.infer<typeof HourOfHarm>;

/** An animal on the zoo's grounds. */
export const Resident = Animal.extend({
  place: z.enum(PLACES),
  ...Tile.shape,
  activity: z.enum(ACTIVITIES),
  /** Ticks until it next decides what to do. */
  busyFor: Count,
  /** Of a stroll: an index into `DIRECTIONS`, and the tiles still to go. */
  heading: Count,
  stepsLeft: Count,
  starvingFor: Count,
  /** Only a social animal is ever alone, and only a solitary one crowded. */
  isAlone: z.boolean(),
  aloneFor: Count,
  isCrowded: z.boolean(),
  /** Its owner put it at the reception, so it stays there. */
  isHeld: z.boolean(),
  isBarred: z.boolean(),
  /** Of a fixed pair, which breed only with each other. Each names the other, and both are on the grounds. */
  partnerId: z.uuid().nullable(),
  /** Those of the last 24 hours in which it lost health, oldest first. */
  harms: z.array(HourOfHarm),
  /** The zoo's ticks from which each alert may be raised again, and from which it may be offered for sale. */
  hungerAlertAt: Count,
  healthAlertAt: Count,
  listableAt: Count,
  temper: Temper.nullable(),
});
export type Resident = z.infer<typeof Resident>;

const Visitor = z.object({
  /** Counts the zoo's visitors since it opened. */
  number: Count,
  ...Tile.shape,
  gate: z.enum(["west", "east"]),
  errand: z.enum(["strolling", "approaching", "watching", "leaving"]),
  goal: Tile,
  /** The animal that last drew it. */
  sightId: z.uuid().nullable(),
  /** One without came on a pass, and spends nothing. */
  hasTicket: z.boolean(),
  /** It gives once at most, when it reaches the animal that moved it. */
  donation: z.enum(["none", "promised", "given"]),
  hasPassedShop: z.boolean(),
  /** The decoration at which it last stopped, and what it does there until it walks on. */
  stop: Tile.nullable(),
  pastime: z.enum(PASTIMES).nullable(),
  busyFor: Count,
  leavesAt: Count,
});
export type Visitor = z.infer<typeof Visitor>;

const Chore = z.object({ kind: z.enum(["feed", "heal", "clean"]), animalId: z.uuid() });
export type Chore = z.infer<typeof Chore>;

const Keeper = z.object({ ...Tile.shape, chore: Chore.nullable(), busyFor: Count, paidUntil: Count });
export type Keeper = z.infer<typeof Keeper>;

/** The zoo's own record of an offer. The animal itself is in escrow, and the offer's row decides its fate. */
const Listing = z.object({
  id: z.uuid(),
  price: Count,
  listedAt: Count,
  expiresAt: Count,
  reservedFor: z.uuid().nullable(),
  animal: Animal,
  wasBarred: z.boolean(),
});
export type Listing = z.infer<typeof Listing>;

/** The zoo's own record of what it has in escrow for a proposal, an auction or a bid. A letter says how that ends. */
const Deposit = z.object({
  id: z.uuid(),
  kind: z.enum(DEPOSIT_KINDS),
  coins: Count,
  animal: Animal.nullable(),
  wasBarred: z.boolean(),
  /** For the animal that may come, or come back. */
  keepsAPlace: z.boolean(),
});
export type Deposit = z.infer<typeof Deposit>;

const Trip = z.object({ offerId: z.uuid(), seller: Tile, departedAt: Count, dueAt: Count, animal: Animal });
export type Trip = z.infer<typeof Trip>;

/** An animal that leaves for good. The ledger has put its `coins` in the purse already; the zoo sees them on arrival. */
const Delivery = z.object({
  dealId: z.uuid(),
  to: Destination,
  departedAt: Count,
  dueAt: Count,
  animal: Animal,
  coins: Count,
  renown: Count,
});
export type Delivery = z.infer<typeof Delivery>;

/** Works that can still be undone: what they cost, and how the plot was before them. */
const Stroke = Plot.pick({ feeders: true, thermostats: true, buildings: true }).extend({
  tick: Count,
  price: Count,
  reason: z.enum(["building", "decorating"]),
  /** Those that changed, by their index in the plot's layers. */
  tiles: z.array(z.object({ index: Count, cover: z.enum(Cover), biome: ColorId, style: Count })),
  /** The decorations that they set down and took up, and any that they paid for. */
  added: z.array(Placed),
  removed: z.array(Placed),
  bought: z.enum(DECORATION_KINDS).nullable(),
});
export type Stroke = z.infer<typeof Stroke>;

/** Coins earned (+) and spent (−) since the last posting to the ledger, by reason. A new reason starts at 0. */
const Takings = z.record(z.enum(TAKINGS), z.int().default(0));
export type Takings = z.infer<typeof Takings>;

/** How things stood at the owner's last sign of life, and the coins and unread notices that have come since. */
const Diary = z.object({ tick: Count, admitted: Count, coinsByReason: Report.shape.coins_by_reason, notices: Count });
export type Diary = z.infer<typeof Diary>;

const NewNotice = z.object({ tick: Count, event: ZooEvent, isRead: z.boolean() });
export type NewNotice = z.infer<typeof NewNotice>;

/** A whole zoo, as plain data. */
export const Zoo = z.object({
  id: z.uuid(),
  /** Where it is on the map, and the biome of the region there. */
  position: Tile,
  region: Count,
  /** The colour that its lab favours. */
  signatureColorId: ColorId,
  /** How far the zoo has been brought on the world's clock, which sets seasons and deliveries. */
  worldTick: Count,
  /** Ticks that the zoo has lived, which set its cooldowns. It stands still while the zoo rests. */
  tick: Count,
  /** The world tick from which its owner counts as away. */
  presentUntil: Count,
  diary: Diary,
  report: Report.nullable(),
  /** Those that its next commit will write as rows, as it posts its takings. */
  newNotices: z.array(NewNotice),
  unreadNotices: Count,
  dice: Dice,
  /** Ids are public, so they come from dice of their own and tell nothing of future loot. */
  idDice: Dice,

  coins: Count,
  takings: Takings,
  rations: Count,
  levels: numberForEach(FACILITY_NAMES, z.int().positive(), 1),
  /** It keeps those that have left the catalogue, as `claimedGoals` does, in case they come back. */
  researched: z.array(z.string()),
  research: Research.nullable(),
  /** The eggs that are ready, and the ticks spent on the next. */
  lab: z.object({ eggs: Count, work: Count }),

  plot: Plot,
  decorationsOwned: Owned,
  /** The latest week whose reserve gave it a trophy. */
  trophyWeek: Count.nullable(),
  /** Its row has a copy, for the map. */
  sign: Sign,
  /** A world tick. An admin who replaces a name does not want it back at once. */
  namesLockedUntil: Count,
  /** One of the plot's row-by-row layers. */
  dirt: z.array(z.int().min(0).max(100)),
  /** Replaced whenever one comes or goes, so that what is derived from it can be cached. */
  animals: z.array(Resident),
  /** Those that still weigh on its attractiveness. */
  deaths: z.array(z.object({ cause: z.enum(DEATH_CAUSES), tick: Count })),
  keepers: z.array(Keeper),
  orders: Orders,
  desk: Desk,
  strife: Strife,
  visitors: z.array(Visitor),
  admitted: Count,
  /** The people, and the part of one, on their way to the gates. */
  gateQueue: z.number(),
  /** Those of them who will buy a ticket. */
  ticketQueue: z.number(),
  /** The world tick by which all the curious, whom a novelty draws, will be back. */
  curiousFullAt: Count,
  /** The variants that have stood in its pens, and are no novelty any more. */
  shown: Album,

  /** Oldest first. */
  offers: z.array(Listing),
  wanted: z.array(Wanted),
  deposits: z.array(Deposit),
  /** An animal loses its place in these two when it leaves the grounds. The register of animals has them too. */
  studs: z.array(Stud),
  notForTrade: z.array(z.uuid()),
  trips: z.array(Trip),
  deliveries: z.array(Delivery),
  /** Oldest first. */
  contracts: z.array(Contract),
  /** A world tick, or null before its first contracts. */
  nextContractAt: Count.nullable(),

  renown: Count,
  /** What it earned in the latest week in which it earned any. */
  weekRenown: z.object({ week: Count, renown: Count }),

  deeds: numberForEach(DEEDS, Count, 0),
  claimedGoals: z.array(z.string()),
  album: Album,
  /** Oldest first. */
  strokes: z.array(Stroke),
});
export type Zoo = Omit<z.infer<typeof Zoo>, "plot" | "desk" | "animals" | "strokes"> & {
  desk: Desk;
  plot: Plot;
  animals: readonly Resident[];
  strokes: readonly Stroke[];
};

/** On the grounds, in escrow and on the truck. */
export function ownedBy(zoo: Zoo): Animal[] {
  const elsewhere = [...zoo.offers, ...zoo.deposits, ...zoo.trips, ...zoo.deliveries];
  return [...zoo.animals, ...elsewhere.flatMap(({ animal }) => animal ?? [])];
}
