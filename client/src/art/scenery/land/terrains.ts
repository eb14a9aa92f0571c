import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import type { Season } from "@builazoo/shared/rules/time";
import type { Rgb } from "../../bitmap.ts";
import { rgbOf } from "../../ramp.ts";
import type { Sprite } from "../drawing/parts.ts";
import {
  fallenLeaves,
  flowers,
  glints,
  leafFalls,
  pebbles,
  posies,
  puddles,
  specks,
  sprigs,
  sprouts,
  stalks,
  starfish,
  stones,
  toadstools,
  tracks,
  tufts,
  tussocks,
} from "./litter.ts";
import type { Field } from "./noise.ts";
import { TEXTURES } from "./textures.ts";

export type TerrainKey = BiomeKey | "lawn" | "path" | "road" | "straw";

export interface Terrain {
  readonly texture: Field;
  /** One for each `Relief`, darkest first. */
  readonly colors: readonly Rgb[];
  readonly litter: readonly Sprite[];
  /** The share of quarter tiles that hold a piece of litter. */
  readonly clutter: number;
  /** What gathers in patches, in place of litter. */
  readonly drifts?: readonly Sprite[];
}

function colors(...hexes: readonly [string, string, string, string]): Rgb[] {
  return hexes.map((hex) => rgbOf(hex));
}

export type Terrains = Readonly<Record<TerrainKey, Terrain>>;

const LAWNS: Readonly<Record<Season, Terrain>> = {
  spring: {
    texture: TEXTURES.grass,
    colors: colors("#62a952", "#7bc160", "#84c966", "#8fd16e"),
    litter: [
      ...tufts("#67b055"),
      ...tufts("#a8de7c"),
      ...flowers("#fffaf0", "#fbe27a", "#ffc2d8"),
      ...specks("#ffd9e6"),
    ],
    clutter: 0.5,
    drifts: [...posies("#5fb257", "#fffaf0", "#ffb0cc", "#ffd84a"), ...flowers("#fffaf0", "#ffb0cc", "#b9a4ff")],
  },
  summer: {
    texture: TEXTURES.grass,
    colors: colors("#489543", "#5eb04b", "#68b951", "#74c257"),
    litter: [...tufts("#4c9e44"), ...tufts("#54a648"), ...tufts("#93d266"), ...flowers("#fbe27a")],
    clutter: 0.45,
    drifts: [...tussocks("#58ad48"), ...posies("#489c47", "#f4564c", "#ffd23c"), ...flowers("#f4564c")],
  },
  autumn: {
    texture: TEXTURES.grass,
    colors: colors("#7c9040", "#93ac4e", "#9eb454", "#adb95a"),
    litter: [...tufts("#89953e"), ...fallenLeaves("#e0792f"), ...fallenLeaves("#c9502f"), ...fallenLeaves("#f2c544")],
    clutter: 0.65,
    drifts: [...leafFalls("#e88432", "#d2552f", "#f0bb3c", "#e06e30", "#bd7038"), ...toadstools("#e05a4a")],
  },
  winter: {
    texture: TEXTURES.earth,
    colors: colors("#bccfe2", "#e4eef6", "#f0f6fa", "#fbfdfe"),
    litter: [...specks("#d0dfee"), ...stalks("#d8e5f1"), ...tufts("#a9c2b4"), ...tracks("#c3d4e8")],
    clutter: 0.24,
  },
};

