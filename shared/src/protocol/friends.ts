import { z } from "zod";
import { GUEST_BOOK_PHRASES, PHRASES } from "../catalog/phrases.ts";
import { RARITIES } from "../rules/animals/animal.ts";
import { Address } from "./answers.ts";
import { Variant } from "./studbook.ts";

export const FRIEND_LIMITS = { followed: 50, blocked: 200, reportsADay: 10 };

const Genes = Variant.extend({ rarity: z.literal(RARITIES) });

export const Friend = z.object({
  zoo: Address,
  offers: z
    .array(Genes.extend({ id: z.uuid(), price: z.int(), tick: z.int() }))
    .describe("Its newest three that you could buy"),
  births: z.array(Genes.extend({ animal_id: z.uuid(), tick: z.int() })).describe("Its latest three that it still has"),
});
export type Friend = z.infer<typeof Friend>;

export const Friends = z.object({ followed: z.array(Friend), blocked: z.array(Address) });
export type Friends = z.infer<typeof Friends>;

export const Signature = z.strictObject({ phrase: z.enum(GUEST_BOOK_PHRASES) });

export const GuestBook = z.object({
  entries: z.array(z.object({ id: z.int(), zoo: Address, phrase: z.enum(PHRASES), tick: z.int() })),
  signs_again_at: z.int().describe("The world tick from which you can sign it"),
});
export type GuestBook = z.infer<typeof GuestBook>;

const Happening = Genes.extend({ id: z.uuid(), tick: z.int() });

export const Headline = z.discriminatedUnion("type", [
  Happening.extend({ type: z.literal("sale"), zoo: Address.describe("The buyer"), price: z.int() }),
  Happening.extend({ type: z.literal("first_bred"), zoo: Address }),
  Happening.extend({ type: z.literal("auction"), price: z.int() }),
]);
export type Headline = z.infer<typeof Headline>;

export const Headlines = z.object({ headlines: z.array(Headline) });
export type Headlines = z.infer<typeof Headlines>;
