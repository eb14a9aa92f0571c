import { remembered } from "../../remembered.ts";
import type { Bitmap } from "../bitmap.ts";
import type { Ramp } from "../ramp.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  LEAF,
  ORANGE,
  PALE_WOOD,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from "./drawing/palette.ts";
import { assemble, flat, merged, moved, type Part, patch, shadow, solid } from "./drawing/parts.ts";
import { boarded, dimmed, domed, even, glazed, Tone } from "./drawing/shading.ts";
import { box, dots, oval, polygon, stroke, union, within } from "./drawing/shapes.ts";
import { pawPrint } from "./objects/emblems.ts";

interface Model {
  readonly paint: Ramp;
  readonly trim: Ramp;
  /** How far the bed reaches behind the anchor. */
  readonly tail: number;
  readonly axles: readonly number[];
  /** What this level has that the first has not. */
  readonly fittings: () => Part[];
}

/** One for each level. */
const MODELS: readonly Model[] = [
  { paint: TEAL, trim: PLASTER, tail: 31, axles: [-18, 20], fittings: () => [] },
  { paint: BLUE, trim: SNOW, tail: 33, axles: [-20, 20], fittings: () => [...roofLamps([ORANGE]), ...rails(33)] },
  {
    paint: ORANGE,
    trim: PLASTER,
    tail: 36,
    axles: [-23, 20],
    fittings: () => [...roofLamps([GOLD, GOLD]), ...canopy(36, LEAF), bullBar(STEEL)],
  },
  {
    paint: RED,
    trim: GOLD,
    tail: 42,
    axles: [-31, -15, 20],
    fittings: () => [...roofLamps([GLASS, GOLD, GLASS]), ...canopy(42, RED), ...exhaustStack(), bullBar(GOLD)],
  },
];

const drawn = new Map<string, Bitmap>();

/** The zoo's truck, facing right and anchored on the ground under the back of its cab. */
export function drawTruck(isLoaded: boolean, level = 1): Bitmap {
  const model = MODELS[level - 1];
  if (!model) throw new RangeError(`The truck has no level ${level}`);
  return remembered(drawn, `${isLoaded} ${level}`, () => assemble(truck(model, isLoaded ? crate() : [])));
}

function truck(model: Model, cargo: readonly Part[]): Part[] {
  const { tail, axles, trim, fittings } = model;
  return [
    shadow(box(-tail, -4, tail + 34, 8, 4)),
    solid(box(2 - tail, -10, tail + 26, 5), IRON, even(Tone.shadow)),
    solid(box(1 - tail, -27, tail + 1, 4), WOOD, dimmed(boarded("level", 4))),
    solid(box(1 - tail, -23, tail + 1, 5), PALE_WOOD, dimmed(boarded("upright", 5))),
    ...moved(Math.round((31 - tail) / 2), 0, cargo),
    ...bedSide(model),
    ...cab(model),
    ...axles.flatMap((x) => moved(x, -5, wheel(trim))),
    solid(box(29, -10, 4, 4, 1), STEEL),
    solid(box(-2 - tail, -10, 4, 3, 1), STEEL),
    ...fittings(),
  ];
}

function bedSide({ paint, trim, tail }: Model): Part[] {
  return [
    solid(box(-tail, -18, tail + 2, 10, 1), paint),
    solid(box(-tail, -20, tail + 2, 3), WOOD),
    flat(box(1 - tail, -15, tail, 2), trim[Tone.base]),
    patch(box(-tail, -15, 2, 4), RED),
  ];
}

function cab({ paint, trim }: Model): Part[] {
  const body = union(polygon([3, -31, 19, -31, 23, -20, 23, -8, 3, -8]), box(14, -22, 17, 14, 4));
  return [
    solid(body, paint),
    patch(box(23, -22, 6, 3, 1), paint, even(Tone.light)),
    flat(box(15, -17, 13, 2), trim[Tone.base]),
    solid(box(2, -35, 19, 5, 2), trim),
    solid(polygon([6, -28, 17, -28, 20, -21, 6, -21]), GLASS, glazed),
    flat(box(15, -28, 1, 7), paint[Tone.outline]),
    ...moved(9, -14, [flat(pawPrint(), WHITE)]),
    solid(oval(30, -17, 2, 2.6), GOLD, even(Tone.light)),
    flat(dots([29, -18]), WHITE),
  ];
}

function wheel(hub: Ramp): Part[] {
  return [
    solid(within(oval(0, 0, 8.5), box(-9, -9, 18, 8)), GOLD),
    solid(oval(0, 0, 5.8), IRON, dimmed(domed)),
    patch(oval(0, 0, 3.2), hub, domed),
    flat(box(-1, -1, 2, 2), RED[Tone.base]),
  ];
}

function roofLamps(lenses: readonly Ramp[]): Part[] {
  return lenses.map((lens, place) => solid(box(12 - 3 * lenses.length + 6 * place, -39, 5, 4, 1.8), lens, domed));
}

function rails(tail: number): Part[] {
  return [solid(union(box(-tail, -24, tail + 1, 1), box(-tail, -24, 2, 4), box(-1, -24, 2, 4)), STEEL)];
}

function canopy(tail: number, cloth: Ramp): Part[] {
  const stripes = Array.from({ length: Math.round((tail + 3) / 5) }, (_, place) =>
    box(5 * place - tail - 1, -48, 5, 8, 1.8),
  );
  const roof = union(box(-tail, -48, tail, 5), ...stripes);
  return [
    solid(union(box(-tail, -42, 1, 22), box(0, -42, 1, 22)), STEEL),
    solid(roof, cloth),
    flat(union(...stripes.filter((_, place) => place % 2 === 1)), WHITE),
  ];
}

function bullBar(metal: Ramp): Part {
  return solid(box(33, -19, 2, 13, 1), metal);
}

function exhaustStack(): Part[] {
  return [
    solid(stroke([3, -22, 3, -49, 1, -52], 3), STEEL),
    flat(union(oval(-4, -55, 3, 2), oval(-11, -56, 2)), WHITE, 170),
  ];
}

/** Someone is looking out through the slot. */
function crate(): Part[] {
  return [
    solid(box(-26, -40, 24, 23), PALE_WOOD, boarded("upright", 4)),
    merged(box(-26, -40, 24, 5), PALE_WOOD, even(Tone.light)),
    patch(union(box(-26, -35, 3, 18), box(-5, -35, 3, 18), box(-26, -35, 24, 2)), WOOD),
    flat(box(-21, -31, 14, 7, 1.8), INK),
    flat(union(box(-19, -30, 4, 5, 1.8), box(-13, -30, 4, 5, 1.8)), WHITE),
    flat(dots([-17, -28, -11, -28], 2), INK),
    flat(dots([-25, -34, -4, -34]), GLOW),
    flat(dots([-21, -38, -15, -38, -9, -38]), BARK[Tone.base]),
  ];
}
