import { PHRASES } from "@builazoo/shared/catalog/phrases";
import { Subject } from "@builazoo/shared/protocol/events";
import { z } from "zod";
import { collectGrant, takeImposedName, withdrawNames } from "../../sim/market/inputs.ts";
import { Count, type LetterType, letterType } from "./letter.ts";

// The letters that belong to no kind of deal.

export const COINS_GRANTED = letterType("coins_granted", z.object({ proceeds: Count }), (zoo, { proceeds }) => [
  collectGrant(zoo, proceeds),
]);

export const ZOO_RENAMED = letterType("zoo_renamed", z.object({ name: z.string() }), (zoo, { name }) => [
  takeImposedName(zoo, name),
]);

export const GUEST_BOOK_SIGNED = letterType(
  "guest_book_signed",
  z.object({ zoo_id: z.uuid(), phrase: z.enum(PHRASES) }),
  (_zoo, fields) => [{ type: "guest_book_signed", ...fields }],
);

export const NAMES_WITHDRAWN = letterType(
  "names_withdrawn",
  z.object({ names: z.array(Subject.pick({ animal_id: true, name: true })) }),
  (zoo, { names }) => withdrawNames(zoo, names),
);

export const GENERAL_LETTERS: readonly LetterType[] = [COINS_GRANTED, ZOO_RENAMED, GUEST_BOOK_SIGNED, NAMES_WITHDRAWN];
