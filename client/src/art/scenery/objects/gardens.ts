import type { Season } from "@builazoo/shared/rules/time";
import { rampOf } from "../../ramp.ts";
import {
  BARK,
  BLUE,
  DARK_LEAF,
  GOLD,
  LEAF,
  ORANGE,
  PINK,
  RED,
  SNOW,
  STONE,
  VIOLET,
  WOOD,
  YOUNG_LEAF,
} from "../drawing/palette.ts";
import { type Part, type Sprite, sprite } from "../drawing/parts.ts";
import { weathered } from "../drawing/snow.ts";
import { pumpkins, snowman, sunflowers, tulips } from "./ornaments.ts";
import { bush, flowerBed, hollyBed } from "./plants.ts";
import { boulders, fallenLog } from "./rocks.ts";
import { bareTree, broadleaf, conifer, paleTree } from "./trees.ts";

/** What grows outside the pens. Repeats make a kind more common. */
export interface Garden {
  readonly woodland: readonly Sprite[];
  readonly orchard: readonly Sprite[];
  readonly undergrowth: readonly Sprite[];
  readonly flowerBeds: readonly Sprite[];
}

type Design = () => Part[];
type Plant = "oak" | "beech" | "apple" | "cherry" | "birch" | "shrub" | "rose" | "may" | "ornament";

/** Every season fills the same places, so a tree stays the same tree all year. */
function gardenOf(season: Season, plants: Readonly<Record<Plant, Design>>, beds: readonly Design[]): Garden {
  const isWinter = season === "winter";
  const grown = (design: Design): Sprite => sprite(() => weathered(design(), season));
  const [oak, beech, birch] = [grown(plants.oak), grown(plants.beech), grown(plants.birch)];
  const [apple, cherry, ornament] = [grown(plants.apple), grown(plants.cherry), grown(plants.ornament)];
  const [shrub, rose, may] = [grown(plants.shrub), grown(plants.rose), grown(plants.may)];
  const fir = grown(() => conifer(DARK_LEAF, 4, isWinter));
  const youngFir = grown(() => conifer(DARK_LEAF, 3, isWinter));
  const rocks = grown(() => boulders(STONE, isWinter ? SNOW : YOUNG_LEAF));
  return {
    woodland: [oak, oak, oak, beech, beech, cherry, fir, fir, youngFir, birch],
    orchard: [oak, apple, birch, cherry, cherry, youngFir],
    undergrowth: [shrub, ornament, rose, grown(fallenLog), may, may, rocks, rose, shrub, ornament],
    flowerBeds: beds.map(grown),
  };
}

export const GARDENS: Readonly<Record<Season, Garden>> = {
  spring: gardenOf(
    "spring",
    {
      oak: () => broadleaf(rampOf("#68b94c")),
      beech: () => broadleaf(rampOf("#4fa854")),
      apple: () => broadleaf(rampOf("#fbe6e4"), PINK),
      cherry: () => broadleaf(rampOf("#f7a9c4"), SNOW),
      birch: () => paleTree(rampOf("#aad554")),
      shrub: () => bush(LEAF, GOLD),
      rose: () => bush(rampOf("#ee8fb8"), SNOW),
      may: () => bush(YOUNG_LEAF, SNOW),
      ornament: tulips,
    },
    [() => flowerBed(GOLD, SNOW), () => flowerBed(PINK, SNOW), () => flowerBed(VIOLET, PINK)],
  ),
  summer: gardenOf(
    "summer",
    {
      oak: () => broadleaf(rampOf("#419c45")),
      beech: () => broadleaf(rampOf("#2f8a4c")),
      apple: () => broadleaf(rampOf("#5aab42"), RED),
      cherry: () => broadleaf(rampOf("#3f9a58"), ORANGE),
      birch: () => paleTree(rampOf("#7dba42")),
      shrub: () => bush(rampOf("#3d9648")),
      rose: () => bush(rampOf("#3d9648"), RED),
      may: () => bush(LEAF, BLUE),
      ornament: sunflowers,
    },
    [() => flowerBed(RED, GOLD), () => flowerBed(RED, SNOW), () => flowerBed(BLUE, VIOLET)],
  ),
  autumn: gardenOf(
    "autumn",
    {
      oak: () => broadleaf(rampOf("#e88a34")),
      beech: () => broadleaf(rampOf("#c96a38")),
      apple: () => broadleaf(rampOf("#d6b23e"), RED),
      cherry: () => broadleaf(rampOf("#d9483c")),
      birch: () => paleTree(rampOf("#f4c93e")),
      shrub: () => bush(rampOf("#c9803a")),
      rose: () => bush(rampOf("#cc4f40"), GOLD),
      may: () => bush(rampOf("#8a9c3e"), RED),
      ornament: pumpkins,
    },
    [() => flowerBed(ORANGE, GOLD), () => flowerBed(RED, ORANGE), () => flowerBed(VIOLET, GOLD)],
  ),
  winter: gardenOf(
    "winter",
    {
      oak: () => bareTree(BARK),
      beech: () => broadleaf(rampOf("#dfeaf8")),
      apple: () => bareTree(WOOD),
      cherry: () => bareTree(rampOf("#96564c")),
      birch: () => paleTree(rampOf("#e8f1fb")),
      shrub: () => bush(DARK_LEAF),
      rose: () => bush(DARK_LEAF, RED),
      may: () => bush(rampOf("#6f9c8c")),
      ornament: snowman,
    },
    [hollyBed],
  ),
};
