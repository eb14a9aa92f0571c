import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import { rampOf } from "../../ramp.ts";
import { BLUE, DARK_LEAF, GOLD, LEAF, PINK, RED, SNOW, STONE, STRAW, VIOLET, YOUNG_LEAF } from "../drawing/palette.ts";
import { type Sprite, sprite } from "../drawing/parts.ts";
import { bush, coral, flowerBed, pricklyPear, reeds, rosette, saguaro } from "./plants.ts";
import { boulders, crag, crystals, fallenLog, standingStone, termiteMound } from "./rocks.ts";
import { acacia, bamboo, baobab, broadleaf, conifer, deadTree, paleTree, palm, willow } from "./trees.ts";

const OAK: Sprite = sprite(() => broadleaf(LEAF));
const DARK_OAK: Sprite = sprite(() => broadleaf(rampOf("#3d9450")));
const APPLE_TREE: Sprite = sprite(() => broadleaf(rampOf("#68b345"), RED));
const CHERRY_TREE: Sprite = sprite(() => broadleaf(rampOf("#f4a9c0")));
const BIRCH: Sprite = sprite(() => paleTree(rampOf("#9cc645")));
const FIR: Sprite = sprite(() => conifer(DARK_LEAF, 4));
const YOUNG_FIR: Sprite = sprite(() => conifer(DARK_LEAF, 3));
const SHRUB: Sprite = sprite(() => bush(LEAF));
const ROSE_BUSH: Sprite = sprite(() => bush(LEAF, PINK));
const MAY_BUSH: Sprite = sprite(() => bush(YOUNG_LEAF, SNOW));
const MOSSY_ROCKS: Sprite = sprite(() => boulders(STONE, YOUNG_LEAF));
const LOG: Sprite = sprite(fallenLog);
const REEDS: Sprite = sprite(reeds);

/** Repeats make a kind more common. */
export const WOODLAND: readonly Sprite[] = [OAK, OAK, OAK, DARK_OAK, DARK_OAK, DARK_OAK, FIR, FIR, YOUNG_FIR, BIRCH];
export const ORCHARD: readonly Sprite[] = [OAK, APPLE_TREE, BIRCH, CHERRY_TREE, YOUNG_FIR];
export const UNDERGROWTH: readonly Sprite[] = [
  SHRUB,
  SHRUB,
  ROSE_BUSH,
  LOG,
  MAY_BUSH,
  MAY_BUSH,
  MOSSY_ROCKS,
  ROSE_BUSH,
  SHRUB,
];
export const FLOWER_BEDS: readonly Sprite[] = [
  sprite(() => flowerBed(RED, GOLD)),
  sprite(() => flowerBed(PINK, SNOW)),
  sprite(() => flowerBed(VIOLET, BLUE)),
];

/** The third stands in front of the animals, so it is always low. */
export type Natives = readonly [backLeft: Sprite, backRight: Sprite, front: Sprite];

export const NATIVES: Readonly<Record<BiomeKey, Natives>> = {
  outback: [sprite(termiteMound), sprite(() => paleTree(rampOf("#7fa87c"))), sprite(() => boulders(rampOf("#bd6048")))],
  desert: [sprite(pricklyPear), sprite(saguaro), sprite(() => boulders(rampOf("#d9a06c")))],
  savanna: [sprite(baobab), sprite(acacia), sprite(() => rosette(rampOf("#c9b04a"), 14, 3))],
  steppe: [
    sprite(() => rosette(rampOf("#e2dc9c"), 22, 3)),
    sprite(() => crag(rampOf("#bab29a"))),
    sprite(() => bush(rampOf("#9cab6a"), STRAW)),
  ],
  meadow: [ROSE_BUSH, APPLE_TREE, MAY_BUSH],
  forest: [FIR, DARK_OAK, LOG],
  jungle: [sprite(bamboo), sprite(() => palm(LEAF)), sprite(() => rosette(rampOf("#5cbc62"), 15, 5))],
  marsh: [REEDS, sprite(willow), sprite(() => rosette(YOUNG_LEAF, 14, 3))],
  lagoon: [sprite(() => bush(DARK_LEAF, RED)), sprite(() => palm(YOUNG_LEAF)), sprite(() => coral(rampOf("#f7867a")))],
  coast: [
    sprite(() => rosette(rampOf("#93b88a"), 20, 3)),
    sprite(() => crag(rampOf("#8798ae"), SNOW)),
    sprite(() => fallenLog(rampOf("#c2b4a2"))),
  ],
  ice_floe: [
    sprite(() => crystals(rampOf("#9fd4f8"), 34)),
    sprite(() => crag(rampOf("#a8d0f5"), SNOW)),
    sprite(() => boulders(rampOf("#a8d0f5"), SNOW)),
  ],
  taiga: [
    sprite(() => conifer(rampOf("#33707a"), 3, true)),
    sprite(() => conifer(rampOf("#33707a"), 4, true)),
    sprite(() => boulders(rampOf("#8582b0"), SNOW)),
  ],
  mountain: [YOUNG_FIR, sprite(() => crag(rampOf("#948cb0"), SNOW)), sprite(() => boulders(rampOf("#9c95b4")))],
  moor: [
    sprite(() => standingStone(STONE)),
    sprite(() => bush(rampOf("#5f8a52"), GOLD)),
    sprite(() => bush(rampOf("#c068c4"), PINK)),
  ],
  salt_lake: [
    sprite(() => deadTree(rampOf("#c4aaa0"))),
    sprite(() => crystals(rampOf("#fbdde6"), 30)),
    sprite(() => crystals(rampOf("#fbdde6"), 15)),
  ],
};
