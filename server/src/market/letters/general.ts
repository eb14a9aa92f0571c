import { Subject } from "@builazoo/shared/protocol/events";
import { z } from "zod";
import { collectGrant, withdrawNames } from "../../sim/market/inputs.ts";
import { Count, letterType } from "./letter.ts";

// The letters that belong to no kind of deal.

export const COINS_GRANTED = letterType("coins_granted", z.object({ proceeds: Count }), (zoo, { proceeds }) => [
  collectGrant(zoo, proceeds),
]);

export const ZOO_RENAMED = letterType("zoo_renamed", z.object({ name: z.string() }), (_zoo, { name }) => [
  { type: "zoo_renamed", name },
]);

export const NAMES_WITHDRAWN = letterType(
  "names_withdrawn",
  z.object({ names: z.array(Subject.pick({ animal_id: true, name: true })) }),
  (zoo, { names }) => withdrawNames(zoo, names),
);
