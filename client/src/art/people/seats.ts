import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import type { Point } from "./stances.ts";

/** Where each sitter's hips rest, in pixels from the decoration's anchor. */
// biome-ignore format: one row for each seat
export const SEATS: Readonly<Partial<Record<DecorationKind, readonly Point[]>>> = {
  log_seat: [[-7, -9], [7, -9]],
  wooden_bench: [[-7, -7], [7, -7]],
  picnic_table: [[-7, -5], [7, -5]],
  stone_bench: [[-7, -8], [7, -8]],
  iron_bench: [[-7, -7], [7, -7]],
  parasol: [[-10, -7], [10, -7]],
  garden_swing: [[-7, -12], [7, -12]],
};
