import {
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  LEAF,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
} from "./drawing/palette.ts";
import { flat, type Part, patch, solid } from "./drawing/parts.ts";
import { cylindrical, domed, even, Tone } from "./drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union } from "./drawing/shapes.ts";

const HEART = ".###.###. ######### ######### ######### .#######. ..#####.. ...###... ....#....";

/** Icons for decorating, and for sorting and breeding animals. Shapes keep between −7 and 7. */
export const LEISURE_DESIGNS = {
  camera: () => [
    solid(union(box(-7, -4, 14, 10, 1.6), box(-3, -6, 6, 3)), STEEL),
    patch(box(-7, -1, 14, 5), TEAL, even(Tone.base)),
    solid(oval(0, 1, 3.4), GLASS, domed),
    flat(dots([-1, 0], 2), IRON[Tone.base]),
    flat(dots([-2, -1]), WHITE),
    flat(box(4, -3, 2, 1), RED[Tone.base]),
  ],
  flower: () => [
    solid(union(box(-1, 0, 2, 7), mirrored(stencil(1, 2, "...### .##### ##### ####.. ##...."))), LEAF),
    solid(mirrored(stencil(0, -7, "#..# #### #### #### #### #### ###. ##..")), RED, cylindrical),
  ],
  pair: () => [solid(stencil(-2, -1, HEART), BLUE), solid(stencil(-7, -7, HEART), PINK), flat(dots([-5, -5]), WHITE)],
  favourite: () => [
    solid(mirrored(polygon([0, -7, 5, -7, 5, 7.4, 4, 7.4, 0, 3])), VIOLET),
    flat(mirrored(stencil(0, -4, "#.. ##. ### ##. #..")), GLOW),
  ],
  label: () => [
    solid(polygon([-7, -5, 3, -5, 7.6, 0, 3, 5, -7, 5]), TEAL),
    flat(union(box(-5, -2, 6, 1), box(-5, 1, 4, 1)), WHITE),
    flat(dots([3, -1], 2), INK),
  ],
  route: () => [
    solid(stroke([-5, 5, 5, 5, -5, -5, 5, -5], 2), STEEL, even(Tone.light)),
    solid(union(box(-7, 2, 5, 5, 2), box(-7, -7, 5, 5, 2), box(2, 2, 5, 5, 2)), BLUE),
    solid(box(2, -7, 5, 5, 2), GOLD),
  ],
  candle: () => [
    solid(box(-3, -1, 6, 8), PLASTER, cylindrical),
    solid(union(box(-5, 6, 10, 1), mirrored(box(5, 5, 1, 1))), GOLD),
    solid(stencil(-2, -7, "..#. .##. #### #### .##."), ORANGE, even(Tone.base)),
    flat(dots([-1, -5], 2), GLOW),
  ],
} satisfies Record<string, () => Part[]>;
