import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import type { Rgb } from "../../bitmap.ts";
import { rgbOf } from "../../ramp.ts";
import type { Sprite } from "../drawing/parts.ts";
import {
  fallenLeaves,
  flowers,
  glints,
  pebbles,
  specks,
  sprigs,
  sprouts,
  stalks,
  starfish,
  toadstools,
  tufts,
} from "./litter.ts";
import type { Field } from "./noise.ts";
import { pond } from "./pond.ts";
import { TEXTURES } from "./textures.ts";

export type TerrainKey = BiomeKey | "lawn" | "path" | "road" | "straw";

export interface Terrain {
  readonly texture: Field;
  /** One for each `Relief`, darkest first. */
  readonly colors: readonly Rgb[];
  readonly litter: readonly Sprite[];
  /** The share of quarter tiles that hold a piece of litter. */
  readonly clutter: number;
  readonly pond?: Sprite;
}

function colors(...hexes: readonly [string, string, string, string]): Rgb[] {
  return hexes.map((hex) => rgbOf(hex));
}

export const TERRAINS: Readonly<Record<TerrainKey, Terrain>> = {
  lawn: {
    texture: TEXTURES.grass,
    colors: colors("#62a54e", "#7cbc59", "#84c35e", "#8dca64"),
    litter: [...tufts("#67aa50"), ...tufts("#6fb254"), ...tufts("#a2d672"), ...flowers("#fffaf0", "#fbe27a")],
    clutter: 0.36,
  },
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
  },
  desert: {
    texture: TEXTURES.dunes,
    colors: colors("#dc9455", "#e9a763", "#f2b772", "#f9ca8a"),
    litter: [...specks("#d9924f"), ...specks("#fddca6"), ...pebbles("#d9a070")],
    clutter: 0.16,
  },
  savanna: {
    texture: TEXTURES.grass,
    colors: colors("#bb913c", "#dab150", "#e4bf5b", "#edcd6c"),
    litter: [...tufts("#b88f38"), ...tufts("#a89e42"), ...tufts("#f8e294"), ...pebbles("#c79d68")],
    clutter: 0.5,
  },
  steppe: {
    texture: TEXTURES.windswept,
    colors: colors("#9fa04c", "#c0c368", "#cdcd74", "#dbd886"),
    litter: [...tufts("#9ba24e"), ...tufts("#f0edb4"), ...pebbles("#b5b09a"), ...flowers("#f6e04a")],
    clutter: 0.4,
  },
  meadow: {
    texture: TEXTURES.grass,
    colors: colors("#76ae43", "#9ccd56", "#a9d660", "#b7de6e"),
    litter: [...tufts("#7fb847"), ...flowers("#fffaf0", "#f78fb8", "#f8c63c", "#8fb4ff", "#ef6558")],
    clutter: 0.85,
  },
  forest: {
    texture: TEXTURES.grass,
    colors: colors("#3d7a3e", "#55964a", "#60a150", "#6dab56"),
    litter: [...tufts("#42823f"), ...fallenLeaves("#c9944a"), ...fallenLeaves("#96703f"), ...toadstools("#e05a4a")],
    clutter: 0.48,
  },
  jungle: {
    texture: TEXTURES.earth,
    colors: colors("#25694c", "#37845e", "#409066", "#4b9c6b"),
    litter: [...sprouts("#2a7050"), ...sprouts("#68b874"), ...tufts("#2a7050"), ...flowers("#ff7a8a")],
    clutter: 0.55,
  },
  marsh: {
    texture: TEXTURES.windswept,
    colors: colors("#44796a", "#5c987f", "#67a489", "#75af8f"),
    litter: [...tufts("#437c66"), ...tufts("#9cc78c"), ...specks("#8ed0c4")],
    clutter: 0.5,
    pond: pond({ shore: "#55866f", shallows: "#5dbcae", depths: "#45a9a2", radius: 58, lilies: true }),
  },
  lagoon: {
    texture: TEXTURES.ripples,
    colors: colors("#b4d6bc", "#d0e6c8", "#e4eecf", "#f2f5dc"),
    litter: [...specks("#a9d2bc"), ...starfish("#f79478"), ...pebbles("#f7d5cd")],
    clutter: 0.2,
    pond: pond({ shore: "#bfe4cc", shallows: "#8ceae0", depths: "#5cd8dc", radius: 80 }),
  },
  coast: {
    texture: TEXTURES.shingle,
    colors: colors("#8ba5ba", "#a3bdce", "#b0c8d6", "#c0d4de"),
    litter: [...pebbles("#8fa3b8"), ...pebbles("#e2e6e6"), ...stalks("#6a9484"), ...starfish("#f08a5c")],
    clutter: 0.3,
    pond: pond({ shore: "#90aabf", shallows: "#86cdf4", depths: "#5fb2ee", radius: 62 }),
  },
  ice_floe: {
    texture: TEXTURES.floes,
    colors: colors("#88b2e8", "#bcdaf7", "#cfe6fb", "#f2f9ff"),
    litter: [...glints("#ffffff"), ...stalks("#e8f4ff"), ...specks("#a8caf0")],
    clutter: 0.25,
    pond: pond({ shore: "#f4faff", shallows: "#6fa8ee", depths: "#528de4", radius: 43 }),
  },
  taiga: {
    texture: TEXTURES.earth,
    colors: colors("#a3a6d8", "#cfd2f0", "#e0e2f7", "#f1f2fd"),
    litter: [...tufts("#7d8fac"), ...specks("#b3b5e2"), ...glints("#ffffff"), ...pebbles("#8d88b8")],
    clutter: 0.28,
  },
  mountain: {
    texture: TEXTURES.slabs,
    colors: colors("#877ea6", "#a098bc", "#aba3c6", "#bdb6d4"),
    litter: [...pebbles("#968fb0"), ...pebbles("#cdc8dc"), ...tufts("#7d9a80"), ...flowers("#fffaf0")],
    clutter: 0.28,
  },
  moor: {
    texture: TEXTURES.grass,
    colors: colors("#6c5078", "#858479", "#97799c", "#a681aa"),
    litter: [...sprigs("#d88ad8"), ...sprigs("#bc62c0"), ...sprigs("#e6aee2"), ...tufts("#7f9068")],
    clutter: 0.85,
  },
  salt_lake: {
    texture: TEXTURES.saltPan,
    colors: colors("#e29ab2", "#f0b6c8", "#f6c6d4", "#ffedf0"),
    litter: [...glints("#ffffff"), ...specks("#e6a0b8")],
    clutter: 0.18,
    pond: pond({ shore: "#fff3f4", shallows: "#f8a4c2", depths: "#f18bb2", radius: 47 }),
  },
};
