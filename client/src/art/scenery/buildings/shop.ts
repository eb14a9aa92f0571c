import type { Ramp } from "../../ramp.ts";
import { luminous } from "../drawing/light.ts";
import {
  BARK,
  BLUE,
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
  TEAL,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, cylindrical, domed, even, Tone } from "../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { pawPrint } from "../objects/emblems.ts";
import { archedWindow, awning, block, bunting, castShadow, glass, hippedRoof, pair } from "./masonry.ts";

/** From a barrow under a parasol to a toy store with a giant bear on its roof. */
export const SHOPS: readonly (() => Part[])[] = [barrow, stall, boutique, toyStore];

function barrow(): Part[] {
  const wheel = [
    solid(oval(0, 0, 5), BARK),
    patch(oval(0, 0, 3.4), PALE_WOOD, domed),
    flat(dots([-1, -1], 2), RED[Tone.base]),
  ];
  return [
    shadow(oval(3, -1, 26, 6)),
    solid(mirrored(box(17, -40, 2, 24)), PALE_WOOD),
    ...moved(-8, -19, plush(WOOD)),
    ...moved(6, -19, plush(PINK)),
    ...moved(0, -4, counter(19)),
    ...pair(16, -4, wheel),
    ...moved(0, -38, tent(5, 18)),
    flat(stroke([21.5, -20, 24.5, -50], 1), IRON[Tone.base]),
    ...moved(24, -54, balloon(RED)),
  ];
}

function stall(): Part[] {
  return [
    castShadow(27, 32),
    solid(block(24, -40, -12), BARK, boarded("upright", 6)),
    ...[RED, LIME, GOLD, BLUE, PINK, TEAL].map((wrap, place) => luminous(merged(box(7 * place - 19, -31, 4, 4), wrap))),
    flat(block(23, -27, -26), PALE_WOOD[Tone.base]),
    shadow(block(24, -40, -32)),
    solid(mirrored(box(23, -40, 3, 40)), PALE_WOOD),
    ...[WOOD, SNOW, PINK].flatMap((fur, place) => moved(13 * place - 13, -16, plush(fur))),
    ...counter(25),
    ...moved(0, -41, tent(7, 27)),
    ...moved(24, -44, balloons()),
  ];
}

function boutique(): Part[] {
  return [
    ...shopFront(-52),
    ...hippedRoof(30, -76, -51, ORANGE),
    solid(block(15, -66, -43, 4), TEAL),
    luminous(merged(block(12, -63, -46, 3), PLASTER)),
    ...moved(0, -46, plush(WOOD, 1.6)),
    ...moved(24, -58, balloons()),
  ];
}

function toyStore(): Part[] {
  const bear = [
    solid(oval(0, -7, 11, 10), WOOD, domed),
    patch(oval(0, -5, 6), PALE_WOOD, domed),
    solid(mirrored(union(oval(10, 0, 5, 4), stroke([9, -13, 15, -18], 6))), WOOD),
    exposed(2, solid(mirrored(oval(9, -32, 4)), WOOD)),
    flat(mirrored(oval(9, -32, 2)), PINK[Tone.base]),
    exposed(3, solid(oval(0, -24, 11, 9), WOOD, domed)),
    patch(oval(0, -21, 5, 3.6), PLASTER),
    flat(union(mirrored(box(4, -27, 2, 3)), block(1, -23, -20)), INK),
    flat(dots([-6, -27, 4, -27]), WHITE),
    solid(mirrored(polygon([0, -15, 6, -18, 6, -11, 0, -13])), RED),
  ];
  return [
    ...shopFront(-66),
    ...[-16, 0, 16].flatMap((x) => moved(x, -51, archedWindow(4, 13))),
    solid(mirrored(box(24, -66, 4, 28)), GOLD, cylindrical),
    ...hippedRoof(30, -82, -66, RED),
    ...moved(0, -65, bunting(27)),
    ...moved(0, -79, bear),
    flat(mirrored(stroke([16, -99, 22, -110], 1)), IRON[Tone.base]),
    ...moved(23, -113, balloon(BLUE)),
    ...moved(-23, -113, balloon(GOLD)),
  ];
}

function shopFront(top: number): Part[] {
  const display = (fur: Ramp): Part[] => [glass(block(7, -28, -9)), ...moved(0, -9, plush(fur))];
  return [
    castShadow(27, 32),
    solid(block(27, top, 0), PLASTER, boarded("level", 5)),
    solid(block(27, -36, 0), TEAL, boarded("upright", 5)),
    ...moved(-17, 0, display(PINK)),
    ...moved(17, 0, display(WOOD)),
    solid(block(6, -27, 0), RED),
    glass(block(3, -23, -12)),
    flat(dots([3, -9], 2), GLOW),
    ...moved(0, -33, awning(ORANGE, 11)),
  ];
}

function counter(halfWidth: number): Part[] {
  return [
    solid(block(halfWidth, -14, 0), TEAL, boarded("upright", 5)),
    solid(block(halfWidth + 3, -16, -13, 1), PALE_WOOD),
    luminous(solid(block(8, -12, -1, 2), PLASTER)),
    ...moved(0, -6, [flat(pawPrint(), ORANGE[Tone.shade])]),
  ];
}

function tent(stripeCount: number, height: number): Part[] {
  const halfWidth = 4 * stripeCount;
  const stripes = Array.from({ length: stripeCount }, (_, index) => {
    const x = 8 * index + 4 - halfWidth;
    const panel = polygon([0, -height, x * 0.7 - 3, -height / 4, x - 4, 1, x + 4, 1, x * 0.7 + 3, -height / 4]);
    return union(panel, box(x - 4, -3, 8, 10, 3.6));
  });
  const peak = mirrored(
    polygon([0, -height, halfWidth / 3, -height * 0.67, halfWidth * 0.75, -height / 3, halfWidth, 0, 0, 0]),
  );
  const canvas = union(peak, ...stripes);
  return [
    exposed(8, solid(canvas, ORANGE, even(Tone.base))),
    flat(within(union(...stripes.filter((_, index) => index % 2 === 1)), canvas), WHITE),
    shadow(within(union(polygon([0, -height, 30, -height, 30, 0, 12, 0]), block(halfWidth, 0, 8)), canvas)),
    solid(oval(0, -height, 2.6), GOLD, domed),
  ];
}

function plush(fur: Ramp, size = 1): Part[] {
  const half = Math.round(4 * size);
  const top = -Math.round(7 * size);
  return [
    solid(union(block(half, top, 0, 2.5 * size), mirrored(oval(half - 0.5, top - 0.5, 1.6 * size))), fur),
    flat(union(mirrored(box(half / 2, top + half / 2, 1, Math.round(size))), block(1, 1 - half, 2 - half)), INK),
  ];
}

function balloon(rubber: Ramp): Part[] {
  return [solid(union(oval(0, 0, 5, 6), box(-1, 5, 2, 2)), rubber, domed), flat(stencil(-3, -4, ".# #. #."), WHITE)];
}

/** Tied at the origin. */
function balloons(): Part[] {
  return [
    flat(
      union(stroke([0.5, 0, -9, -22], 1), stroke([0.5, 0, -2, -28], 1), stroke([0.5, 0, 1, -16], 1)),
      IRON[Tone.base],
    ),
    ...moved(-2, -33, balloon(BLUE)),
    ...moved(-10, -26, balloon(LIME)),
    ...moved(1, -20, balloon(RED)),
  ];
}
