import { rampOf } from "../../../ramp.ts";
import { block, bunting, pair, pennant } from "../../buildings/masonry.ts";
import { BARK, BLUE, DARK_LEAF, GLOW, GOLD, INK, RED, STONE, WHITE, WOOD } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import { blob, box, dots, mirrored, oval, stencil, union, within, without } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";

export function welcomeArch(): Part[] {
  const span = within(without(oval(0, -36, 36, 24), oval(0, -30, 30, 17)), block(30, -62, -36));
  const post = [
    groundShadow(7),
    solid(block(3, -50, -6), WOOD, cylindrical),
    flat(union(block(3, -18, -16), block(3, -32, -30)), RED[Tone.base]),
    exposed(2, solid(block(5, -9, 1), STONE, coursed(5, 3))),
    exposed(2, solid(block(4, -52, -48, 1), BARK)),
  ];
  const paw = [flat(stencil(-3, -3, ".#..#. .#..#. #....# ..##.. .####. .####."), GLOW)];
  return [
    ...moved(0, -41, bunting(24)),
    exposed(3, solid(span, GOLD)),
    patch(within(without(oval(0, -36, 34, 22), oval(0, -30, 32, 19)), span), DARK_LEAF, even(Tone.base)),
    ...pair(16, -51, paw),
    ...pair(27, 0, post),
    ...moved(-27, -52, pennant(RED)),
    ...moved(27, -52, pennant(BLUE)),
    ...moved(0, -57, lionFace()),
  ];
}

function lionFace(): Part[] {
  return [
    exposed(3, solid(blob(0, 0, 10, 10, 5), rampOf("#d0662c"), domed)),
    merged(mirrored(oval(5, -6, 2)), GOLD),
    merged(oval(0, 0, 6.6, 6.2), GOLD, even(Tone.base)),
    flat(mirrored(oval(1.6, 3, 2.4, 2)), WHITE),
    flat(mirrored(union(box(2, -3, 2, 3), stencil(0, 1, "#. #. .#"))), INK),
    flat(dots([-4, -3, 2, -3]), WHITE),
  ];
}
