import { rampOf, rgbOf } from "../../ramp.ts";
import { PINK, WHITE, YOUNG_LEAF } from "../drawing/palette.ts";
import { flat, moved, type Part, patch, type Sprite, sprite } from "../drawing/parts.ts";
import { Tone } from "../drawing/shading.ts";
import { blob, box, capOf, oval, stencil, union, within, without } from "../drawing/shapes.ts";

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
  { x: -0.55, y: -0.08 },
  { x: -0.15, y: 0.2 },
  { x: 0.05, y: -0.2 },
  { x: 0.45, y: 0.05 },
] as const;

/** Water shallow enough for animals to wade through, anchored at its centre. */
export function pond({ shore, shallows, depths, radius, lilies }: PondDesign): Sprite {
  return sprite(() => {
    const depth = radius * 0.48;
    const water = blob(0, 0, radius, depth, radius * 0.9);
    const ripples = RIPPLES.map(({ x, y }) => box(Math.round(x * radius), Math.round(y * radius), 6, 1));
    return [
      flat(blob(0, 0, radius + 4, depth + 3, (radius + 4) * 0.9), rgbOf(shore)),
      flat(water, rgbOf(shallows)),
      flat(within(blob(2, -2, radius * 0.74, depth * 0.68, radius * 0.5), water), rgbOf(depths)),
      flat(capOf(water, 2), rampOf(depths)[Tone.shade]),
      flat(union(...ripples), WHITE, 170),
      ...(lilies ? [...moved(-22, 6, lilyPad()), ...moved(18, -6, lilyPad()), ...moved(9, 10, lilyPad())] : []),
    ];
  });
}

function lilyPad(): Part[] {
  return [patch(without(oval(0, 0, 5, 3), box(1, 0, 4, 1)), YOUNG_LEAF), patch(stencil(-2, -3, "#.# ### .#."), PINK)];
}
