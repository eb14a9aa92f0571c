import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import {
  BARK,
  BLUE,
  DARK_LEAF,
  GLOW,
  GOLD,
  LEAF,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, cylindrical, domed, Tone } from "../../drawing/shading.ts";
import { box, dots, oval, stencil, stroke, union } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import type { Designs } from "../design.ts";
import { flowerCart, flowerClock, planter, roseArch } from "./flower-pieces.ts";
import { ferns, hedge } from "./greenery.ts";
import {
  at,
  bed,
  butterfly,
  during,
  floret,
  foliage,
  grainy,
  inTurn,
  MARBLE,
  rose,
  SAND,
  SOIL,
  TERRACOTTA,
} from "./planting.ts";

/** It fills its tile, so that several make one border. */
function border(edging: Ramp, filling: Ramp = SOIL): Part[] {
  return [
    shadow(box(-14, -12, 31, 19, 2)),
    solid(box(-15, -15, 30, 20, 2), edging, boarded("upright", 5)),
    exposed(14, merged(box(-13, -13, 26, 13, 1), filling, grainy)),
  ];
}

function daisies(): Part[] {
  const daisy = (index: number): Part[] => [
    merged(
      stencil(-3, -3, "..#.#.. .#####. ####### .#####. ####### .#####. ..#.#.."),
      index === 3 ? rampOf("#ffd2e2") : rampOf("#fffaf2"),
    ),
    patch(box(-1, -1, 3, 3, 1), GOLD),
  ];
  return [
    groundShadow(15),
    ...bed(15, SOIL, PALE_WOOD),
    ...foliage(LEAF, [
      [0, -9, 10, 6],
      [-6, -4, 6, 4],
      [6, -4, 6, 4],
    ]),
    ...at(
      [
        [-4, -16],
        [5, -15],
        [-10, -9],
        [0, -9],
        [10, -8],
        [-5, -3],
        [5, -2],
      ],
      daisy,
    ),
  ];
}

function tulips(): Part[] {
  const tulip = (petals: Ramp): Part[] => [
    exposed(1, merged(stencil(-2, -6, "..#.. ..#.. #.#.# ##### .###. .###."), YOUNG_LEAF)),
    solid(stencil(-2, -11, "#.#.# ##### ##### ##### .###."), petals, cylindrical),
  ];
  const row = (y: number, columns: readonly number[], petals: Ramp): Part[] =>
    columns.flatMap((x) => moved(x, y, tulip(petals)));
  return [
    ...border(WOOD),
    ...row(-12, [-10, -4, 3, 9], RED),
    ...row(-6, [-7, 0, 7], GOLD),
    ...row(0, [-10, -4, 3, 9], PINK),
  ];
}

function lavender(season: Season): Part[] {
  const sage = rampOf("#8cb894");
  const spike = (index: number): Part[] => [
    flat(box(0, -4, 1, 5), sage[Tone.shadow]),
    exposed(
      1,
      merged(
        stencil(-1, -11, ".#. ### ### ### ### ### .#."),
        rampOf(index % 2 === 0 ? "#a07cf0" : "#c0a0fa"),
        boarded("level", 2),
      ),
    ),
  ];
  return [
    ...border(MARBLE),
    ...foliage(sage, [
      [0, -12, 12, 5],
      [-6, -5, 6, 4],
      [6, -5, 6, 4],
    ]),
    ...at(
      [
        [-6, -17],
        [0, -19],
        [6, -17],
        [-12, -13],
        [12, -13],
        [-3, -11],
        [3, -12],
        [-8, -7],
        [8, -7],
        [0, -4],
      ],
      spike,
    ),
    ...during(season, ["spring", "summer"], moved(11, -30, butterfly(GOLD))),
  ];
}

