import { rampOf, rgbOf } from "../../ramp.ts";
import { PINK, WHITE, YOUNG_LEAF } from "../drawing/palette.ts";
import { flat, moved, type Part, patch, type Sprite, sprite } from "../drawing/parts.ts";
import { Tone } from "../drawing/shading.ts";
import { box, capOf, oval, puddle, type Shape, stencil, union, without } from "../drawing/shapes.ts";

interface PondDesign {
  readonly shore: string;
  readonly shallows: string;
  readonly depths: string;
  /** Half its width in pixels. */
  readonly radius: number;
  readonly lilies?: boolean;
}

/** Where the water catches the light, as shares of the radius. */
const RIPPLES = [
  { x: -0.45, y: -0.08 },
  { x: -0.15, y: 0.2 },
  { x: 0.05, y: -0.2 },
  { x: 0.35, y: 0.05 },
] as const;

/** Water shallow enough for animals to wade through, anchored at its centre. */
export function pond({ shore, shallows, depths, radius, lilies }: PondDesign): Sprite {
  return sprite(() => {
    const bank = (inset: number): Shape => puddle(radius - inset, radius * 0.56 - inset * 0.7, radius);
    const water = bank(5);
    const ripples = RIPPLES.map(({ x, y }) => box(Math.round(x * radius), Math.round(y * radius), 6, 1));
    return [
      flat(bank(0), rgbOf(shore)),
      flat(water, rgbOf(shallows)),
      flat(bank(6 + radius / 6), rgbOf(depths)),
      flat(without(water, bank(6.5)), WHITE, 90),
      flat(capOf(water, 2), rampOf(depths)[Tone.shade]),
      flat(union(...ripples), WHITE, 170),
      ...(lilies ? [...moved(-22, 6, lilyPad()), ...moved(18, -6, lilyPad()), ...moved(9, 10, lilyPad())] : []),
    ];
  });
}

export function lilyPad(): Part[] {
  return [patch(without(oval(0, 0, 5, 3), box(1, 0, 4, 1)), YOUNG_LEAF), patch(stencil(-2, -3, "#.# ### .#."), PINK)];
}
