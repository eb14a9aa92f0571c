import { type Ramp, rampOf } from "../../ramp.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  LIME,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, type Shape, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { pawPrint } from "./emblems.ts";

/** Stays within two tiles, so that it does not fall on the building next door. */
function castShadow(): Part {
  return shadow(polygon([-27, -4, 24, -44, 32, -38, 32, 0, 28, 4, -24, 4]));
}

/** A library under an observatory's dome, its telescope trained on the sky. */
export function research(): Part[] {
  const sandstone = rampOf("#e9d3a6");
  const dome = within(oval(0, -58, 21, 23), box(-21, -82, 42, 26));
  const ribs = mirrored(stroke([0, -81, 9, -72, 13, -56], 1));
  const bookcase: Part[] = [
    solid(box(-5, -29, 10, 17, 2), BARK, even(Tone.shadow)),
    flat(box(-4, -28, 8, 15), GLOW),
    ...[RED, TEAL, BLUE, ORANGE].flatMap((cover, place) => [
      patch(box(2 * place - 4, -26 + (place % 2), 2, 5 - (place % 2)), cover),
      patch(box(2 - 2 * place, -18 - (place % 2), 2, 5 + (place % 2)), cover),
    ]),
    flat(box(-4, -21, 8, 1), BARK[Tone.base]),
    solid(box(-6, -12, 12, 2), STONE),
  ];
  return [
    castShadow(),
    solid(box(-27, -38, 54, 38), sandstone, coursed(9, 5)),
    solid(box(-28, -6, 56, 6), STONE, coursed(8, 3)),
    shadow(box(-27, -36, 54, 4)),
    solid(mirrored(polygon([0, -52, 25, -52, 30, -38, 30, -36, 0, -36])), VIOLET, coursed(6, 4)),
    shadow(oval(3, -46, 23, 6)),
    solid(union(box(-20, -58, 40, 11), oval(0, -47, 20, 4)), PLASTER, cylindrical),
    merged(union(...[-14, -2, 10].map((x) => box(x, x === -2 ? -50 : -51, 4, 4, 1))), GLASS),
    solid(union(dome, oval(0, -57, 22, 3)), rampOf("#5a78d6"), domed),
    flat(within(ribs, dome), INK, 60),
    flat(union(stencil(-11, -72, ".#. ### .#."), dots([-16, -63, -6, -62, -4, -76, 16, -61])), GLOW),
    merged(box(1, -78, 8, 18, 3), IRON, even(Tone.shadow)),
    solid(stroke([5, -66, 14, -75], 5), GOLD),
    solid(polygon([8, -76, 19, -87, 26, -80, 15, -69]), SNOW),
    solid(stroke([19, -87, 26, -80], 3.6), GOLD),
    flat(stroke([21, -87, 26, -82], 1.4), GLASS[Tone.base]),
    ...moved(-18, 0, bookcase),
    ...moved(18, 0, bookcase),
    solid(union(oval(0, -18, 8), box(-8, -18, 16, 18)), VIOLET, boarded("upright", 4)),
    flat(dots([4, -11], 2), GLOW),
    solid(
      stencil(-6, -36, ".####..####. ############ ############ ############ ############ ############ .....##....."),
      SNOW,
    ),
    flat(union(box(0, -35, 1, 6), mirrored(union(box(2, -34, 3, 1), box(2, -32, 3, 1)))), STEEL[Tone.shadow]),
    solid(box(-11, -1, 22, 4, 1), STONE),
  ];
}

/** A souvenir stall under a striped tent, with plush toys on the counter and balloons tied to its post. */
export function shop(): Part[] {
  const stripe = (x: number): Shape =>
    union(polygon([0, -68, x * 0.7 - 3, -48, x - 4, -40, x + 4, -40, x * 0.7 + 3, -48]), box(x - 4, -44, 8, 10, 3.6));
  const tent = union(
    mirrored(polygon([0, -68, 9, -59, 21, -50, 28, -41, 0, -41])),
    ...[-24, -16, -8, 0, 8, 16, 24].map(stripe),
  );
  return [
    castShadow(),
    solid(box(-24, -40, 48, 28), BARK, boarded("upright", 6)),
    ...[RED, LIME, GOLD, BLUE, PINK, TEAL].map((wrap, place) => merged(box(7 * place - 19, -31, 4, 4), wrap)),
    flat(box(-23, -27, 46, 1), PALE_WOOD[Tone.base]),
    shadow(box(-24, -40, 48, 8)),
    solid(mirrored(box(23, -40, 3, 40)), PALE_WOOD),
    ...moved(-14, -16, plush(WOOD)),
    ...moved(-1, -16, plush(SNOW)),
    ...moved(12, -16, plush(PINK)),
    solid(box(-25, -14, 50, 14), TEAL, boarded("upright", 5)),
    shadow(box(-25, -13, 50, 2)),
    solid(box(-28, -16, 56, 3, 1), PALE_WOOD),
    solid(box(-9, -12, 18, 11, 2), PLASTER),
    ...moved(0, -6, [flat(pawPrint(), ORANGE[Tone.shade])]),
    solid(tent, ORANGE, even(Tone.base)),
    flat(within(union(...[-16, 0, 16].map(stripe)), tent), WHITE),
    shadow(within(union(polygon([0, -68, 30, -68, 30, -41, 12, -41]), box(-28, -41, 56, 8)), tent)),
    solid(oval(0, -68, 2.6), GOLD, domed),
    flat(
      union(
        stroke([24.5, -17, 24.5, -44, 15, -66], 1),
        stroke([24.5, -44, 22, -72], 1),
        stroke([24.5, -44, 25, -60], 1),
      ),
      IRON[Tone.base],
    ),
    ...moved(22, -77, balloon(BLUE)),
    ...moved(14, -70, balloon(LIME)),
    ...moved(25, -64, balloon(RED)),
  ];
}

function plush(fur: Ramp): Part[] {
  return [
    solid(union(box(-4, -7, 8, 7, 2.5), mirrored(box(2, -9, 3, 3, 1.3))), fur),
    flat(dots([-3, -5, 2, -5, -1, -3, 0, -3]), INK),
  ];
}

function balloon(rubber: Ramp): Part[] {
  return [solid(union(oval(0, 0, 5, 6), box(-1, 5, 2, 2)), rubber, domed), flat(stencil(-3, -4, ".# #. #."), WHITE)];
}
