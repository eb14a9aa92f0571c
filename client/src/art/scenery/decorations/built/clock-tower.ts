import { type Ramp, rampOf } from "../../../ramp.ts";
import { arch, archedWindow, BRICK, block, pair, spire, topiary, windowBox } from "../../buildings/masonry.ts";
import { luminous, pane } from "../../drawing/light.ts";
import { BARK, GLOW, GOLD, INK, IRON, PINK, RED, STONE, TEAL } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { MARBLE, SANDSTONE } from "./forms.ts";

const SLATE: Ramp = rampOf("#5a78d6");

export function clockTower(): Part[] {
  const quoins = [0, 1, 2, 3, 4, 5, 6, 7].map((course) =>
    box(12 + 2 * (course % 2), -66 + 5 * course, 4 - 2 * (course % 2), 5),
  );
  return [
    shadow(polygon([-24, 0, 14, -40, 31, -34, 31, 2, 27, 6, -22, 6])),
    exposed(12, solid(block(26, -16, 4, 2), STONE, coursed(9, 5))),
    solid(block(16, -68, -24), BRICK, coursed(6, 3)),
    patch(mirrored(union(...quoins)), SANDSTONE),
    ...moved(0, -51, archedWindow(4, 14)),
    ...moved(0, -43, windowBox(PINK)),
    solid(block(19, -29, -3), SANDSTONE, coursed(9, 5)),
    exposed(2, solid(block(21, -32, -28), MARBLE)),
    solid(arch(9, -24, -3), MARBLE),
    merged(arch(6, -21, -3), TEAL, boarded("upright", 3)),
    flat(dots([3, -11], 2), GLOW),
    solid(block(10, -3, 1), MARBLE),
    ...pair(23, -1, topiary()),
    ...moved(0, -100, belfry()),
    ...moved(0, -83, clock()),
  ];
}

/** Its hands stand at ten past ten. */
function clock(): Part[] {
  const hours = Array.from({ length: 12 }, (_, hour) => {
    const angle = (hour * Math.PI) / 6;
    return oval(9.4 * Math.sin(angle), 9.4 * Math.cos(angle), hour % 3 ? 0.7 : 1.2);
  });
  return [
    solid(block(19, -16, 16), SANDSTONE),
    patch(mirrored(union(polygon([17, -14, 10, -14, 17, -7]), polygon([17, 14, 10, 14, 17, 7]))), SLATE),
    solid(block(20, 16, 19), MARBLE),
    solid(oval(0, 0, 14), GOLD, domed),
    luminous(merged(oval(0, 0, 11.4), rampOf("#fff3d0"), even(Tone.base))),
    flat(union(...hours), BARK[Tone.base]),
    flat(stroke([-5, -3, 0, 0, 6, -5.4], 1.7), INK),
    flat(dots([-1, -1], 2), RED[Tone.base]),
    exposed(2, solid(block(22, -20, -16), MARBLE)),
  ];
}

function belfry(): Part[] {
  const bell = union(oval(0, -13, 3.4, 4), mirrored(polygon([0, -13, 3.4, -13, 5.4, -7, 0, -7])), block(1, -19, -5));
  const rooster = stencil(-5, -66, "......##.. ##....###. ###...#### .###.###.. .#######.. ..#####... ....#.....");
  return [
    solid(block(13, -23, 0), SANDSTONE, coursed(6, 4)),
    pane(merged(arch(8, -20, -2), IRON, even(Tone.shadow))),
    solid(bell, GOLD, cylindrical),
    ...pair(18, -3, [solid(block(2, -6, 0), MARBLE), solid(mirrored(polygon([0, -14, 3, -6, 0, -6])), SLATE)]),
    solid(union(box(-1, -60, 1, 8), rooster), GOLD),
    ...moved(0, -23, spire(18, 30, SLATE)),
  ];
}
