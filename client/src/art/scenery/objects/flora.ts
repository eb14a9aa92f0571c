import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import { rampOf } from "../../ramp.ts";
import {
  DARK_LEAF,
  GOLD,
  LEAF,
  ORANGE,
  PINK,
  RED,
  SNOW,
  STONE,
  STRAW,
  VIOLET,
  YOUNG_LEAF,
} from "../drawing/palette.ts";
import { type Sprite, sprite } from "../drawing/parts.ts";
import { weathered } from "../drawing/snow.ts";
import { tulips } from "./ornaments.ts";
import { bush, coral, pricklyPear, reeds, rosette, saguaro } from "./plants.ts";
import { boulders, crag, crystals, fallenLog, standingStone, termiteMound } from "./rocks.ts";
import { acacia, bamboo, baobab, broadleaf, conifer, deadTree, paleTree, palm, willow } from "./trees.ts";

const DARK_OAK: Sprite = sprite(() => broadleaf(rampOf("#3d9450")));
const APPLE_TREE: Sprite = sprite(() => broadleaf(rampOf("#68b345"), RED));
const FIR: Sprite = sprite(() => conifer(DARK_LEAF, 4));
const YOUNG_FIR: Sprite = sprite(() => conifer(DARK_LEAF, 3));
const ROSE_BUSH: Sprite = sprite(() => bush(LEAF, PINK));
const MAY_BUSH: Sprite = sprite(() => bush(YOUNG_LEAF, SNOW));
const LOG: Sprite = sprite(fallenLog);
const REEDS: Sprite = sprite(reeds);

/** The last two stand in front of the animals, so they are always low. */
export type Natives = readonly [backLeft: Sprite, backRight: Sprite, front: Sprite, filler: Sprite];

export const NATIVES: Readonly<Record<BiomeKey, Natives>> = {
  outback: [
    sprite(termiteMound),
    sprite(() => paleTree(rampOf("#7fa87c"))),
    sprite(() => boulders(rampOf("#bd6048"))),
    sprite(() => rosette(rampOf("#b9b868"), 15, 3)),
  ],
  desert: [
    sprite(pricklyPear),
    sprite(saguaro),
    sprite(() => boulders(rampOf("#d9a06c"))),
    sprite(() => rosette(rampOf("#6fb89c"), 14, 5)),
  ],
  savanna: [
    sprite(baobab),
    sprite(acacia),
    sprite(() => rosette(rampOf("#c9b04a"), 14, 3)),
    sprite(() => bush(rampOf("#9aab45"))),
  ],
  steppe: [
    sprite(() => rosette(rampOf("#e2dc9c"), 22, 3)),
    sprite(() => crag(rampOf("#bab29a"))),
    sprite(() => bush(rampOf("#9cab6a"), STRAW)),
    sprite(() => boulders(rampOf("#bab29a"))),
  ],
  meadow: [ROSE_BUSH, APPLE_TREE, MAY_BUSH, sprite(tulips)],
  forest: [FIR, DARK_OAK, LOG, sprite(() => rosette(YOUNG_LEAF, 15, 5))],
  jungle: [
    sprite(bamboo),
    sprite(() => palm(LEAF)),
    sprite(() => rosette(rampOf("#5cbc62"), 15, 5)),
    sprite(() => bush(rampOf("#3fa85a"), ORANGE)),
  ],
  marsh: [
    REEDS,
    sprite(willow),
    sprite(() => rosette(YOUNG_LEAF, 14, 3)),
    sprite(() => boulders(rampOf("#7d948c"), YOUNG_LEAF)),
  ],
  lagoon: [
    sprite(() => bush(DARK_LEAF, RED)),
    sprite(() => palm(YOUNG_LEAF)),
    sprite(() => coral(rampOf("#f7867a"))),
    sprite(() => coral(VIOLET)),
  ],
  coast: [
    sprite(() => rosette(rampOf("#93b88a"), 20, 3)),
    sprite(() => crag(rampOf("#8798ae"), SNOW)),
    sprite(() => fallenLog(rampOf("#c2b4a2"))),
    sprite(() => bush(rampOf("#7fa890"), PINK)),
  ],
  ice_floe: [
    sprite(() => crystals(rampOf("#9fd4f8"), 34)),
    sprite(() => crag(rampOf("#a8d0f5"), SNOW)),
    sprite(() => boulders(rampOf("#a8d0f5"), SNOW)),
    sprite(() => crystals(rampOf("#7cc4f6"), 17)),
  ],
  taiga: [
    sprite(() => conifer(rampOf("#33707a"), 3, true)),
    sprite(() => conifer(rampOf("#33707a"), 4, true)),
    sprite(() => boulders(rampOf("#8582b0"), SNOW)),
    sprite(() => weathered(bush(rampOf("#33707a"), RED), "winter")),
  ],
  mountain: [
    YOUNG_FIR,
    sprite(() => crag(rampOf("#948cb0"), SNOW)),
    sprite(() => boulders(rampOf("#9c95b4"))),
    sprite(() => bush(rampOf("#5f9470"), SNOW)),
  ],
  moor: [
    sprite(() => standingStone(STONE)),
    sprite(() => bush(rampOf("#5f8a52"), GOLD)),
    sprite(() => bush(rampOf("#c068c4"), PINK)),
    sprite(() => rosette(rampOf("#c08a52"), 15, 4)),
  ],
  salt_lake: [
    sprite(() => deadTree(rampOf("#c4aaa0"))),
    sprite(() => crystals(rampOf("#fbdde6"), 30)),
    sprite(() => crystals(rampOf("#fbdde6"), 15)),
    sprite(() => rosette(rampOf("#dc6a86"), 13, 4)),
  ],
};
