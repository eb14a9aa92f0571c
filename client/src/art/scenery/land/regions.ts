import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import type { Rgb } from "../../bitmap.ts";
import { rgbOf } from "../../ramp.ts";
import {
  acacia,
  boulder,
  cactus,
  dune,
  floe,
  flowers,
  hill,
  kind,
  mesa,
  palm,
  peak,
  pine,
  reeds,
  shrub,
  snowyPine,
  tree,
  tuft,
} from "../countryside/nature.ts";
import {
  CABIN,
  DOLMEN,
  IGLOO,
  LIGHTHOUSE,
  PYRAMID,
  RUIN,
  SAILBOAT,
  STILT_HUT,
  TEMPLE,
  TENT,
  WINDMILL,
  YURT,
} from "../countryside/sights.ts";
import type { Sprite } from "../drawing/parts.ts";

/** How a biome looks on the world map. */
export interface RegionStyle {
  readonly ground: Rgb;
  readonly water: Rgb;
  /** About 0.2 for a rare pond, and 0.6 for as much water as land. */
  readonly wetness: number;
  /** Whether its cities have fields. */
  readonly isFarmed: boolean;
  /** What stands close together: over how much of the region, and how thickly, both from 0 to 1. */
  readonly thicket: { readonly of: readonly Sprite[]; readonly extent: number; readonly density: number };
  readonly lone: readonly Sprite[];
  readonly afloat: readonly Sprite[];
  readonly sight: Sprite;
}

const TEMPERATE = { water: rgbOf("#7cc0d8"), wetness: 0.18, isFarmed: true, afloat: [SAILBOAT] };
const ARID = { ...TEMPERATE, wetness: 0.04, isFarmed: false };

export const REGIONS: Readonly<Record<BiomeKey, RegionStyle>> = {
  outback: {
    ...ARID,
    ground: rgbOf("#dca678"),
    thicket: { of: kind(mesa, "#d48a62"), extent: 0.42, density: 0.16 },
    lone: [...kind(shrub, "#a9a662"), ...kind(boulder, "#cf9068"), ...kind(tuft, "#b07e52")],
    sight: TENT,
  },
  desert: {
    ...ARID,
    ground: rgbOf("#ecd098"),
    thicket: { of: kind(dune, "#ebc888"), extent: 0.52, density: 0.17 },
    lone: [...kind(cactus, "#88b070"), ...kind(tuft, "#cfae72")],
    sight: PYRAMID,
  },
  savanna: {
    ...ARID,
    ground: rgbOf("#dcc778"),
    isFarmed: true,
    thicket: { of: [...kind(acacia, "#93ab52"), ...kind(tuft, "#b89e4c")], extent: 0.5, density: 0.34 },
    lone: [...kind(tuft, "#b89e4c"), ...kind(acacia, "#a3b056")],
    sight: TENT,
  },
  steppe: {
    ...TEMPERATE,
    ground: rgbOf("#c6cb86"),
    thicket: { of: kind(hill, "#c2c87c"), extent: 0.44, density: 0.15 },
    lone: [...kind(tuft, "#9ca560"), ...kind(flowers, "#f6eeb8")],
    sight: YURT,
  },
  meadow: {
    ...TEMPERATE,
    ground: rgbOf("#a8ce78"),
    thicket: { of: kind(tree, "#82bb5a"), extent: 0.38, density: 0.5 },
    lone: [...kind(flowers, "#fdf6e0"), ...kind(flowers, "#f4d35e"), ...kind(tuft, "#80ad58")],
    sight: WINDMILL,
  },
  forest: {
    ...TEMPERATE,
    ground: rgbOf("#8aba70"),
    thicket: {
      of: [...kind(tree, "#5fa557"), ...kind(tree, "#78b055"), ...kind(pine, "#4c9260")],
      extent: 0.57,
      density: 0.8,
    },
    lone: [...kind(tree, "#c9a84e"), ...kind(shrub, "#6aa85a")],
    sight: RUIN,
  },
  jungle: {
    ...TEMPERATE,
    ground: rgbOf("#6fae7c"),
    water: rgbOf("#6cc0c4"),
    thicket: {
      of: [...kind(tree, "#3f9468"), ...kind(tree, "#4ca26a"), ...kind(palm, "#72bd68")],
      extent: 0.6,
      density: 0.85,
    },
    lone: [...kind(shrub, "#4c9c68"), ...kind(flowers, "#f08c78")],
    sight: TEMPLE,
  },
  marsh: {
    ground: rgbOf("#90b48a"),
    water: rgbOf("#74b4b4"),
    wetness: 0.5,
    isFarmed: false,
    thicket: { of: kind(reeds, "#58865c"), extent: 0.54, density: 0.5 },
    lone: kind(tree, "#78a070"),
    afloat: kind(flowers, "#a8d48c"),
    sight: STILT_HUT,
  },
  lagoon: {
    ...TEMPERATE,
    ground: rgbOf("#cfdf9f"),
    water: rgbOf("#72d2d0"),
    wetness: 0.66,
    thicket: { of: kind(palm, "#62b46c"), extent: 0.52, density: 0.36 },
    lone: kind(shrub, "#7cbe72"),
    sight: STILT_HUT,
  },
  coast: {
    ...TEMPERATE,
    ground: rgbOf("#b4cca0"),
    water: rgbOf("#78b6dc"),
    wetness: 0.7,
    thicket: { of: [...kind(boulder, "#b4b8bc"), ...kind(tuft, "#84a47c")], extent: 0.46, density: 0.3 },
    lone: kind(acacia, "#6ca070"),
    sight: LIGHTHOUSE,
  },
  ice_floe: {
    ground: rgbOf("#e4eef2"),
    water: rgbOf("#8cbce0"),
    wetness: 0.54,
    isFarmed: false,
    thicket: { of: kind(mesa, "#d6e8f8"), extent: 0.4, density: 0.14 },
    lone: kind(boulder, "#dcecf8"),
    afloat: kind(floe, "#e6f2fb"),
    sight: IGLOO,
  },
  taiga: {
    ...TEMPERATE,
    ground: rgbOf("#bcd2cc"),
    isFarmed: false,
    thicket: { of: [...kind(snowyPine, "#548a84"), ...kind(pine, "#5c9088")], extent: 0.55, density: 0.66 },
    lone: kind(snowyPine, "#64968e"),
    sight: CABIN,
  },
  mountain: {
    ...ARID,
    ground: rgbOf("#b6bfad"),
    thicket: { of: kind(peak, "#a9a8b8"), extent: 0.62, density: 0.3 },
    lone: [...kind(pine, "#62907a"), ...kind(boulder, "#b2b0bc")],
    sight: CABIN,
  },
  moor: {
    ...TEMPERATE,
    ground: rgbOf("#c2b5bd"),
    thicket: {
      of: [...kind(shrub, "#b488b6"), ...kind(flowers, "#a878ae"), ...kind(flowers, "#c9a0c8")],
      extent: 0.55,
      density: 0.62,
    },
    lone: [...kind(boulder, "#b8b4b4"), ...kind(tuft, "#87886a")],
    sight: DOLMEN,
  },
  salt_lake: {
    ground: rgbOf("#efe0d0"),
    water: rgbOf("#e6bcc4"),
    wetness: 0.56,
    isFarmed: false,
    thicket: { of: kind(dune, "#f6ece6"), extent: 0.42, density: 0.14 },
    lone: [...kind(boulder, "#f8f0ec"), ...kind(tuft, "#cca898")],
    afloat: kind(floe, "#faf0ea"),
    sight: TENT,
  },
};
