import { z } from "zod";

export const LONGEST_ZOO_NAME = 40;
export const LONGEST_ANIMAL_NAME = 20;
export const LONGEST_PEN_NAME = 24;
export const LONGEST_TAG = 16;

/** Control codes, broken pairs, line breaks and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** Those listed count as letters or symbols, but draw nothing: blank Braille, an object's place, and blank signs. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{S}\p{P}]/u;

function isVisible(name: string): boolean {
  return VISIBLE.test(withoutInvisibles(name));
}

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, "");
}

function nameOfAtMost(length: number): z.ZodString {
  return z
    .string()
    .normalize("NFC")
    .trim()
    .max(length)
    .refine(isVisible, "Needs at least one visible character")
    .refine((name) => !UNPRINTABLE.test(name), "Must not contain control characters");
}

export const ZooName = nameOfAtMost(LONGEST_ZOO_NAME);
export const AnimalName = nameOfAtMost(LONGEST_ANIMAL_NAME);
export const PenName = nameOfAtMost(LONGEST_PEN_NAME);
export const Tag = nameOfAtMost(LONGEST_TAG);

/** Room for a name and its code, however their accents were typed. */
export const LONGEST_SEARCH = 100;

/** What is pasted may hold invisible characters, which a search ignores. */
export const SearchText = z
  .string()
  .trim()
  .max(LONGEST_SEARCH)
  .refine(isVisible, "Needs at least one visible character");
