import { type Ramp, rampOf } from "../../../ramp.ts";
import { block, pair } from "../../buildings/masonry.ts";
import {
  BARK,
  BLUE,
  DARK_LEAF,
  GLASS,
  GLOW,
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
  STONE,
  VIOLET,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import {
  blob,
  box,
  capOf,
  dots,
  flipped,
  mirrored,
  oval,
  polygon,
  type Shape,
  stencil,
  stroke,
  union,
  within,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { pawPrint } from "../../objects/emblems.ts";
import { SKIN, shrub } from "./forms.ts";

const SMALL_PAW = ".#.#. #...# ..#.. .###. .###.";

export function signpost(): Part[] {
  const arrow = polygon([-9, 0, 9, 0, 14, 4, 9, 8, -9, 8]);
  const board = (shape: Shape, paint: Ramp, picture: Shape): Part[] => [
    exposed(1, solid(shape, paint)),
    flat(picture, WHITE),
  ];
  return [
    groundShadow(9),
    exposed(1, solid(block(2, -43, 1, 1), WOOD, cylindrical)),
    ...moved(0, -40, board(arrow, ORANGE, union(stencil(-6, 2, SMALL_PAW), stencil(2, 1, SMALL_PAW)))),
    ...moved(
      0,
      -30,
      board(flipped(arrow), BLUE, stencil(-6, 2, "..####...# .#.#####.# ########## .#######.# ..####...#")),
    ),
    ...moved(0, -20, board(arrow, LEAF, stencil(-4, 1, "...#... ..###.. .#####. ####### .##.##. .##.##."))),
    ...moved(-3, 2, shrub(3, GOLD)),
  ];
}

export function flag(): Part[] {
  const cloth = polygon([
    -6, -50, -1, -52, 4, -51, 9, -49, 16, -51, 13, -43, 16, -35, 9, -34, 4, -36, -1, -37, -6, -35,
  ]);
  return [
    groundShadow(8),
    solid(cloth, RED),
    flat(within(box(7, -53, 4, 20), cloth), RED[Tone.shade]),
    ...moved(2, -44, [flat(pawPrint(), GLOW)]),
    solid(box(-8, -53, 2, 51), SNOW),
    solid(oval(-7, -55, 2.2), GOLD, domed),
    exposed(2, solid(box(-11, -4, 8, 5, 1), STONE)),
  ];
}

export function mapBoard(): Part[] {
  return [
    groundShadow(15),
    solid(mirrored(box(10, -30, 3, 31)), BARK),
    solid(block(13, -31, -10), WOOD),
    merged(block(11, -28, -12), rampOf("#9bd56c"), even(Tone.base)),
    flat(union(box(-11, -21, 22, 2), box(-2, -28, 2, 16), box(5, -20, 2, 8)), PLASTER[Tone.light]),
    patch(box(-10, -27, 6, 5), GOLD),
    patch(oval(5, -25, 4, 2.6), BLUE),
    patch(box(-10, -17, 6, 4), PINK),
    flat(dots([8, -17, 1, -15], 2), DARK_LEAF[Tone.base]),
    merged(dots([-2, -21], 2), RED),
    exposed(4, solid(mirrored(polygon([0, -38, 11, -38, 15, -31, 0, -31])), DARK_LEAF, coursed(5, 4))),
  ];
}

export function balloons(): Part[] {
  const bunch = [
    [-6, -44, BLUE],
    [5, -46, GOLD],
    [10, -35, LIME],
    [-10, -33, PINK],
    [0, -35, RED],
  ] as const;
  return [
    groundShadow(8),
    ...bunch.map(([x, y]) => flat(stroke([x, y, x / 4, -20, 0, -7], 0.9), SNOW[Tone.shade])),
    ...bunch.flatMap(([x, y, rubber]) => [
      solid(union(oval(x, y, 5, 6), box(x - 1, y + 5, 2, 2)), rubber, domed),
      flat(stencil(x - 3, y - 3, ".# #. #."), WHITE),
    ]),
    exposed(1, solid(block(5, -7, 1), VIOLET)),
    patch(union(block(1, -7, 1), mirrored(stencil(0, -10, ".## ### ##."))), GOLD),
  ];
}

export function photoBoard(): Part[] {
  const panel = block(15, -35, -4, 4);
  const scene = [
    patch(within(block(15, -11, -4), panel), YOUNG_LEAF),
    flat(oval(10, -30, 3), GLOW),
    patch(union(box(-10, -17, 9, 11, 2), stroke([-10, -8, -13, -13], 1.4)), GOLD),
    flat(union(box(-10, -7, 3, 1), box(-4, -7, 3, 1)), WHITE),
    flat(box(-6, -10, 1, 4), GOLD[Tone.shadow]),
    patch(blob(-6, -23, 7.6, 7.6, 4), rampOf("#c4622d")),
    flat(union(dots([-11, -29, -4, -29], 3), oval(-6, -23, 5.2)), GOLD[Tone.base]),
    flat(union(oval(8, -19, 5.4), oval(8, -11, 5, 6), stroke([2, -9, 8, -16, 14, -9], 2)), BLUE[Tone.shadow]),
    flat(oval(8, -9.6, 3, 4), WHITE),
    flat(union(box(4, -6, 3, 1), box(9, -6, 3, 1), stencil(6, -15, "#### .##.")), ORANGE[Tone.base]),
  ];
  return [
    groundShadow(15),
    solid(mirrored(box(9, -6, 3, 7)), WOOD),
    solid(panel, GLASS),
    ...scene,
    solid(oval(8, -19, 2.9), IRON, even(Tone.outline)),
    // A child is already looking through the lion.
    ...pair(2, 0, moved(-6, 0, [solid(block(1, -2, 0), RED)])),
    merged(oval(-6, -23, 3.6), SKIN, even(Tone.base)),
    flat(union(box(-8, -25, 1, 2), box(-5, -25, 1, 2)), INK),
    flat(box(-7, -22, 2, 1), RED[Tone.shadow]),
    exposed(2, patch(capOf(panel, 1), GLASS, even(Tone.light))),
  ];
}
