import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import { type Ramp, rampOf } from "../../ramp.ts";
import { DARK_LEAF, GOLD, LEAF, PINK, RED, SNOW, STONE, YOUNG_LEAF } from "../drawing/palette.ts";
import { type Part, type Sprite, sprite } from "../drawing/parts.ts";
import { type Terrain, terrainsIn } from "../land/terrains.ts";
import { NATIVES } from "../objects/flora.ts";
import { sunflowers } from "../objects/ornaments.ts";
import { bush, reeds, rosette } from "../objects/plants.ts";
import { boulders, crag, crystals, standingStone } from "../objects/rocks.ts";
import { acacia, broadleaf, conifer, deadTree, paleTree, palm, willow } from "../objects/trees.ts";

/** How a biome looks in the wild. */
export interface WildStyle {
  readonly rock: Ramp;
  readonly water: Ramp;
  /** What lies round the water, and in patches. */
  readonly oasis: Terrain;
  /** What stands round the meadow, and how thickly, from 0 to 1. */
  readonly woods: readonly Sprite[];
  readonly density: number;
  readonly waterside: readonly Sprite[];
  /** In place of the two low natives of its pens. */
  readonly undergrowth?: readonly Sprite[];
  readonly hasLilies?: true;
}

export const TERRAINS = terrainsIn("summer");
const SNOWFIELD = terrainsIn("winter").lawn;
const FRESH_WATER = rampOf("#58b4e6");
const [REEDS, PALM, ACACIA, WILLOW] = [sprite(reeds), sprite(() => palm(LEAF)), sprite(acacia), sprite(willow)];
const [FIR, BIRCH] = [sprite(() => conifer(DARK_LEAF, 4)), sprite(() => paleTree(YOUNG_LEAF))];
const OAK = sprite(() => broadleaf(LEAF));

/** Its own two tall natives, and these. */
function woodsOf(biome: BiomeKey, ...others: readonly (() => Part[])[]): Sprite[] {
  return [NATIVES[biome][0], NATIVES[biome][1], ...others.map(sprite)];
}

