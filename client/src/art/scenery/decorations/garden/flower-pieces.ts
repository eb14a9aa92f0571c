import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import {
  BLUE,
  DARK_LEAF,
  GOLD,
  IRON,
  LEAF,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  TEAL,
  VIOLET,
  WOOD,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, leafy, Tone } from "../../drawing/shading.ts";
import { blob, box, mirrored, oval, polygon, stencil, stroke, union, within, without } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { at, clipped, floret, foliage, HEDGE, inTurn, MARBLE, rose, type Spot, spread } from "./planting.ts";

/** What a gardener plants out in each season. */
const BEDDING: Readonly<Record<Season, readonly [Ramp, Ramp, Ramp]>> = {
  spring: [PINK, GOLD, PLASTER],
  summer: [RED, GOLD, BLUE],
  autumn: [ORANGE, VIOLET, GOLD],
  winter: [RED, VIOLET, PINK],
};

/** Spots at even steps round an oval, clockwise from its top. */
function around(y: number, across: number, down: number, count: number): Spot[] {
  return Array.from({ length: count }, (_, step): Spot => {
    const angle = (2 * Math.PI * step) / count;
    return [Math.round(across * Math.sin(angle)), Math.round(y - down * Math.cos(angle))];
  });
}

export function planter(season: Season): Part[] {
  return [
    groundShadow(11),
    solid(box(-6, -2, 12, 4), MARBLE),
    solid(mirrored(polygon([0, -16, 10, -16, 8, -9, 3, -6, 3, -2, 0, -2])), MARBLE, cylindrical),
    flat(mirrored(union(box(1, -13, 1, 5), box(5, -13, 1, 4))), MARBLE[Tone.shadow]),
    solid(box(-11, -17, 22, 3, 1), MARBLE),
    merged(union(stroke([-10, -18, -12, -13, -11, -7], 4, 2), stroke([10, -18, 12, -11], 4, 2)), DARK_LEAF, leafy),
    ...foliage(LEAF, [[0, -22, 10, 5]]),
    ...at(
      [
        [-3, -28],
        [4, -27],
        [-8, -22],
        [8, -21],
        [0, -21],
      ],
      (index) => rose(inTurn(BEDDING[season], index)),
    ),
  ];
}

export function flowerCart(season: Season): Part[] {
  const awning = mirrored(polygon([0, -43, 11, -43, 16, -35, 16, -33, 0, -33]));
  const scallops = union(awning, ...[-14, -10, -6, -2, 2, 6, 10, 14].map((x) => oval(x, -33, 2, 2)));
  const spokes = union(box(-6, -1, 12, 1), box(-1, -6, 1, 12), stroke([-4, -4, 4, 4], 1), stroke([4, -4, -4, 4], 1));
  const bunch = (index: number): Part[] => [
    merged(blob(0, 0, 4, 4, 3), inTurn(BEDDING[season], index), leafy),
    ...at(
      [
        [-2, -1],
        [2, 0],
        [0, -3],
      ],
      () => floret(inTurn(BEDDING[season], index), PLASTER),
    ),
  ];
  return [
    groundShadow(17),
    solid(mirrored(box(12, -34, 1, 20)), PALE_WOOD),
    solid(union(box(9, -7, 2, 8), stroke([12, -12, 17, -15], 2)), WOOD),
    ...foliage(DARK_LEAF, [[0, -19, 12, 4]]),
    ...at(
      [
        [-4, -24],
        [5, -24],
        [-9, -19],
        [0, -19],
        [9, -19],
      ],
      (index) => bunch(index + (index > 2 ? 1 : 0)),
    ),
    solid(box(-14, -15, 28, 9, 1), TEAL, boarded("level", 3)),
    patch(stencil(4, -13, "##.## ##### .###. ..#.."), PLASTER),
    ...moved(-5, -4, [
      flat(spokes, GOLD[Tone.base]),
      solid(without(oval(0, 0, 6.5), oval(0, 0, 5)), RED),
      patch(oval(0, 0, 1.6), GOLD),
    ]),
    solid(scallops, PLASTER),
    patch(within(scallops, union(...[-16, -8, 0, 8].map((x) => box(x, -44, 4, 14)))), rampOf("#f0709a")),
    exposed(4, flat(box(-11, -43, 22, 4), PLASTER[Tone.light], 50)),
  ];
}

export function roseArch(): Part[] {
  const hoop = union(
    within(without(oval(0, -35, 17, 16), oval(0, -35, 12, 11)), box(-18, -52, 36, 18)),
    mirrored(box(12, -35, 5, 36)),
  );
  const vines: Spot[] = [
    [-15, -6],
    [15, -14],
    [-15, -23],
    [15, -30],
    [-14, -38],
    [12, -43],
    [-8, -47],
    [1, -50],
  ];
  const blooms: Spot[] = [
    [-16, -9],
    [15, -5],
    [16, -17],
    [-14, -22],
    [14, -29],
    [-16, -33],
    [15, -39],
    [-12, -43],
    [8, -48],
    [-6, -50],
    [1, -52],
  ];
  return [
    shadow(mirrored(oval(15, 1, 6, 2.5))),
    solid(hoop, SNOW, boarded("level", 4)),
    ...foliage(
      DARK_LEAF,
      vines.map(([x, y]) => [x, y, y < -40 ? 6 : 3.4, y < -40 ? 4 : 5]),
    ),
    ...foliage(LEAF, [
      [-15, -1, 4, 3],
      [15, -1, 4, 3],
    ]),
    ...at(blooms, (index) => rose(inTurn([PINK, rampOf("#e83a52"), rampOf("#ffd0dc")], index))),
  ];
}

/** A dial of bedding plants, on a bank that tilts it to the viewer. */
export function flowerClock(season: Season): Part[] {
  const [outer, middle, inner] = BEDDING[season];
  const centre = -27;
  return [
    shadow(oval(3, -12, 32, 19)),
    solid(union(oval(0, -19, 31, 24), oval(0, centre, 31, 25)), MARBLE, coursed(7, 4)),
    exposed(4, merged(oval(0, centre, 31, 25), MARBLE)),
    merged(oval(0, centre, 28, 22.5), HEDGE[season], clipped),
    ...at(around(centre, 25, 19.5, 24), (index) => rose(index % 2 === 0 ? outer : middle)),
    merged(oval(0, centre, 20, 15.5), rampOf("#fdf6e6"), clipped),
    ...at(around(centre, 16.5, 12.5, 12), (hour) => [
      hour % 3 === 0 ? merged(box(-1, -1, 3, 3), outer) : flat(box(-1, -1, 2, 2), DARK_LEAF[Tone.base]),
    ]),
    ...at(spread([0, centre + 6, 7, 2], 3), () => floret(inner)),
    solid(union(stroke([0, centre, 11, centre - 8], 2.4, 1.4), stroke([0, centre, -7, centre - 5], 3, 2)), IRON),
    solid(oval(0, centre, 2.6), GOLD, domed),
    ...at(
      [
        [-26, 2],
        [26, 2],
      ],
      () => [solid(box(-4, -5, 8, 6, 1), MARBLE, cylindrical), ...foliage(HEDGE[season], [[0, -10, 4.6, 4.6]])],
    ),
    solid(box(-7, -1, 14, 4, 1), GOLD),
    flat(box(-4, 1, 8, 1), GOLD[Tone.shadow]),
  ];
}
