import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import {
  BLUE,
  DARK_LEAF,
  GOLD,
  INK,
  LEAF,
  LIME,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STONE,
  TEAL,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, domed, Tone } from "../../drawing/shading.ts";
import {
  box,
  dots,
  flipped,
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
import { at, during, floret, foliage, inTurn, MARBLE, MOSS, THAWED } from "./planting.ts";
import { block, pebble, SLATE } from "./rocks.ts";
import { falling, foam, pool, WATER } from "./water-parts.ts";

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

export function lilyPond(season: Season): Part[] {
  const frog = [
    merged(oval(0, 0, 7, 4), DARK_LEAF),
    solid(stencil(-4, -8, ".##...##. ######### ######### ######### .#######. .#######. ######### ###...###"), LIME),
    flat(union(box(-3, -7, 2, 2), box(2, -7, 2, 2)), WHITE),
    flat(union(dots([-2, -6, 2, -6]), box(-1, -4, 3, 1)), INK),
    flat(box(-1, -2, 3, 2), PLASTER[Tone.base]),
  ];
  return moved(0, -22, [
    exposed(60, merged(puddle(35, 29, 5.2), MOSS, domed)),
    pool(puddle(31, 24.5, 5.2), season, rampOf("#48b4c4")),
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

export function koiPond(season: Season): Part[] {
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

export function waterfall(): Part[] {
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
    flat(
      union(
        ...[
          [-27, -46],
          [-19, -41],
          [-15, -48],
          [12, -44],
          [19, -39],
          [-16, -64],
          [9, -65],
        ].map(([x = 0, y = 0]) => stroke([x, y, x + 3, y + 1, x + 6, y], 1)),
      ),
      SLATE[Tone.shadow],
    ),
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
