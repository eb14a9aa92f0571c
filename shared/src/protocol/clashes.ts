import { z } from "zod";
import { SPECIES_IDS } from "../catalog/species.ts";

/** What shows of an animal's temper, the most telling first. */
export const MOODS = [
  "unconscious",
  "entangled",
  "stunned",
  "broken",
  "frenzied",
  "displaying",
  "afraid",
  "exhausted",
  "sulking",
  "craving",
] as const;
export type Mood = (typeof MOODS)[number];

export const ROLES = ["aggressor", "victim", "keeper"] as const;
export type Role = (typeof ROLES)[number];

/** A turn of events that is worth telling, and whom it befell. */
export const Turn = z.object({
  who: z.enum(ROLES),
  what: z.enum([
    "frenzied",
    "struck_hard",
    "stunned",
    "entangled",
    "disarmed",
    "armour_torn",
    "hurt_itself",
    "stepped_in",
    "withdrew",
  ]),
});
export type Turn = z.infer<typeof Turn>;

const Party = z.object({ animal_id: z.uuid(), name: z.string(), species: z.enum(SPECIES_IDS), health_lost: z.int() });

/** The story of one clash. */
export const ClashLog = z.object({
  /** The world tick at which it began. */
  tick: z.int(),
  cause: z.enum(["animosity", "hatred"]),
  aggressor: Party,
  victim: Party,
  turns: z.array(Turn),
  /** How it ended for the `loser`. They are `parted` when one is moved, the owner leaves, or both tire of it. */
  ending: z.enum(["fled", "subdued", "knocked_out", "died", "parted"]),
  loser: z.enum(["aggressor", "victim"]),
});
export type ClashLog = z.infer<typeof ClashLog>;

/** A zoo's gear, which all its keepers share. */
export const Locker = z.object({
  /** By the id of each item that it has: the points of armour that it has lost. */
  wear: z.record(z.string(), z.int().nonnegative()),
  wielded: z.string().nullable(),
  /** A world tick. */
  drilled_until: z.int(),
});
export type Locker = z.infer<typeof Locker>;
