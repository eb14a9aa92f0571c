import { type Ramp, rampOf } from "../../ramp.ts";
import { BARK, DARK_LEAF, GLOW, LEAF, PINK, RED, STONE, YOUNG_LEAF } from "../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../drawing/parts.ts";
import { coursed, cylindrical, domed, leafy, Tone } from "../drawing/shading.ts";
import { blob, box, dots, oval, stencil, stroke, union } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";

const CACTUS: Ramp = rampOf("#58a862");

export function bush(leaves: Ramp, blossom?: Ramp): Part[] {
  return [
    groundShadow(13),
    exposed(6, merged(blob(1, -10, 8, 6), leaves, leafy)),
    exposed(4, merged(blob(6, -4, 6, 5), leaves, leafy)),
    exposed(4, merged(blob(-5, -5, 7, 5), leaves, leafy)),
    ...(blossom ? [patch(dots([-8, -7, -3, -4, -1, -13, 4, -11, 7, -5], 2), blossom)] : []),
  ];
}

/** Blades that fan out from one root: a tussock when narrow, a fern or an agave when broad. */
export function rosette(leaves: Ramp, height: number, bladeWidth: number): Part[] {
  const blade = (lean: number): Part => {
    const tipX = lean * height * 0.8;
    const tipY = -height * (1 - 0.55 * lean * lean);
    return merged(stroke([lean * 3, -1, tipX * 0.5, tipY * 0.7, tipX, tipY], bladeWidth, 1.2), leaves);
  };
  return [groundShadow(height * 0.65), ...[0, -0.5, 0.5, -1, 1].map(blade)];
}

export function reeds(): Part[] {
  const cattail = (x: number, height: number): Part[] => [
    merged(box(x, -height - 3, 1, height + 2), YOUNG_LEAF),
    solid(box(x - 1, -height, 3, 7, 1), BARK, cylindrical),
  ];
  return [...cattail(-6, 23), ...cattail(0, 30), ...cattail(6, 25), ...rosette(YOUNG_LEAF, 15, 3)];
}

export function saguaro(): Part[] {
  const arms = [stroke([0, -15, -9, -16, -10, -28], 6), stroke([0, -21, 9, -22, 10, -33], 6)];
  return [
    groundShadow(11),
    merged(union(...arms), CACTUS, cylindrical),
    merged(box(-4, -42, 9, 44, 4), CACTUS, cylindrical),
    flat(box(0, -38, 1, 37), CACTUS[Tone.shade]),
    flat(dots([-2, -34, 2, -28, -2, -21, 2, -14, -2, -7, -11, -24, 9, -29]), GLOW),
    merged(stencil(-2, -45, "#.#.# .###."), PINK),
  ];
}

export function pricklyPear(): Part[] {
  return [
    groundShadow(10),
    merged(oval(-6, -14, 4, 5), CACTUS, domed),
    merged(oval(6, -15, 4, 6), CACTUS, domed),
    merged(oval(0, -6, 6, 7), CACTUS, domed),
    flat(dots([-2, -8, 2, -5, -2, -3, -7, -14, 6, -16]), GLOW),
    merged(dots([-8, -21, 6, -23], 2), PINK),
  ];
}

function bloom(petals: Ramp): Part[] {
  return [merged(stencil(-2, -2, ".##. #### #### .##."), petals), flat(box(-1, -1, 2, 2), GLOW)];
}

function planter(leaves: Ramp): Part[] {
  return [
    groundShadow(16),
    solid(box(-14, -7, 28, 10, 4), STONE, coursed(6, 4)),
    exposed(6, merged(blob(0, -7, 12, 5, 5), leaves, leafy)),
  ];
}

export function hollyBed(): Part[] {
  return [...planter(DARK_LEAF), patch(dots([-9, -6, -4, -5, 2, -6, 7, -5], 2), RED)];
}

export function flowerBed(first: Ramp, second: Ramp): Part[] {
  return [
    ...planter(LEAF),
    ...moved(-4, -12, bloom(second)),
    ...moved(5, -12, bloom(first)),
    ...moved(-8, -7, bloom(first)),
    ...moved(0, -6, bloom(first)),
    ...moved(8, -6, bloom(second)),
  ];
}

export function coral(ramp: Ramp): Part[] {
  const branches = union(
    stroke([0, -1, 0, -8, 2, -16], 4, 2),
    stroke([0, -4, -6, -8, -7, -13], 3, 2),
    stroke([0, -4, 7, -7, 8, -12], 3, 2),
    stroke([0, -9, -3, -15], 2),
  );
  return [groundShadow(9), solid(branches, ramp)];
}
