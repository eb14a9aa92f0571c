import { z } from "zod";

export const LONGEST_ZOO_NAME = 40;
export const LONGEST_ANIMAL_NAME = 20;

/** Control codes, broken pairs, line breaks and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{S}\p{P}]/u;

function nameOfAtMost(length: number): z.ZodString {
  return z
    .string()
    .normalize("NFC")
    .trim()
    .max(length)
    .regex(VISIBLE, "Needs at least one visible character")
    .refine((name) => !UNPRINTABLE.test(name), "Must not contain control characters");
}

export const ZooName = nameOfAtMost(LONGEST_ZOO_NAME);
export const AnimalName = nameOfAtMost(LONGEST_ANIMAL_NAME);
