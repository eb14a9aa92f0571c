import { hash } from "@builazoo/shared/rules/hash";
import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { luminous } from "../../drawing/light.ts";
import { GOLD, INK, LEAF, ORANGE, PINK, PLASTER, RED, STONE, WHITE, YOUNG_LEAF } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { domed, even, faceted, leafy, type Shading, Tone } from "../../drawing/shading.ts";
import {
  blob,
  box,
  capOf,
  dots,
  oval,
  polygon,
  stencil,
  stroke,
  union,
  within,
  without,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { rosette } from "../../objects/plants.ts";
import type { Designs } from "../design.ts";
import { at, bed, during, floret, foliage, inTurn, MARBLE, MOSS, SAND, speckles, THAWED } from "./planting.ts";

export const SLATE: Ramp = rampOf("#8a94b0");
const SANDSTONE: Ramp = rampOf("#e0925c");
const RIVER_STONES = [SLATE, MARBLE, rampOf("#d8a890"), STONE, rampOf("#8fb4b4")] as const;

export function pebble(x: number, y: number, across: number, down: number, stone: Ramp): Part {
  return exposed(Math.ceil(down * 0.7), solid(oval(x, y, across, down), stone, domed));
}

/** A block with a sunlit top, which is the polygon's first `depth` pixels. */
export function block(corners: readonly number[], stone: Ramp, depth: number): Part[] {
  const shape = polygon(corners);
  return [solid(shape, stone, faceted), exposed(depth, patch(capOf(shape, depth), stone, even(Tone.light)))];
}

function pebbles(): Part[] {
  const rake = (radius: number): Part =>
    flat(without(oval(0, -3, radius, radius * 0.55), oval(0, -3, radius - 1, radius * 0.55 - 1)), SAND[Tone.shade]);
  const stones = [
    [-3, -8, 5, 4],
    [6, -6, 4, 3],
    [-8, -2, 3.4, 2.4],
    [1, -1, 4, 3],
    [9, 0, 2.4, 1.8],
  ] as const;
  return [
    exposed(18, merged(oval(0, -3, 15, 9), SAND, even(Tone.base))),
    rake(13.5),
    ...stones.flatMap(([x, y, across, down], index) => [
      shadow(oval(x + 1, y + 2, across + 1, down)),
      pebble(x, y, across, down, inTurn(RIVER_STONES, index)),
    ]),
  ];
}

/** With a lizard basking on it, until the snow. */
function boulder(season: Season): Part[] {
  const granite = rampOf("#c4a898");
  const lizard = stencil(
    -9,
    -26,
    `
    ...........###.
    ......#...#####
    .....#########.
    #..########....
    #.###.#...#....
    .##...##..##...`,
  );
  return [
    groundShadow(18),
    solid(
      polygon([-16, -3, -15, -14, -9, -23, 4, -25, 13, -19, 16, -7, 12, 1, 2, 3, -10, 2]),
      granite,
      even(Tone.shade),
    ),
    patch(polygon([-16, -3, -15, -14, -4, -12, 3, -14, 1, -2, -10, 1]), granite, even(Tone.base)),
    patch(polygon([10, -14, 14, -16, 16, -7, 12, 1, 2, 3, -6, 2, 8, -3]), granite, even(Tone.shadow)),
    exposed(9, patch(polygon([-15, -14, -9, -23, 4, -25, 13, -19, 4, -13, -5, -11]), granite, even(Tone.light))),
    flat(stroke([-6, -11, -8, -7, -5, -4], 1), granite[Tone.shadow]),
    flat(speckles([-6, -8, 8, 5], 5), granite[Tone.shade]),
    ...during(season, THAWED, moved(1, 2, [patch(lizard, rampOf("#209468")), flat(dots([3, -25]), WHITE)])),
    pebble(12, 2, 4, 3, granite),
  ];
}

function mossyRock(): Part[] {
  const rock = union(oval(-2, -11, 13, 12), oval(7, -5, 9, 7), box(-14, -9, 20, 11, 4));
  const toadstool = [
    solid(box(-1, -3, 2, 4), PLASTER),
    solid(stencil(-3, -6, ".####. ###### ######"), ORANGE, domed),
    flat(dots([-2, -5, 1, -5]), WHITE),
  ];
  const snail = [
    solid(stencil(-4, -3, ".......# ......## ######## "), PLASTER),
    solid(oval(-1, -4, 2.8), rampOf("#d08a5c"), domed),
    flat(dots([-1, -4, -2, -5]), INK, 130),
  ];
  return [
    groundShadow(17),
    solid(rock, rampOf("#84909c"), domed),
    exposed(6, merged(union(capOf(rock, 9, 2.4), blob(-3, -20, 8, 3, 4)), MOSS, leafy)),
    patch(blob(-9, -3, 3, 2, 3), MOSS, leafy),
    ...at(
      [
        [-7, -18],
        [7, -12],
      ],
      () => floret(PLASTER),
    ),
    ...moved(1, -22, snail),
    ...at(
      [
        [11, 2],
        [4, 4],
      ],
      () => toadstool,
    ),
  ];
}

function cairn(): Part[] {
  const stack = [
    [0, -3, 12, 5.4],
    [-1, -11, 9.4, 4.4],
    [1, -18, 8, 3.6],
    [-1, -24, 5.6, 3.2],
    [0, -29, 4, 2.6],
    [1, -34, 2.4, 2.4],
  ] as const;
  return [
    groundShadow(14),
    ...stack.map(([x, y, across, down], index) => pebble(x, y, across, down, inTurn(RIVER_STONES, index))),
    ...foliage(LEAF, [[-10, 1, 3, 2]]),
    ...moved(-10, -1, floret(PINK)),
    pebble(11, 2, 3, 2, MARBLE),
  ];
}

/** Its carvings glow after dark. */
function standingStone(): Part[] {
  const spiral = Array.from({ length: 22 }, (_, step) => [
    0.28 * step * Math.cos(step * 0.55),
    0.3 * step * Math.sin(step * 0.55) - 31,
  ]);
  const paw = stencil(-4, -19, "..#.#.. #.#.#.# #.....# ..###.. .#####. .##.##.");
  return [
    groundShadow(16),
    ...bed(15, MOSS, SLATE),
    ...block([-10, -1, -11, -24, -8, -44, -1, -50, 7, -45, 10, -26, 10, -1, 0, 2], rampOf("#727c9c"), 4),
    luminous(flat(union(stroke(spiral.flat(), 1.2), paw), rampOf("#8cf0e4")[Tone.base])),
    ...foliage(MOSS, [
      [-7, -3, 4, 3],
      [8, -1, 3, 2],
    ]),
  ];
}

function stoneArch(): Part[] {
  const outside = polygon([
    -31, 1, -29, -14, -26, -24, -27, -36, -19, -47, -4, -52, 12, -50, 24, -43, 27, -30, 26, -18, 31, 1, 22, 3, -22, 3,
  ]);
  const arch = without(outside, polygon([-14, 5, -15, -12, -13, -26, -6, -35, 5, -36, 13, -28, 16, -14, 14, 5]));
  const layered: Shading = (shape, x, y) => {
    if (!shape.has(x + 3, y) || !shape.has(x + 1, y + 3)) return Tone.shadow;
    if (!shape.has(x - 2, y) || !shape.has(x, y - 3)) return Tone.light;
    const layer = Math.floor((y + 1.4 * Math.sin(x / 5)) / 2);
    return inTurn([Tone.shade, Tone.base, Tone.base, Tone.light], Math.floor(4 * hash(layer, 3)));
  };
  return [
    shadow(oval(3, 1, 32, 6)),
    exposed(5, solid(arch, SANDSTONE, layered)),
    flat(
      within(
        union(stroke([-22, -34, -20, -26, -23, -19], 1), stroke([8, -48, 10, -42], 1), stroke([21, -22, 22, -10], 1)),
        arch,
      ),
      SANDSTONE[Tone.shadow],
    ),
    ...foliage(YOUNG_LEAF, [
      [-13, -50, 6, 3],
      [19, -46, 3, 2],
    ]),
    ...at(
      [
        [-15, -52],
        [-10, -51],
      ],
      () => floret(RED),
    ),
    ...block([-20, 4, -19, -3, -13, -5, -9, -1, -9, 4], SANDSTONE, 2),
    ...moved(23, 4, rosette(rampOf("#6fb89c"), 10, 3)),
  ];
}

function crystals(): Part[] {
  const [amethyst, aqua] = [rampOf("#b47cf4"), rampOf("#6ce0f0")];
  const shard = (x: number, y: number, lean: number, height: number, half: number, gem: Ramp): Part[] => {
    const shoulder = y - height + half * 1.6;
    const shape = polygon([
      x - half * 0.7,
      y,
      x - half + lean * 0.85,
      shoulder,
      x + lean,
      y - height,
      x + half + lean * 0.85,
      shoulder,
      x + half * 0.7,
      y,
    ]);
    return [
      luminous(solid(shape, gem, faceted)),
      luminous(
        flat(within(stroke([x + lean * 0.5 - 1, y - height / 2, x + lean - 1, y - height + 3], 1), shape), WHITE, 255),
      ),
    ];
  };
  const sparkle = [
    luminous(flat(stencil(-2, -2, "..#.. ..#.. ##### ..#.. ..#.."), GOLD[Tone.light])),
    luminous(flat(dots([0, 0]), WHITE)),
  ];
  return [
    groundShadow(17),
    solid(blob(0, -3, 14, 6, 7), rampOf("#68608c"), domed),
    ...shard(-6, -4, -8, 27, 4, aqua),
    ...shard(6, -4, 7, 31, 4.4, rampOf("#f48ad8")),
    ...shard(0, -3, -1, 43, 6, amethyst),
    ...shard(-6, 0, -4, 15, 3.4, amethyst),
    ...shard(5, 1, 4, 17, 3.6, aqua),
    pebble(-1, 2, 4, 2.4, rampOf("#68608c")),
    ...at(
      [
        [9, -41],
        [-13, -36],
      ],
      () => sparkle,
    ),
  ];
}

export const ROCKS = {
  pebbles: { parts: pebbles, isFlat: true },
  boulder: { parts: boulder },
  mossy_rock: { parts: mossyRock },
  cairn: { parts: cairn },
  standing_stone: { parts: standingStone, lightReach: 20 },
  stone_arch: { parts: stoneArch },
  crystals: { parts: crystals, lightReach: 36 },
} satisfies Designs;
