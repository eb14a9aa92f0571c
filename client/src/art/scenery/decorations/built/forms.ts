import { type Ramp, rampOf } from "../../../ramp.ts";
import { block } from "../../buildings/masonry.ts";
import { luminous } from "../../drawing/light.ts";
import { GOLD, LEAF, PLASTER, WHITE } from "../../drawing/palette.ts";
import { flat, merged, type Part, patch, solid } from "../../drawing/parts.ts";
import { bevelled, dimmed, even, leafy, type Shading, Tone } from "../../drawing/shading.ts";
import { blob, box, dots, oval, type Shape, stencil, union, without } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";

// What the built decorations have in common.

export const MARBLE: Ramp = rampOf("#ece6e4");
export const SANDSTONE: Ramp = rampOf("#e3c48f");
export const COPPER: Ramp = rampOf("#55bba4");
export const SKIN: Ramp = rampOf("#f8c9a4");

/** An upright cylinder, seen from a little above. `top` and `bottom` are the middles of its two ends. */
export function drum(radiusX: number, radiusY: number, top: number, bottom: number): Shape {
  return union(oval(0, top, radiusX, radiusY), block(radiusX, top, bottom), oval(0, bottom, radiusX, radiusY));
}

/** The side of a `drum` that faces the viewer. */
export function hoop(radiusX: number, radiusY: number, top: number, bottom: number): Shape {
  return without(drum(radiusX, radiusY, top, bottom), oval(0, top, radiusX, radiusY));
}

/** Evenly spaced places along the near half of a level circle, from left to right. */
export function alongFront(count: number, radiusX: number, radiusY: number): [x: number, y: number][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (Math.PI * (index + 0.5)) / count;
    return [Math.round(-radiusX * Math.cos(angle)), Math.round(radiusY * Math.sin(angle))];
  });
}

/** Shaded as one surface, but white wherever `stripeAt` gives an odd number, once rounded down. */
export function striped(shape: Shape, ramp: Ramp, shading: Shading, stripeAt: (x: number, y: number) => number): Part {
  const rampAt = (x: number, y: number): Ramp => (Math.floor(stripeAt(x + 0.5, y + 0.5)) & 1 ? PLASTER : ramp);
  return { ...solid(shape, ramp), colorAt: (x, y) => rampAt(x, y)[shading(shape, x, y)] };
}

/** A square base whose top, at −`height`, is `depth` pixels deep. */
export function pedestal(halfWidth: number, height: number, depth: number, stone: Ramp): Part[] {
  const edge = -height + Math.floor(depth / 2);
  return [
    solid(block(halfWidth + 1, -4, 2), stone),
    solid(block(halfWidth - 1, edge, -2), stone, dimmed(bevelled)),
    solid(block(halfWidth, edge - depth, edge + 2), stone, even(Tone.shade)),
    exposed(depth - 1, patch(block(halfWidth, edge - depth, edge), stone, even(Tone.light))),
  ];
}

export function plaque(halfWidth: number, top: number): Part[] {
  const inscription = union(block(halfWidth - 1, top + 1, top + 2), block(halfWidth - 2, top + 3, top + 4));
  return [merged(block(halfWidth, top, top + 5), GOLD, even(Tone.base)), flat(inscription, GOLD[Tone.shadow])];
}

/** Centred on the origin, and lit after dark. */
export function bulb(color: Ramp): Part[] {
  return [luminous(merged(box(-1, -1, 3, 3), color, even(Tone.light))), luminous(flat(dots([0, 0]), WHITE))];
}

export function glint(x: number, y: number): Part {
  return luminous(flat(stencil(x - 2, y - 2, "..#.. ..#.. ##### ..#.. ..#.."), WHITE));
}

/** A low bush, in flower but for the snow. */
export function shrub(radius: number, petals: Ramp): Part[] {
  const blooms = dots([-radius + 1, -5, -1, -radius - 2, radius - 3, -4], 2);
  return [exposed(3, merged(blob(0, -3, radius, radius * 0.8, 4), LEAF, leafy)), exposed(2, patch(blooms, petals))];
}