function sunflowers(): Part[] {
  const sunflower = (height: number): Part[] => [
    merged(
      union(
        box(-1, -height, 2, height),
        stroke([0, 10 - height, -6, 9 - height], 2, 4),
        stroke([0, 14 - height, 6, 12 - height], 2, 4),
      ),
      LEAF,
    ),
    exposed(
      2,
      solid(
        union(
          ...Array.from({ length: 10 }, (_, petal) =>
            stroke([0, -height, 6.4 * Math.cos(petal * 0.628), 6.4 * Math.sin(petal * 0.628) - height], 4.4, 1.8),
          ),
        ),
        GOLD,
      ),
    ),
    flat(oval(0, -height, 4.2), ORANGE[Tone.base]),
    patch(oval(0, -height, 3.2), BARK, domed),
    flat(dots([-2, -1 - height, 0, -height, 1, -2 - height]), BARK[Tone.outline]),
  ];
  return [
    ...border(BLUE),
    ...moved(-7, -9, sunflower(29)),
    ...moved(8, -9, sunflower(33)),
    ...moved(1, -5, sunflower(23)),
    ...moved(-9, -1, sunflower(17)),
    ...moved(9, -1, sunflower(15)),
  ];
}

function roses(season: Season): Part[] {
  return [
    groundShadow(16),
    ...bed(15, SOIL, MARBLE),
    ...foliage(DARK_LEAF, [
      [0, -21, 9, 7],
      [-7, -12, 7, 7],
      [7, -12, 7, 7],
      [0, -7, 9, 5],
    ]),
    ...at(
      [
        [-3, -26],
        [5, -22],
        [-9, -17],
        [-1, -16],
        [10, -13],
        [-9, -7],
        [3, -9],
        [-3, -4],
      ],
      (index) => rose(inTurn([rampOf("#e83a52"), PINK, rampOf("#e83a52")], index)),
    ),
    ...during(season, ["spring", "summer"], moved(-12, -29, butterfly(SNOW))),
  ];
}

function cactusGarden(): Part[] {
  const [green, blue] = [rampOf("#4fae6c"), rampOf("#6cbcb0")];
  const ribbed = boarded("upright", 3);
  return [
    groundShadow(17),
    solid(box(-15, -8, 30, 12, 5), TERRACOTTA, cylindrical),
    flat(stencil(-12, -1, ".#...#...#...#...#...#. #.#.#.#.#.#.#.#.#.#.#.#"), PLASTER[Tone.base]),
    solid(oval(0, -8, 16, 5.5), TERRACOTTA),
    exposed(8, patch(oval(0, -8, 14, 4), SAND, grainy)),
    exposed(
      2,
      merged(
        union(stroke([-3, -19, -10, -20, -10, -28], 4.6), stroke([-3, -24, 4, -25, 4, -32], 4.6)),
        green,
        cylindrical,
      ),
    ),
    exposed(2, merged(box(-6, -39, 7, 31, 3), green, ribbed)),
    merged(oval(13, -22, 3, 4), YOUNG_LEAF, domed),
    merged(oval(9, -15, 4, 6), YOUNG_LEAF, domed),
    exposed(2, merged(oval(-9, -10, 5, 4.6), blue, ribbed)),
    exposed(2, merged(oval(3, -8, 4.4, 4), green, ribbed)),
    flat(dots([-4, -34, -2, -28, -4, -22, -2, -16, 8, -17, 10, -14, 13, -22, -11, -25]), GLOW),
    ...moved(-3, -40, rose(PINK)),
    ...at(
      [
        [-9, -15],
        [3, -12],
        [14, -27],
      ],
      (index) => floret(inTurn([GOLD, RED, PINK], index)),
    ),
  ];
}

export const FLOWERS = {
  daisies: { parts: daisies },
  tulips: { parts: tulips },
  ferns: { parts: ferns },
  hedge: { parts: hedge },
  lavender: { parts: lavender },
  sunflowers: { parts: sunflowers },
  planter: { parts: planter },
  roses: { parts: roses },
  cactus_garden: { parts: cactusGarden },
  flower_cart: { parts: flowerCart },
  rose_arch: { parts: roseArch },
  flower_clock: { parts: flowerClock },
} satisfies Designs;
