import { z } from "zod";
import { GOAL_IDS } from "../catalog/goals.ts";
import { PROJECT_IDS } from "../catalog/research.ts";
import { ColorId } from "../rules/animals/animal.ts";
import { Owned } from "../rules/land/decorating.ts";
import { Orders } from "../rules/land/keepers.ts";
import { Contract } from "../rules/market/contracts.ts";
import { Wanted } from "../rules/market/wanted.ts";
import { Locker } from "./clashes.ts";
import { ZooEvent } from "./events.ts";
import { Sign } from "./sign.ts";

export const Stud = z.object({ animal_id: z.uuid(), fee: z.int(), reserved_for: z.uuid().nullable() });
export type Stud = z.infer<typeof Stud>;

export const DEPOSIT_KINDS = ["proposal", "auction", "bid"] as const;

/** The parts of a zoo's running that change rarely. Its ticks are the world's. */
export const Affairs = z.object({
  /** Whether it owns all the animals that its plot allows, and whether the nursery could take a baby. */
  is_full: z.boolean(),
  has_nursery_place: z.boolean(),
  orders: Orders,
  gear: Locker,
  researched: z.array(z.enum(PROJECT_IDS)),
  research: z.object({ project: z.enum(PROJECT_IDS), done_at: z.int() }).nullable(),
  /** `next_at` is null when the stock is full. */
  lab: z.object({ eggs: z.int(), next_at: z.int().nullable() }),
  claimed_goals: z.array(z.enum(GOAL_IDS)),
  /** What `undo_works` would give back, or null when there is nothing to undo. */
  undo_refund: z.int().nullable(),
  undo_reason: z.enum(["building", "decorating"]).nullable().describe("What `undo_works` would take back"),
  wanted: z.array(Wanted),
  deposits: z
    .array(z.object({ id: z.uuid(), kind: z.enum(DEPOSIT_KINDS), coins: z.int(), animal_id: z.uuid().nullable() }))
    .describe("What it has in escrow for its proposals, its auctions and its leading bids"),
  studs: z.array(Stud),
  not_for_trade: z.array(z.uuid()),
  contracts: z.array(Contract).describe("The open ones, oldest first"),
  next_contract_at: z.int(),
  renown: z.int(),
  rank: z.int(),
  signature_color_id: ColorId,
  decorations_owned: Owned.describe("By kind, placed or put away"),
  sign: Sign,
  names_locked_until: z.int().describe("The world tick from which it can be renamed again, after an admin did so"),
});
export type Affairs = z.infer<typeof Affairs>;

/** What happened while the owner was away. It is stored with the zoo until it is dismissed. */
export const Report = z.object({
  /** Those that the zoo lived through, which leaves out its rest. */
  ticks: z.int(),
  visitors: z.int(),
  /** What the purse gained, or lost. */
  coins: z.int(),
  coins_by_reason: z
    .record(z.string(), z.int())
    .describe("The parts of `coins`, by the ledger's reasons. `other` is what an earlier release did not itemise"),
  events: z.array(ZooEvent),
  /** The notices that those events come from. Dismissing the report marks them as read. */
  notice_ids: z.array(z.int()),
  /** How many earlier events did not fit. */
  untold: z.int(),
});
export type Report = z.infer<typeof Report>;
