import { z } from "zod";
import { SPECIES_IDS } from "../catalog/species.ts";

// The shapes of the small tables in `shared/data`. The checker has those of the two main ones, with their messages.

const Label = z.string().trim().normalize().min(1).max(50);
/** Comma-separated labels of another table. */
const List = z.string().default("");
const Score = z.int().min(1).max(100);

const BODY_PARTS = ["head", "body", "limbs"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const LabelRow = z.looseObject({ label: Label });
export const AbridgedRow = LabelRow.extend({ abr: Label });

const Item = LabelRow.extend({ id: z.string().regex(/^[a-z_]+$/), name_en: Label, quality: List });

const WeaponRow = Item.extend({
  subType: z.literal("Arme"),
  /** A blow struck by hand adds the tens of its wielder's Force. */
  damage: z.int().min(0),
  /** In tiles. */
  reach: z.int().min(1),
  is_ranged: z.boolean().default(false),
  /** Carried beside the weapon. */
  is_shield: z.boolean().default(false),
});

const ArmourRow = Item.extend({
  subType: z.literal("Armure"),
  points: z.int().min(0),
  covers: z.array(z.enum(BODY_PARTS)),
  is_metal: z.boolean().default(false),
});

/** A natural weapon or a hide. */
const SUB_TYPES = "'Arme' ou 'Armure' attendu";

export const AnatomyRow = z.discriminatedUnion("subType", [WeaponRow, ArmourRow], SUB_TYPES);
export type AnatomyRow = z.infer<typeof AnatomyRow>;

const PRICED = { price: z.int().min(1) };
export const TrappingRow = z.discriminatedUnion(
  "subType",
  [WeaponRow.extend(PRICED), ArmourRow.extend(PRICED)],
  SUB_TYPES,
);

export const TraitRow = LabelRow.extend({ psychologies: List, immunities: List });
export const TalentRow = LabelRow.extend({ psychologies: List, quality: List });

export const CreatureRow = LabelRow.extend({
  id: z.enum(SPECIES_IDS),
  groups: List,
  characteristics: z.strictObject({ Cbt: Score, F: Score, R: Score, I: Score, Cal: Score, FM: Score, Soc: Score }),
  weapon: Label,
  hide: Label,
  psychologies: List,
  traits: List,
  talents: List,
});
export type CreatureRow = z.infer<typeof CreatureRow>;
