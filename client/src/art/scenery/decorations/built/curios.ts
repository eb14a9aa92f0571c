import { type Ramp, rampOf } from "../../../ramp.ts";
import { block } from "../../buildings/masonry.ts";
import { BARK, BLUE, GOLD, INK, PLASTER, RED, SNOW, TEAL, VIOLET, WHITE } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, shadow, solid } from "../../drawing/parts.ts";
import { cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, union, within } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { COPPER, drum, SANDSTONE, SKIN, shrub } from "./forms.ts";

const CEDAR: Ramp = rampOf("#b56a3c");

export function gnome(): Part[] {
  const toadstool = [
    solid(block(1, -4, 1), PLASTER),
    exposed(1, solid(within(oval(0, -4, 4, 4), block(4, -8, -4)), RED, domed)),
    flat(dots([-2, -6, 1, -7, 2, -5]), WHITE),
  ];
  const figure = [
    solid(mirrored(box(1, -2, 4, 3, 1)), BARK),
    solid(block(6, -11, -2, 3), BLUE, domed),
    flat(block(5, -4, -3), INK),
    merged(mirrored(dots([5, -7], 2)), SKIN),
    solid(block(4, -17, -11), SKIN, even(Tone.base)),
    merged(mirrored(polygon([0, -12, 3, -13, 5, -15, 5, -10, 1, -4, 0, -4])), SNOW),
    flat(mirrored(box(2, -16, 1, 2)), INK),
    flat(dots([-1, -14], 2), RED[Tone.light]),
    exposed(2, solid(polygon([-6, -17, -3, -24, 1, -29, 4, -29, 3, -25, 6, -17]), RED, cylindrical)),
  ];
  return [groundShadow(11), ...moved(-3, 0, figure), ...moved(9, 1, toadstool)];
}

export function sundial(): Part[] {
  return [
    groundShadow(11),
    solid(drum(8, 3, -2, 0), SANDSTONE, cylindrical),
    solid(mirrored(polygon([0, -16, 5, -16, 2, -12, 4.4, -7, 3, -2, 0, -2])), SANDSTONE, cylindrical),
    solid(drum(12, 6, -21, -18), SANDSTONE, cylindrical),
    exposed(4, merged(oval(0, -21, 10, 4.6), GOLD, even(Tone.light))),
    flat(dots([-9, -21, -7, -19, -3, -18, 2, -18, 6, -19, 8, -21, -7, -24, 6, -24]), BARK[Tone.base]),
    shadow(polygon([-3, -21, 4, -22, 8, -18])),
    solid(polygon([-4, -21, 3, -31, 3, -21]), COPPER),
    ...moved(-7, 3, shrub(3, VIOLET)),
  ];
}

export function totem(): Part[] {
  const eyes = (y: number): Part[] => [
    flat(mirrored(box(1, y, 5, 4, 1.6)), WHITE),
    flat(mirrored(dots([2, y + 1], 2)), INK),
  ];
  const wing = mirrored(polygon([5, -47, 16, -51, 16, -46, 13, -41, 5, -37]));
  return [
    groundShadow(11),
    solid(block(7, -16, 1, 2), CEDAR, cylindrical),
    ...eyes(-13),
    flat(block(5, -6, -2, 1), RED[Tone.shade]),
    flat(union(mirrored(box(1, -6, 2, 3)), block(3, -6, -5)), WHITE),
    flat(block(1, -9, -7), INK),
    solid(mirrored(oval(7, -31, 2.6)), TEAL),
    solid(block(7, -32, -17, 2), TEAL, cylindrical),
    ...eyes(-29),
    flat(stencil(-5, -23, "#........# ########## .########."), INK),
    flat(block(2, -21, -17), RED[Tone.base]),
    exposed(2, solid(wing, GOLD)),
    flat(within(mirrored(union(box(9, -52, 2, 16), box(13, -52, 3, 16))), wing), RED[Tone.base]),
    exposed(2, solid(union(block(7, -50, -33, 3), mirrored(polygon([2, -49, 7, -55, 7, -46]))), RED, cylindrical)),
    ...eyes(-47),
    solid(mirrored(polygon([0, -42, 3, -42, 1, -35, 0, -35])), GOLD),
  ];
}
