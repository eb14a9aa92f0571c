import type { Ramp } from "../../ramp.ts";
import { GLASS, LIME, PLASTER, WHITE } from "../drawing/palette.ts";
import { flat, type Part, patch, solid } from "../drawing/parts.ts";
import { cylindrical, domed } from "../drawing/shading.ts";
import { box, dots, egg, mirrored, oval, polygon, type Shape, stencil, union, within } from "../drawing/shapes.ts";

// The signs that buildings, the truck and icons have in common, each centred on the origin.

const PAW_PRINT = `
  ..##..##..
  ..##..##..
  ..........
  ##..##..##
  ##.####.##
  ...####...
  ..######..
  ..######..`;

export function pawPrint(): Shape {
  return stencil(-5, -4, PAW_PRINT);
}

export function spottedEgg(radius: number, spots: Ramp): Part[] {
  const shell = egg(0, 0, radius * 0.8, radius);
  const spot = (x: number, y: number, size: number): Shape => oval(x * radius, y * radius, size * radius);
  const markings = union(spot(0.22, -0.45, 0.2), spot(-0.38, 0.14, 0.24), spot(0.36, 0.48, 0.22));
  return [solid(shell, PLASTER, domed), patch(within(markings, shell), spots, domed)];
}

/** A conical flask `2 * radius` pixels tall. */
export function flask(radius: number): Part[] {
  const profile = [0, -1, 0.29, -1, 0.29, -0.3, 0.92, 0.72, 0.8, 1, 0, 1].map((share) => share * radius);
  const glass = mirrored(polygon(profile));
  const lip = Math.round(radius * 0.45);
  const surface = Math.round(radius * 0.1);
  return [
    solid(union(glass, box(-lip, -radius, 2 * lip, 2)), GLASS, cylindrical),
    patch(within(box(-radius, surface, 2 * radius, radius), glass), LIME, cylindrical),
    flat(dots([-2, surface + 3, 1, surface + 1, 0, surface - 4]), WHITE),
  ];
}
