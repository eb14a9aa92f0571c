import type { Bitmap } from "../bitmap.ts";
import { rampOf } from "../ramp.ts";
import { INK, WHITE } from "./drawing/palette.ts";
import { flat, merged, moved, type Part, type Sprite, solid, sprite } from "./drawing/parts.ts";
import { domed, Tone } from "./drawing/shading.ts";
import { box, dots, oval, puddle, type Shape, stencil, union } from "./drawing/shapes.ts";

type DirtLevel = 1 | 2 | 3;

const MUCK = rampOf("#96603a");
const DUST = rampOf("#d2ac74");
const WHIFF = rampOf("#cfe37a");

const DIRT: Readonly<Record<DirtLevel, Sprite>> = {
  1: sprite(() => [...moved(-4, 3, smudge(7, 1)), ...moved(7, -4, smudge(5, 4)), ...moved(-4, 2, pellet())]),
  2: sprite(() => [...moved(-1, 4, smudge(10, 2)), ...moved(-2, 5, dropping()), ...moved(9, 0, pellet())]),
  3: sprite(() => [
    ...moved(0, 7, smudge(14, 3)),
    ...moved(6, 4, dropping()),
    ...moved(-5, 10, dropping()),
    ...moved(8, 10, pellet()),
    ...moved(-6, -10, whiff()),
    ...moved(0, -13, whiff()),
    ...moved(-12, -3, fly()),
    ...moved(10, -10, fly()),
  ]),
};

/** What lies on a soiled tile, anchored at the tile's centre. */
export function drawDirt(level: DirtLevel): Bitmap {
  return DIRT[level]();
}

/** A pale rim round a dark core, so that it shows on dark and pale grounds alike. */
function smudge(radius: number, phase: number): Part[] {
  return [
    flat(puddle(radius + 1, radius * 0.45 + 2, phase), DUST[Tone.base], 150),
    flat(puddle(radius - 1, radius * 0.45, phase), MUCK[Tone.shadow], 170),
    flat(dots([-radius, -3, radius - 1, 3]), MUCK[Tone.shadow], 200),
  ];
}

function pellet(): Part[] {
  return [solid(box(-2, -1, 4, 3, 1.4), MUCK, domed)];
}

function dropping(): Part[] {
  return [
    solid(box(-5, -3, 10, 3, 1.5), MUCK),
    merged(box(-3, -6, 7, 3, 1.5), MUCK),
    merged(stencil(-1, -9, ".#. ##. ###"), MUCK),
    flat(dots([-2, -6, -4, -2]), DUST[Tone.light]),
  ];
}

function whiff(): Part[] {
  const wisp = (left: number): Shape => stencil(left, 0, ".#. #.. #.. .#. ..# ..# .#.");
  return [flat(wisp(1), WHIFF[Tone.outline], 150), flat(wisp(0), WHIFF[Tone.light])];
}

function fly(): Part[] {
  return [flat(union(oval(-1, -1, 1), oval(2, -1, 1)), WHITE), flat(box(-1, 0, 3, 2), INK)];
}
