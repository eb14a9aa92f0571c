import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import {
  BARK,
  BLUE,
  DARK_LEAF,
  GOLD,
  INK,
  IRON,
  LEAF,
  ORANGE,
  PINK,
  RED,
  STEEL,
  STONE,
  STRAW,
  WHITE,
  WOOD,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import type { Designs } from "../design.ts";
import { fountain, grandFountain } from "./fountains.ts";
import { at, during, floret, foliage, MARBLE, rose, THAWED } from "./planting.ts";
import { koiPond, lilyPond, waterfall } from "./ponds.ts";
import { falling, foam, pool } from "./water-parts.ts";

function bird(feathers: Ramp, breast: Ramp): Part[] {
  return [
    solid(stencil(-4, -7, "....###. ....#### #..##### ######## .####### ..#####. ...###.."), feathers),
    flat(stencil(0, -4, "..## #### ###. ##.."), breast[Tone.base]),
    flat(dots([2, -6]), INK),
    flat(box(4, -6, 2, 1), GOLD[Tone.base]),
  ];
}

function birdBath(season: Season): Part[] {
  return [
    groundShadow(11),
    solid(mirrored(polygon([0, -16, 3, -16, 2, -11, 4, -7, 2, -4, 7, -1, 7, 2, 0, 3])), MARBLE, cylindrical),
    solid(within(oval(0, -20, 12, 7), box(-13, -20, 26, 8)), MARBLE, cylindrical),
    solid(oval(0, -21, 13, 5), MARBLE, even(Tone.light)),
    pool(oval(0, -21, 11, 3.6), season),
    ...moved(-9, -21, bird(BLUE, ORANGE)),
    ...during(season, THAWED, [flat(dots([6, -27, 9, -25, 3, -29]), WHITE), foam(5, -21, 3)]),
    ...foliage(LEAF, [[6, 1, 4, 2]]),
    ...moved(7, 0, floret(PINK)),
  ];
}

function waterPump(season: Season): Part[] {
  const paint = rampOf("#2f9478");
  return [
    groundShadow(15),
    exposed(3, solid(box(-13, -4, 26, 8, 2), STONE, coursed(7, 4))),
    solid(stroke([-5, -29, -10, -28, -13, -21, -13, -15], 2), IRON),
    solid(oval(-13, -14, 2), RED, domed),
    solid(stroke([-3, -22, 5, -23, 7, -19], 3.4), paint),
    solid(union(box(-7, -28, 6, 26), box(-9, -5, 10, 4, 1)), paint, cylindrical),
    patch(union(box(-7, -17, 6, 1), box(-7, -8, 6, 1)), GOLD),
    exposed(2, solid(union(box(-8, -31, 8, 3, 1), oval(-4, -33, 2)), paint)),
    solid(polygon([1, -9, 13, -9, 12, 1, 2, 1]), WOOD, boarded("upright", 3)),
    flat(box(2, -3, 10, 1), IRON[Tone.base]),
    solid(oval(7, -9, 6, 2.6), WOOD),
    pool(oval(7, -9, 5, 2), season),
    falling(box(6, -17, 2, season === "winter" ? 4 : 8)),
  ];
}

function wishingWell(season: Season): Part[] {
  return [
    groundShadow(17),
    solid(union(oval(0, -2, 13, 6), box(-13, -12, 26, 10)), STONE, coursed(6, 4)),
    exposed(2, merged(oval(0, -12, 13, 6), MARBLE)),
    pool(oval(0, -12, 10, 3.8), season, rampOf("#3c84c8")),
    flat(dots([-5, -11, 4, -12, 1, -10]), GOLD[Tone.light]),
    solid(mirrored(box(10, -35, 2, 24)), WOOD),
    solid(union(box(-10, -29, 25, 2), box(14, -29, 2, 6)), BARK),
    patch(box(-3, -30, 6, 4), STRAW, boarded("upright", 2)),
    flat(box(0, -26, 1, 4), STRAW[Tone.shade]),
    solid(polygon([-3, -22, 4, -22, 3, -16, -2, -16]), STEEL, cylindrical),
    exposed(7, solid(mirrored(polygon([0, -46, 10, -46, 16, -34, 0, -34])), rampOf("#5c7cd8"), coursed(5, 3))),
    exposed(2, solid(box(-11, -48, 22, 2, 1), GOLD)),
    ...foliage(DARK_LEAF, [
      [-11, -3, 4, 4],
      [-12, -19, 2, 4],
    ]),
    ...at(
      [
        [-11, -4],
        [-12, -20],
      ],
      () => rose(PINK),
    ),
  ];
}

export const WATER_FEATURES = {
  bird_bath: { parts: birdBath },
  water_pump: { parts: waterPump },
  lily_pond: { parts: lilyPond, isFlat: true },
  wishing_well: { parts: wishingWell },
  fountain: { parts: fountain, lightReach: 44 },
  koi_pond: { parts: koiPond, isFlat: true },
  waterfall: { parts: waterfall },
  grand_fountain: { parts: grandFountain, lightReach: 80 },
} satisfies Designs;
