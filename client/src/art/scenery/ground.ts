import type { Season } from "@builazoo/shared/rules/time";

// The ground's measures and colours. They are kept apart from what draws it, which only the worker loads.

export const TILE = 32;
/** Tiles of grass drawn all round the plot. */
export const GROUND_MARGIN = 4;

/** The flat colour that the ground's outer edge fades into. */
export const SURROUNDINGS: Readonly<Record<Season, string>> = {
  spring: "#69b058",
  summer: "#4c9a48",
  autumn: "#879c46",
  winter: "#dde8f2",
};