/** A biome's colour is a rule of the game, so no season changes it. */
const YEAR_ROUND: Omit<Terrains, "lawn"> = {
  path: {
    texture: TEXTURES.paving,
    colors: colors("#cdb08a", "#dfc59d", "#e6cfa8", "#eedab6"),
    litter: tufts("#9db866"),
    clutter: 0.04,
  },
  road: {
    texture: TEXTURES.gravel,
    colors: colors("#c9c1b6", "#77727f", "#7d7885", "#847f8b"),
    litter: specks("#6c6775"),
    clutter: 0.2,
  },
  straw: {
    texture: TEXTURES.straw,
    colors: colors("#bd9549", "#e0c070", "#e8cb7c", "#eed58a"),
    litter: [...stalks("#c9a050"), ...stalks("#fbecb4")],
    clutter: 0.95,
  },
  outback: {
    texture: TEXTURES.parched,
    colors: colors("#b0553f", "#c9684a", "#d27351", "#dd835c"),
    litter: [...pebbles("#b5604c"), ...specks("#a9503c"), ...tufts("#dcbb78")],
    clutter: 0.3,
    drifts: [...tussocks("#d9b268"), ...stones("#bd6650")],
  },
  desert: {
    texture: TEXTURES.dunes,
    colors: colors("#dc9455", "#e9a763", "#f2b772", "#f9ca8a"),
    litter: [...specks("#d9924f"), ...specks("#fddca6"), ...pebbles("#d9a070")],
    clutter: 0.16,
    drifts: [...stones("#dfa46e"), ...specks("#d9924f"), ...tracks("#d9924f")],
  },
  savanna: {
    texture: TEXTURES.grass,
    colors: colors("#bb913c", "#dab150", "#e4bf5b", "#edcd6c"),
    litter: [...tufts("#b88f38"), ...tufts("#a89e42"), ...tufts("#f8e294"), ...pebbles("#c79d68")],
    clutter: 0.5,
    drifts: [...tussocks("#d6b048"), ...tussocks("#bdae48")],
  },
  steppe: {
    texture: TEXTURES.windswept,
    colors: colors("#9fa04c", "#c0c368", "#cdcd74", "#dbd886"),
    litter: [...tufts("#9ba24e"), ...tufts("#f0edb4"), ...pebbles("#b5b09a"), ...flowers("#f6e04a")],
    clutter: 0.4,
    drifts: [...tussocks("#dcd88c"), ...posies("#a9b058", "#f6e04a")],
  },
  meadow: {
    texture: TEXTURES.grass,
    colors: colors("#76ae43", "#9ccd56", "#a9d660", "#b7de6e"),
    litter: [...tufts("#7fb847"), ...flowers("#fffaf0", "#f78fb8", "#f8c63c", "#8fb4ff", "#ef6558")],
    clutter: 0.85,
    drifts: posies("#80bd4a", "#fffaf0", "#f78fb8", "#8fb4ff", "#ef6558"),
  },
  forest: {
    texture: TEXTURES.grass,
    colors: colors("#376f3a", "#4c8a45", "#56954a", "#639f50"),
    litter: [...tufts("#42823f"), ...fallenLeaves("#c9944a"), ...fallenLeaves("#96703f"), ...toadstools("#e05a4a")],
    clutter: 0.48,
    drifts: [...tussocks("#468a45"), ...leafFalls("#a58445"), ...toadstools("#e05a4a")],
  },
  jungle: {
    texture: TEXTURES.earth,
    colors: colors("#25694c", "#37845e", "#409066", "#4b9c6b"),
    litter: [...sprouts("#2a7050"), ...sprouts("#68b874"), ...tufts("#2a7050"), ...flowers("#ff7a8a")],
    clutter: 0.55,
    drifts: [...tussocks("#3fa065"), ...posies("#2f8558", "#ff7a8a", "#ffa63c")],
  },
  marsh: {
    texture: TEXTURES.windswept,
    colors: colors("#44796a", "#5c987f", "#67a489", "#75af8f"),
    litter: [...tufts("#437c66"), ...tufts("#9cc78c"), ...specks("#8ed0c4")],
    clutter: 0.5,
    drifts: [...tussocks("#6fae78"), ...puddles("#5dbcae")],
  },
  lagoon: {
    texture: TEXTURES.ripples,
    colors: colors("#a4d6bc", "#c4e6c8", "#daeecb", "#edf5d8"),
    litter: [...specks("#a9d2bc"), ...starfish("#f79478"), ...pebbles("#f7d5cd")],
    clutter: 0.2,
    drifts: [...starfish("#f79478"), ...puddles("#8ceae0"), ...pebbles("#f7d5cd")],
  },
  coast: {
    texture: TEXTURES.shingle,
    colors: colors("#8ba5ba", "#a3bdce", "#b0c8d6", "#c0d4de"),
    litter: [...pebbles("#8fa3b8"), ...pebbles("#e2e6e6"), ...stalks("#6a9484"), ...starfish("#f08a5c")],
    clutter: 0.3,
    drifts: [...stones("#9fb2c6"), ...puddles("#86cdf4"), ...pebbles("#e2e6e6")],
  },
  ice_floe: {
    texture: TEXTURES.floes,
    colors: colors("#7cabe8", "#aad2f8", "#bcdefc", "#ecf7ff"),
    litter: [...glints("#ffffff"), ...stalks("#e8f4ff"), ...specks("#a8caf0")],
    clutter: 0.25,
    drifts: [...stones("#e4f1ff"), ...glints("#ffffff"), ...tracks("#9cc2ee")],
  },
  taiga: {
    texture: TEXTURES.earth,
    colors: colors("#9294d2", "#bcbeec", "#cbccf3", "#dedffa"),
    litter: [...tufts("#7d8fac"), ...specks("#b3b5e2"), ...glints("#ffffff"), ...pebbles("#8d88b8")],
    clutter: 0.28,
    drifts: [...tussocks("#7f9cb4"), ...stones("#e6e6fb"), ...tracks("#9d9fd8")],
  },
  mountain: {
    texture: TEXTURES.slabs,
    colors: colors("#877ea6", "#a098bc", "#aba3c6", "#bdb6d4"),
    litter: [...pebbles("#968fb0"), ...pebbles("#cdc8dc"), ...tufts("#7d9a80"), ...flowers("#fffaf0")],
    clutter: 0.28,
    drifts: [...stones("#a8a1c2"), ...posies("#7d9a80", "#fffaf0")],
  },
  moor: {
    texture: TEXTURES.grass,
    colors: colors("#6c5078", "#858479", "#97799c", "#a681aa"),
    litter: [...sprigs("#d88ad8"), ...sprigs("#bc62c0"), ...sprigs("#e6aee2"), ...tufts("#7f9068")],
    clutter: 0.85,
    drifts: [...posies("#9a62a4", "#e6aee2", "#d88ad8"), ...tussocks("#b574bc")],
  },
  salt_lake: {
    texture: TEXTURES.saltPan,
    colors: colors("#e29ab2", "#f0b6c8", "#f6c6d4", "#ffedf0"),
    litter: [...glints("#ffffff"), ...specks("#e6a0b8")],
    clutter: 0.18,
    drifts: [...stones("#fde6ec"), ...glints("#ffffff"), ...puddles("#f8a4c2")],
  },
};

export function terrainsIn(season: Season): Terrains {
  return { ...YEAR_ROUND, lawn: LAWNS[season] };
}
