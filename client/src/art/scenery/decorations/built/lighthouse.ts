import { rampOf } from "../../../ramp.ts";
import { arch, BRICK, block, glass } from "../../buildings/masonry.ts";
import { luminous, pane } from "../../drawing/light.ts";
import {
  BLUE,
  GLOW,
  GOLD,
  INK,
  IRON,
  ORANGE,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  WHITE,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, faceted, leafy, Tone } from "../../drawing/shading.ts";
import { blob, box, dots, mirrored, oval, polygon, stencil, union, within, without } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { alongFront, drum, hoop, SANDSTONE, striped } from "./forms.ts";

export function lighthouse(): Part[] {
  return [
    shadow(oval(4, -8, 30, 14)),
    exposed(8, solid(blob(0, -12, 28, 14, 14), STONE, domed)),
    patch(blob(-1, -15, 22, 9, 6), YOUNG_LEAF, leafy),
    ...moved(16, -14, cottage()),
    ...moved(-6, -12, tower()),
    ...[0, 1, 2].map((step) => solid(box(-12, -7 + 3 * step, 12, 3), SANDSTONE)),
    exposed(3, solid(oval(-23, -4, 7, 5.4), STONE, faceted)),
    exposed(3, solid(oval(11, -1, 8, 5), STONE, faceted)),
    exposed(2, solid(oval(23, -4, 5, 4), STONE, faceted)),
    ...moved(11, -6, gull()),
  ];
}

function tower(): Part[] {
  const shaft = union(mirrored(polygon([0, -72, 9, -72, 15, 0, 0, 0])), oval(0, 0, 15, 5));
  const ring = without(oval(0, -27, 5), oval(0, -27, 2.4));
  return [
    striped(shaft, RED, cylindrical, (x, y) => (y + 0.5 * x + 0.018 * x * x + 3) / 13),
    solid(arch(4, -11, 4), BLUE, boarded("upright", 3)),
    flat(dots([2, -3]), GLOW),
    striped(ring, ORANGE, even(Tone.base), (x, y) => (Math.atan2(y + 27, x) * 4) / Math.PI + 0.5),
    glass(arch(2, -47, -40)),
    glass(arch(2, -63, -57)),
    solid(mirrored(polygon([0, -73, 13, -73, 9, -66, 0, -66])), PLASTER, cylindrical),
    exposed(3, solid(drum(15, 4, -75, -73), IRON)),
    pane(solid(drum(8, 2, -92, -77), rampOf("#ffe08a"), cylindrical)),
    luminous(flat(oval(0, -85, 3, 4), WHITE)),
    flat(mirrored(box(4, -92, 1, 17)), IRON[Tone.base]),
    flat(
      union(hoop(15, 4, -82, -81), ...alongFront(8, 14.6, 4).map(([x, y]) => box(x, y - 81, 1, 6))),
      IRON[Tone.shade],
    ),
    solid(block(1, -107, -100), GOLD),
    exposed(5, solid(union(within(oval(0, -92, 9, 10), block(9, -103, -92)), oval(0, -92, 11, 2.4)), RED, domed)),
    solid(oval(0, -108, 2), GOLD, domed),
  ];
}

function cottage(): Part[] {
  return [
    solid(box(-10, -16, 21, 17), PLASTER, coursed(6, 4)),
    glass(box(1, -10, 6, 6)),
    exposed(2, solid(box(4, -32, 4, 8), BRICK)),
    exposed(7, solid(polygon([-12, -26, 9, -26, 14, -14, -12, -14]), BLUE, coursed(5, 4))),
  ];
}

function gull(): Part[] {
  return [
    flat(union(box(-1, -2, 1, 3), box(1, -2, 1, 3)), ORANGE[Tone.base]),
    solid(stencil(-4, -9, ".....##. ....#### ....#### ######## .####### ..#####."), SNOW),
    flat(stencil(-4, -6, "#####. .####."), STEEL[Tone.shadow]),
    flat(box(4, -7, 2, 1), GOLD[Tone.base]),
    flat(dots([2, -8]), INK),
  ];
}
