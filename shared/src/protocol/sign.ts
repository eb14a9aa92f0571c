import { z } from "zod";
import { SIGN_BOARDS } from "../catalog/decorations.ts";
import { SPECIES_IDS } from "../catalog/species.ts";
import { ColorId } from "../rules/animals/animal.ts";

/** How a zoo looks on the map. */
export const Sign = z.object({
  board: z.enum(SIGN_BOARDS),
  mascot: z.object({ species: z.enum(SPECIES_IDS), color_id: ColorId }).nullable(),
});
export type Sign = Readonly<z.infer<typeof Sign>>;

export const PLAIN_SIGN: Sign = { board: "plain", mascot: null };
