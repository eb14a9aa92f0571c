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
  LIME,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import {
  box,
  dots,
  flipped,
  mirrored,
  oval,
  polygon,
  puddle,
  stencil,
  stroke,
  union,
  within,
  without,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { reeds, rosette } from "../../objects/plants.ts";
import type { Designs } from "../design.ts";
import { fountain, grandFountain } from "./fountains.ts";
import { at, during, floret, foliage, inTurn, MARBLE, MOSS, rose } from "./planting.ts";
import { block, pebble, SLATE } from "./rocks.ts";
import { falling, foam, pool, WATER } from "./waters.ts";

const THAWED: readonly Season[] = ["spring", "summer", "autumn"];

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

function lilyPad(radius: number): Part {
  return merged(without(oval(0, 0, radius, radius * 0.62), polygon([0, 0, radius + 1, 0, radius, 3])), YOUNG_LEAF);
}

function waterLily(petals: Ramp): Part[] {
  return [
    lilyPad(6),
    merged(stencil(-3, -5, "...#... .#####. ####### .#####. ..###.."), petals),
    flat(box(-1, -3, 3, 1), GOLD[Tone.light]),
  ];
}

function lilyPond(season: Season): Part[] {
  const frog = [
    lilyPad(6),
    solid(stencil(-3, -6, "##...## ####### ####### .#####. ####### ##...##"), LIME),
    flat(union(dots([-2, -5, 2, -5]), box(-1, -3, 3, 1)), INK),
  ];
  return moved(0, -22, [
    exposed(4, merged(puddle(35, 29, 2), MOSS, domed)),
    pool(puddle(31, 24.5, 2), season, rampOf("#48b4c4")),
    ...moved(-16, -15, reeds().slice(0, 6)),
    ...moved(-16, -14, rosette(YOUNG_LEAF, 11, 3)),
    pebble(17, -18, 6, 4, STONE),
    pebble(24, -12, 4, 3, SLATE),
    ...during(season, THAWED, [
      ...at(
        [
          [-3, -11],
          [18, 5],
          [-8, 13],
        ],
        () => [lilyPad(4)],
      ),
      ...at(
        [
          [10, -6],
          [-15, 3],
          [7, 13],
        ],
        (index) => waterLily(inTurn([PINK, SNOW], index)),
      ),
      ...moved(-1, 2, frog),
    ]),
    pebble(-21, 16, 5, 3, STONE),
    ...foliage(LEAF, [[20, 17, 6, 3]]),
    ...at(
      [
        [17, 16],
        [23, 15],
      ],
      () => floret(GOLD, ORANGE),
    ),
  ]);
}

function koi(body: Ramp, spots: Ramp, side: number): Part[] {
  const fish = stencil(-6, -2, "#.....##.... ##..#######. .########### ##..#######. #.....##....");
  const [shape, marks] = [fish, within(fish, union(oval(3, -1, 2), box(-2, 0, 2, 2)))].map((part) =>
    side < 0 ? flipped(part) : part,
  );
  return shape && marks ? [...moved(1, 2, [shadow(shape)]), patch(shape, body), flat(marks, spots[Tone.base])] : [];
}

function koiPond(season: Season): Part[] {
  const kerb = Array.from(
    { length: 20 },
    (_, step) => [Math.round(27.5 * Math.sin(step * 0.314)), Math.round(-23 * Math.cos(step * 0.314))] as const,
  ).sort((a, b) => a[1] - b[1]);
  const arc = (y: number, width: number): Part["shape"] =>
    stroke([-27, y + 4, -15, y - 2, 0, y - 4, 15, y - 2, 27, y + 4], width);
  const posts = [
    [-26, -15],
    [-13, -21],
    [0, -23],
    [13, -21],
    [26, -15],
  ] as const;
  return moved(0, -21, [
    pool(oval(0, 0, 28, 23), season, rampOf("#3c8cd0")),
    ...kerb.map(([x, y], index) => pebble(x, y, 4.6, 3.4, inTurn([STONE, MARBLE, SLATE], index))),
    ...moved(-11, 3, koi(ORANGE, PLASTER, 1)),
    ...moved(11, 6, koi(SNOW, RED, -1)),
    ...moved(-3, 13, koi(GOLD, ORANGE, 1)),
    ...during(season, THAWED, moved(14, 14, waterLily(PINK))),
    shadow(arc(-4, 5)),
    exposed(3, solid(arc(-11, 7), WOOD, boarded("upright", 4))),
    solid(arc(-7, 2), RED),
    solid(union(arc(-16, 2), ...posts.map(([x, y]) => box(x - 1, y + 1, 2, 11))), RED),
    ...at(posts, () => [solid(oval(0, 0, 1.6), GOLD)]),
    ...foliage(rampOf("#e8709c"), [[-25, 19, 5, 4]]),
    ...foliage(DARK_LEAF, [[25, 20, 5, 4]]),
  ]);
}

function waterfall(): Part[] {
  const rainbow = [RED, GOLD, LIME, BLUE].map((band, index) =>
    flat(
      within(without(oval(4, -16, 21 - index, 18 - index), oval(4, -16, 20 - index, 17 - index)), box(-4, -36, 30, 16)),
      band[Tone.light],
      170,
    ),
  );
  return [
    shadow(oval(3, -12, 32, 18)),
    ...block([-20, -30, -19, -66, -12, -76, 10, -78, 19, -68, 22, -30], rampOf("#6c7494"), 6),
    ...block([-29, -22, -28, -50, -21, -59, -9, -55, -7, -26], SLATE, 6),
    ...block([8, -26, 9, -52, 18, -57, 27, -47, 30, -22], SLATE, 6),
    merged(oval(0, -14, 29, 17), SLATE),
    pool(oval(0, -14, 26, 14.5), "summer"),
    patch(box(-6, -77, 11, 5, 1), WATER),
    falling(polygon([-6, -73, 5, -73, 6, -50, -7, -50])),
    falling(polygon([-9, -50, 8, -50, 10, -21, -11, -21])),
    foam(-0.5, -50, 9),
    foam(-0.5, -20, 14),
    flat(dots([-14, -27, 13, -28, -9, -13, 7, -12, -11, -55, 10, -56, 0, -11]), WHITE),
    ...block([-31, -14, -30, -31, -22, -37, -14, -31, -14, -20], STONE, 5),
    ...block([15, -20, 16, -30, 24, -33, 31, -27, 31, -14], STONE, 4),
    ...rainbow,
    ...foliage(MOSS, [
      [-14, -75, 7, 4],
      [13, -75, 7, 4],
      [-22, -57, 6, 3],
      [21, -54, 6, 3],
    ]),
    ...foliage(DARK_LEAF, [
      [-17, -67, 2, 5],
      [25, -45, 2, 5],
    ]),
    ...at(
      [
        [-15, -77],
        [14, -76],
        [-23, -58],
        [20, -55],
      ],
      (index) => floret(inTurn([PINK, GOLD], index)),
    ),
    ...(
      [
        [-25, -7, 5],
        [25, -7, 5],
        [-17, -1, 6],
        [17, -1, 5],
        [-6, 2, 5],
        [6, 2, 6],
      ] as const
    ).map(([x, y, size], index) => pebble(x, y, size, 3.6, inTurn([STONE, SLATE, MARBLE], index))),
    ...moved(-25, 2, rosette(TEAL, 10, 3)),
    ...moved(25, 3, rosette(LEAF, 10, 3)),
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
