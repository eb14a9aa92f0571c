import { type Ramp, rampOf } from "../../ramp.ts";
import { pick } from "../drawing/chance.ts";
import { luminous, pane } from "../drawing/light.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GOLD,
  IRON,
  LEAF,
  LIME,
  ORANGE,
  PINK,
  PLASTER,
  STEEL,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { coursed, domed, even, glazed, leafy, Tone } from "../drawing/shading.ts";
import {
  blob,
  box,
  dots,
  mirrored,
  oval,
  polygon,
  type Shape,
  stencil,
  stroke,
  union,
  within,
} from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";

// What the buildings have in common. Each stands on the origin unless it is given a place.

export const BRICK: Ramp = rampOf("#cf7f62");

const BUNTING_COLORS: readonly Ramp[] = [GOLD, BLUE, PINK, LIME, ORANGE];

/** It falls to the right, no further than `reach`, so that it spares the building next door. */
export function castShadow(halfWidth: number, reach: number): Part {
  return shadow(polygon([-halfWidth, -4, halfWidth - 4, -44, reach, -38, reach, -1, reach - 4, 4, 4 - halfWidth, 4]));
}

/** Centred on x = 0. */
export function block(halfWidth: number, top: number, bottom: number, cornerRadius = 0): Shape {
  return box(-halfWidth, top, 2 * halfWidth, bottom - top, cornerRadius);
}

export function arch(halfWidth: number, top: number, bottom: number): Shape {
  const spring = top + halfWidth;
  return union(oval(0, spring, halfWidth), block(halfWidth, spring, bottom));
}

export function plinth(halfWidth: number, stone: Ramp): Part {
  return solid(block(halfWidth, -6, 0), stone, coursed(8, 3));
}

/** The same parts on both sides, `x` from the middle. */
export function pair(x: number, y: number, parts: readonly Part[]): Part[] {
  return [...moved(-x, y, parts), ...moved(x, y, parts)];
}

export function hippedRoof(halfWidth: number, ridge: number, eaves: number, tiles: Ramp): Part[] {
  const halfRidge = halfWidth - Math.round(0.38 * (eaves - ridge));
  const slope = mirrored(polygon([0, ridge, halfRidge, ridge, halfWidth, eaves - 2, halfWidth, eaves, 0, eaves]));
  return [
    shadow(block(halfWidth - 5, eaves, eaves + 5)),
    exposed(Math.round(0.72 * (eaves - ridge)), solid(slope, tiles, coursed(7, 5))),
    shadow(polygon([halfRidge, ridge, halfWidth, eaves - 2, halfWidth, eaves, halfRidge + 3, eaves])),
    exposed(3, solid(block(halfRidge + 1, ridge - 3, ridge + 1, 2), tiles)),
  ];
}

/** A tower's pointed roof, with a golden knob. */
export function spire(radius: number, height: number, tiles: Ramp): Part[] {
  const flare = mirrored(polygon([0, -height, 1, -height, radius * 0.55, -height * 0.38, radius, -2, 0, -2]));
  const cone = union(flare, oval(0, -2, radius, 4));
  return [
    exposed(Math.round(height * 0.45), solid(cone, tiles, coursed(5, 4))),
    shadow(within(polygon([0, -height, radius, -height, radius, 3, radius * 0.4, 3]), cone)),
    solid(oval(0, -height, 2), GOLD, domed),
  ];
}

export function pennant(cloth: Ramp): Part[] {
  return [solid(box(0, -15, 1, 15), STEEL), solid(polygon([2, -15, 7, -14, 13, -12, 7, -9, 2, -8]), cloth)];
}

export function bunting(halfWidth: number): Part[] {
  const count = Math.floor(halfWidth / 3.5);
  return Array.from({ length: count }, (_, index) => {
    const along = (2 * (index + 0.5)) / count - 1;
    const flag = stencil(Math.round(along * halfWidth) - 3, Math.round(2 - 3 * along ** 2), "##### ##### .###. ..#..");
    return luminous(merged(flag, pick(BUNTING_COLORS, (index / BUNTING_COLORS.length) % 1), even(Tone.base)));
  });
}

export function glass(shape: Shape): Part {
  return pane(solid(shape, GLASS, glazed));
}

/** Centred on the origin. */
export function archedWindow(halfWidth: number, height: number): Part[] {
  const top = -Math.round(height / 2);
  return [
    glass(arch(halfWidth, top, top + height)),
    flat(block(halfWidth, 0, 1), WHITE),
    exposed(1, solid(block(halfWidth + 1, top + height, top + height + 2), PLASTER)),
  ];
}

export function windowBox(petals: Ramp): Part[] {
  return [
    merged(blob(0, -1, 7, 2, 4), LEAF, leafy),
    exposed(1, patch(dots([-7, -3, -3, -2, 1, -4, 5, -2], 2), petals)),
    solid(box(-7, 1, 14, 3), WOOD),
  ];
}

/** An odd number of stripes keeps both ends in the cloth's colour. */
export function awning(cloth: Ramp, stripeCount: number): Part[] {
  const middles = Array.from({ length: stripeCount }, (_, index) => 5 * (index - (stripeCount - 1) / 2));
  const stripes = middles.map((x) => stroke([x * 0.9, -7, x, -1, x, 1], 5));
  const halfWidth = Math.ceil(2.5 * stripeCount);
  const canopy = within(union(...stripes), block(halfWidth + 1, -7, 5));
  return [
    shadow(block(halfWidth - 2, 2, 7)),
    solid(canopy, cloth, even(Tone.base)),
    flat(within(union(...stripes.filter((_, index) => index % 2 === 1)), canopy), WHITE),
    shadow(within(block(halfWidth + 1, 0, 5), canopy)),
  ];
}

export function topiary(): Part[] {
  return [
    solid(box(-1, -9, 2, 5), BARK),
    exposed(3, merged(blob(0, -13, 4, 4, 4), LEAF, leafy)),
    solid(mirrored(polygon([0, -4, 4, -4, 3, 2, 0, 2])), BRICK),
  ];
}

/** One star for each level, on a plate that lies before the door. */
export function starPlate(level: number): Part[] {
  const stars = Array.from({ length: level }, (_, index) =>
    stencil(8 * index - 4 * level, 2, "...#... ..###.. ####### .#####. ..###.. .##.##."),
  );
  return [
    solid(box(-4 * level - 3, 1, 8 * level + 5, 8, 2), IRON, even(Tone.shade)),
    luminous(patch(union(...stars), GOLD)),
  ];
}
