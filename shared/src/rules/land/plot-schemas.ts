import { z } from "zod";
import { BUILDING_KINDS } from "../../catalog/buildings.ts";
import { DECORATION_KINDS } from "../../catalog/decorations.ts";
import { ColorId } from "../animals/animal.ts";
import { Cover } from "./plot.ts";

// Apart from plot.ts, which the page's drawing worker imports: it would otherwise download zod a second time.

export const Tile = z.object({ x: z.int(), y: z.int() });
export type Tile = z.infer<typeof Tile>;

export const Thermostat = Tile.extend({ kind: z.enum(["heater", "cooler"]), level: z.int().min(-3).max(3) });
export type Thermostat = z.infer<typeof Thermostat>;

/** A decoration, by its top left tile. */
export const Placed = Tile.extend({ kind: z.enum(DECORATION_KINDS) });
export type Placed = z.infer<typeof Placed>;

/** The number and the name of the pen that encloses this tile. */
export const PenPlate = Tile.extend({ number: z.int().positive(), name: z.string().nullable() });
export type PenPlate = z.infer<typeof PenPlate>;

/** A zoo's land. It is replaced whole and never changed in place, so what is derived from it can be cached. */
export const Plot = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  /** Row by row, one for each tile. */
  biomes: z.array(ColorId),
  covers: z.array(z.enum(Cover)),
  /** An index into `FENCE_STYLES` on a fence, and into `PATH_STYLES` on a path. */
  styles: z.array(z.int().nonnegative()),
  feeders: z.array(Tile),
  thermostats: z.array(Thermostat),
  /** Placed by their top left tile. */
  buildings: z.array(Tile.extend({ kind: z.enum(BUILDING_KINDS) })),
  decorations: z.array(Placed),
  plates: z.array(PenPlate),
});
export type Plot = Readonly<z.infer<typeof Plot>>;
