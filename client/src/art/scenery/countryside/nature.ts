import { type Ramp, rampOf } from "../../ramp.ts";
import { flat, type Part, patch, type Sprite, shadow, sprite } from "../drawing/parts.ts";
import { cylindrical, domed, faceted, type Shading, Tone } from "../drawing/shading.ts";
import {
  blob,
  box,
  capOf,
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

/** `size` is about 1. */
type Design = (ramp: Ramp, size: number) => Part[];

const SIZES = [0.8, 1, 1.2];
const TRUNK = rampOf("#96714f");
const SNOW = rampOf("#f4f6fb");

/** One design in one colour, small, middling and large. */
export function kind(design: Design, hex: string): Sprite[] {
  return SIZES.map((size) => sprite(() => design(rampOf(hex), size)));
}

/** Outlined in its own shadow rather than in ink, so that the zoos stand out from the land. */
export function soft(shape: Shape, ramp: Ramp, shading?: Shading): Part {
  return { ...patch(shape, ramp, shading), outline: { outer: ramp[Tone.shadow], inner: ramp[Tone.shadow] } };
}

function scaled(size: number, coordinates: readonly number[]): number[] {
  return coordinates.map((coordinate) => coordinate * size);
}

function trunk(height: number): Part[] {
  return [shadow(oval(2, 0, 5, 1.8)), flat(box(-1, -height, 2, height), TRUNK[Tone.shade])];
}

export function tree(leaves: Ramp, size: number): Part[] {
  return [...trunk(4), soft(blob(0, -3 - 4.4 * size, 5 * size, 4.4 * size, 5), leaves, domed)];
}

export function acacia(leaves: Ramp, size: number): Part[] {
  const crown = union(oval(0, -8 * size, 7 * size, 1.8), oval(-1, -8 * size - 2, 4 * size, 1.6));
  return [...trunk(4), flat(stroke([-3, -7, 0, -3, 3, -7], 1.3), TRUNK[Tone.shade]), soft(crown, leaves)];
}

function boughs(size: number): Shape {
  return mirrored(polygon(scaled(size, [0, -16, 3, -10, 1.6, -10, 4.2, -6, 2.6, -6, 5.4, -2, 0, -2])));
}

export function pine(needles: Ramp, size: number): Part[] {
  return [...trunk(2), soft(boughs(size), needles, cylindrical)];
}

export function snowyPine(needles: Ramp, size: number): Part[] {
  return [...pine(needles, size), patch(capOf(boughs(size), 2), SNOW, cylindrical)];
}

export function palm(leaves: Ramp, size: number): Part[] {
  const top = -9 * size;
  const fronds = union(stroke([0, top, 4, top, 6.5, top + 3], 2, 1), stroke([0, top, 2, top - 3, 5, top - 3.5], 2, 1));
  return [
    shadow(oval(1, 0, 5, 1.6)),
    flat(stroke([-2, 0, -0.5, top / 2, 0, top], 2), TRUNK[Tone.base]),
    soft(mirrored(fronds), leaves),
  ];
}

export function cactus(flesh: Ramp, size: number): Part[] {
  const arms = stroke(scaled(size, [-4, -8, -4, -4, 0, -4, 0, -5, 4, -5, 4, -9]), 1.6);
  return [shadow(oval(2, 0, 4, 1.4)), soft(union(box(-1, -10 * size, 2, 10 * size), arms), flesh)];
}

export function shrub(leaves: Ramp, size: number): Part[] {
  return [
    shadow(oval(1, 0, 5 * size, 1.4)),
    soft(union(oval(-2, -2, 2.6 * size, 2), oval(1, -3, 3 * size, 2.6)), leaves, domed),
  ];
}

export function tuft(blades: Ramp, size: number): Part[] {
  return [
    flat(stencil(-3, -4, size < 1 ? "..... ..#.. #.#.# .#.#." : "...#... #..#..# .#.#.#. .#.#.#."), blades[Tone.base]),
  ];
}

export function reeds(blades: Ramp, size: number): Part[] {
  const height = Math.round(5 * size);
  return [
    flat(
      union(box(-3, 1 - height, 1, height), box(0, -height - 1, 1, height + 2), box(2, 2 - height, 1, height - 1)),
      blades[Tone.base],
    ),
    flat(union(box(-3, -height - 1, 1, 2), box(0, -height - 3, 1, 3)), TRUNK[Tone.shadow]),
  ];
}

export function flowers(petals: Ramp, size: number): Part[] {
  return [flat(dots(scaled(size, [-4, -2, 0, -5, 3, -1]).map(Math.round), 2), petals[Tone.base])];
}

export function boulder(rock: Ramp, size: number): Part[] {
  return [
    shadow(oval(2, 0, 5 * size, 1.5)),
    soft(polygon(scaled(size, [-4, 0, -3, -4, 1, -5, 4, -2, 4, 0])), rock, faceted),
  ];
}

/** Its foot is left open, so that it rises out of the ground. */
function mound(shape: Shape, ramp: Ramp, shading: Shading): Part[] {
  return [patch(shape, ramp, shading), flat(capOf(shape, 1), ramp[Tone.shadow])];
}

export function hill(turf: Ramp, size: number): Part[] {
  return mound(within(oval(0, 3, 13 * size, 10 * size), box(-16, -12, 32, 12)), turf, cylindrical);
}

export function dune(sand: Ramp, size: number): Part[] {
  const crest = polygon(scaled(size, [-14, 0, -6, -4, 1, -7, 6, -4, 13, 0]));
  const lee = within(crest, polygon(scaled(size, [1, -8, 2, -4, -2, 0, 14, 0, 14, -8])));
  return [flat(crest, sand[Tone.light]), flat(lee, sand[Tone.shade])];
}

export function mesa(rock: Ramp, size: number): Part[] {
  const cliff = polygon(scaled(size, [-12, 0, -8, -4, -7, -12, 5, -12, 6, -8, 8, -8, 9, -3, 13, 0]));
  const strata = within(cliff, union(box(-15, Math.round(-8 * size), 30, 1), box(-15, Math.round(-4 * size), 30, 1)));
  return [shadow(oval(3, 0, 12 * size, 2)), soft(cliff, rock, faceted), flat(strata, rock[Tone.shadow], 110)];
}

export function peak(rock: Ramp, size: number): Part[] {
  const mountain = polygon(scaled(size, [-17, 0, -10, -11, -7, -12, 0, -24, 6, -14, 9, -13, 17, 0]));
  const lee = within(mountain, polygon(scaled(size, [0, -25, -1, -17, 2, -12, 0, -7, 4, 0, 18, 0, 18, -25])));
  const snow = polygon(scaled(size, [-9, -25, 9, -25, 7, -13, 4, -15, 1, -12, -2, -16, -7, -13]));
  return [
    flat(mountain, rock[Tone.light]),
    flat(lee, rock[Tone.shade]),
    flat(within(mountain, snow), SNOW[Tone.light]),
    flat(within(lee, snow), SNOW[Tone.shade]),
    flat(capOf(mountain, 1), rock[Tone.shadow]),
  ];
}

export function floe(ice: Ramp, size: number): Part[] {
  const slab = polygon(scaled(size, [-7, -2, -3, -6, 4, -6, 7, -2, 3, 1, -4, 1]));
  return [flat(slab, ice[Tone.shade]), flat(capOf(slab, Math.round(5 * size)), ice[Tone.light])];
}