export const WILD_STYLES: Readonly<Record<BiomeKey, WildStyle>> = {
  outback: {
    rock: rampOf("#c2603f"),
    water: rampOf("#4cb4c0"),
    oasis: TERRAINS.savanna,
    woods: woodsOf(
      "outback",
      () => paleTree(rampOf("#9ab06a")),
      () => crag(rampOf("#c86c4a")),
      () => bush(rampOf("#9aa85c")),
    ),
    density: 0.5,
    waterside: [REEDS, NATIVES.outback[1], NATIVES.outback[3]],
  },
  desert: {
    rock: rampOf("#d88c54"),
    water: rampOf("#40c0cc"),
    oasis: TERRAINS.meadow,
    woods: woodsOf("desert", () => crag(rampOf("#d9945e"))),
    density: 0.26,
    waterside: [PALM, REEDS, sprite(() => palm(YOUNG_LEAF))],
  },
  savanna: {
    rock: rampOf("#b98a62"),
    water: FRESH_WATER,
    oasis: TERRAINS.meadow,
    woods: [...woodsOf("savanna"), ACACIA, ACACIA, NATIVES.savanna[3]],
    density: 0.5,
    waterside: [REEDS, REEDS, NATIVES.savanna[3]],
  },
  steppe: {
    rock: rampOf("#b3a88e"),
    water: FRESH_WATER,
    oasis: TERRAINS.meadow,
    woods: woodsOf(
      "steppe",
      () => paleTree(rampOf("#d8c450")),
      () => paleTree(rampOf("#a8bc58")),
      () => bush(rampOf("#9cab6a")),
    ),
    density: 0.48,
    waterside: [REEDS, NATIVES.steppe[0]],
  },
  meadow: {
    rock: rampOf("#c0b49c"),
    water: FRESH_WATER,
    oasis: TERRAINS.lawn,
    woods: [...woodsOf("meadow", () => broadleaf(PINK), sunflowers), OAK, OAK, BIRCH],
    density: 0.74,
    waterside: [REEDS, REEDS, WILLOW],
    hasLilies: true,
  },
  forest: {
    rock: rampOf("#948f94"),
    water: rampOf("#4aa4cc"),
    oasis: TERRAINS.lawn,
    woods: [...woodsOf("forest", () => broadleaf(rampOf("#d8a23e"))), OAK, FIR, BIRCH, NATIVES.forest[1]],
    density: 0.96,
    waterside: [REEDS, NATIVES.forest[3]],
    undergrowth: [...NATIVES.forest.slice(2), NATIVES.forest[3], sprite(() => bush(LEAF, RED))],
    hasLilies: true,
  },
  jungle: {
    rock: rampOf("#7c8c80"),
    water: rampOf("#3cc0b8"),
    oasis: TERRAINS.forest,
    woods: woodsOf(
      "jungle",
      () => broadleaf(DARK_LEAF, PINK),
      () => broadleaf(rampOf("#3fa85a")),
      () => palm(YOUNG_LEAF),
    ),
    density: 1,
    waterside: [NATIVES.jungle[2], NATIVES.jungle[3], PALM],
    hasLilies: true,
  },
  marsh: {
    rock: rampOf("#849088"),
    water: rampOf("#4cb0a8"),
    oasis: TERRAINS.forest,
    woods: [...woodsOf("marsh", () => deadTree(rampOf("#8c8070"))), WILLOW],
    density: 0.76,
    waterside: [REEDS],
    hasLilies: true,
  },
  lagoon: {
    rock: rampOf("#d0bc9c"),
    water: rampOf("#48d0d8"),
    oasis: TERRAINS.meadow,
    woods: [...woodsOf("lagoon"), PALM, PALM],
    density: 0.68,
    waterside: [NATIVES.lagoon[2], NATIVES.lagoon[3], PALM],
  },
  coast: {
    rock: rampOf("#c4ccd4"),
    water: rampOf("#4ca4e4"),
    oasis: TERRAINS.marsh,
    woods: woodsOf(
      "coast",
      () => conifer(rampOf("#4c8c74"), 3),
      () => conifer(rampOf("#4c8c74"), 4),
      () => bush(rampOf("#7fa890"), GOLD),
    ),
    density: 0.52,
    waterside: [NATIVES.coast[0], NATIVES.coast[1]],
    undergrowth: [NATIVES.coast[0], NATIVES.coast[3], sprite(() => boulders(rampOf("#8798ae")))],
  },
  ice_floe: {
    rock: rampOf("#9ccaf4"),
    water: rampOf("#4c88e0"),
    oasis: SNOWFIELD,
    woods: woodsOf(
      "ice_floe",
      () => crag(rampOf("#c4e0fa"), SNOW),
      () => crystals(rampOf("#c4e4fc"), 46),
    ),
    density: 0.4,
    waterside: [NATIVES.ice_floe[2], NATIVES.ice_floe[3]],
  },
  taiga: {
    rock: rampOf("#8582b0"),
    water: rampOf("#5c94dc"),
    oasis: SNOWFIELD,
    woods: woodsOf("taiga", () => conifer(rampOf("#3f8078"), 5, true)),
    density: 0.92,
    waterside: [NATIVES.taiga[2], NATIVES.taiga[3]],
  },
  mountain: {
    rock: rampOf("#8e86ac"),
    water: rampOf("#54b8dc"),
    oasis: TERRAINS.marsh,
    woods: [...woodsOf("mountain"), FIR],
    density: 0.66,
    waterside: [NATIVES.mountain[2], NATIVES.mountain[3]],
  },
  moor: {
    rock: rampOf("#98929c"),
    water: rampOf("#5c90c4"),
    oasis: TERRAINS.marsh,
    woods: [
      ...woodsOf(
        "moor",
        () => crag(STONE),
        () => paleTree(rampOf("#c8a850")),
      ),
      NATIVES.moor[2],
      BIRCH,
    ],
    density: 0.56,
    waterside: [REEDS, sprite(() => standingStone(STONE)), NATIVES.moor[3]],
  },
  salt_lake: {
    rock: rampOf("#e0b0b4"),
    water: rampOf("#f07ca8"),
    oasis: SNOWFIELD,
    woods: woodsOf(
      "salt_lake",
      () => crag(rampOf("#ecc4cc"), SNOW),
      () => rosette(rampOf("#dc6a86"), 20, 4),
    ),
    density: 0.32,
    waterside: [NATIVES.salt_lake[2], NATIVES.salt_lake[3]],
  },
};
