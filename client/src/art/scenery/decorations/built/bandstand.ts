import { EASTWARD, WESTWARD } from "../../../people/brush.ts";
import { partsOf } from "../../../people/figure.ts";
import { VISITORS } from "../../../people/looks.ts";
import { REST } from "../../../people/stances.ts";
import type { Ramp } from "../../../ramp.ts";
import { arch, BRICK, block, pair } from "../../buildings/masonry.ts";
import { luminous, pane } from "../../drawing/light.ts";
import { BLUE, GLOW, GOLD, INK, IRON, ORANGE, PINK, PLASTER, RED, SNOW, STEEL, WOOD } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import {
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
  without,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { COPPER, drum, MARBLE, shrub } from "./forms.ts";

const FLOOR = -28;
const EAVES = -76;

export function bandstand(): Part[] {
  return [
    shadow(oval(3, FLOOR + 10, 46, 22)),
    ...moved(0, FLOOR, [...stage(), ...band(), ...colonnade()]),
    ...[0, 1, 2, 3].map((step) => solid(block(11 + step, FLOOR + 19 + 3 * step, FLOOR + 22 + 3 * step), MARBLE)),
    ...moved(0, EAVES, roof()),
    ...pair(23, 3, shrub(6, PINK)),
    ...pair(38, -6, shrub(6, GOLD)),
  ];
}

/** An eight-sided prism, whose top is centred on the origin. */
function octagon(radius: number, depth: number, height = 0): Shape {
  const [x, y] = [0.42 * radius, 0.42 * depth];
  return mirrored(
    polygon([0, -depth, x, -depth, radius, -y, radius, y + height, x, depth + height, 0, depth + height]),
  );
}

function column(x: number, y: number, paint: Ramp): Part[] {
  const top = EAVES - FLOOR - y;
  return pair(x, y, [solid(block(2, top, 0), paint, cylindrical), merged(block(3, -3, 1), paint)]);
}

function stage(): Part[] {
  return [
    solid(octagon(43, 19, 10), BRICK, coursed(7, 4)),
    solid(octagon(44, 19, 2), MARBLE),
    patch(octagon(41, 17), WOOD, boarded("level", 3)),
    flat(oval(0, 2, 29, 11), GOLD[Tone.shade]),
    flat(oval(0, 2, 27, 10), RED[Tone.shadow]),
    ...column(17, -16, STEEL),
    ...column(36, -8, STEEL),
  ];
}

/** One of the visitors, in the band's uniform. */
function musician(look: number, facesWest: boolean): Part[] {
  return VISITORS.slice(look, look + 1).flatMap(({ skin, hair }) =>
    partsOf({
      person: { age: "adult", skin, hair, hat: ["cap", BLUE], top: ["jacket", BLUE], trousers: SNOW, gesture: "cheer" },
      stance: { ...REST, rearHand: [-2, 4], leadHand: [6, 2] },
      brush: facesWest ? WESTWARD : EASTWARD,
      facesAway: false,
      isActing: false,
    }),
  );
}

function band(): Part[] {
  const trumpet = solid(union(box(2, -16, 7, 2), polygon([7, -15, 12, -19, 12, -11])), GOLD);
  const bassDrum = [
    solid(oval(0, -5, 6), RED),
    patch(oval(0, -5, 4.4), PLASTER),
    flat(dots([-1, -6], 2), GOLD[Tone.shade]),
  ];
  const cello = [solid(union(oval(0, -4, 4.4, 4), oval(0, -10, 3.4, 3)), ORANGE, domed), flat(box(0, -22, 1, 19), INK)];
  return [
    ...moved(-27, 6, [...musician(2, false), ...moved(2, 2, bassDrum)]),
    ...moved(29, 6, [...musician(5, true), ...moved(-4, 1, cello)]),
    ...moved(-3, 11, [...musician(0, false), trumpet]),
  ].map(luminous);
}

function colonnade(): Part[] {
  const balusters = [23, 27, 31, 35].map((x) => box(x, Math.round(18 - 0.43 * (x - 18)) - 7, 1, 7));
  const rail = mirrored(union(stroke([18, 11, 41, 1], 2), ...balusters));
  const brackets = without(block(17, -36, -25), oval(0, -22, 15, 12));
  return [solid(rail, SNOW, even(Tone.base)), solid(brackets, SNOW), ...column(41, 8, SNOW), ...column(17, 18, SNOW)];
}

function roof(): Part[] {
  const slopes = mirrored(polygon([0, -32, 8, -32, 20, -25, 29, -14, 38, -7, 47, -4, 47, 1, 19, 10, 0, 10]));
  const hips = mirrored(stroke([4, -31, 10, -22, 13, -8, 19, 9], 1.8));
  const fascia = mirrored(polygon([0, 9, 19, 9, 47, 0, 47, 4, 19, 13, 0, 13]));
  const lights = [0, 7, 14, 21, 28, 35, 42].map((x) => dots([x + 2, Math.round(11 - Math.max(0, x - 16) * 0.32)], 2));
  const note = stencil(-3, -4, "..##### ..##### ..#...# ..#...# ###.### ###.###");
  return [
    exposed(15, solid(slopes, COPPER, coursed(5, 4))),
    shadow(within(polygon([4, -32, 10, -22, 13, -8, 19, 10, 48, 10, 48, -32]), slopes)),
    patch(hips, GOLD),
    solid(fascia, SNOW),
    luminous(flat(mirrored(union(...lights)), GOLD[Tone.base])),
    ...moved(0, 2, [
      solid(arch(9, -9, 7), GOLD),
      merged(arch(7, -7, 6), RED, even(Tone.shade)),
      luminous(flat(note, GLOW)),
    ]),
    solid(drum(7, 2, -40, -32), SNOW, cylindrical),
    pane(flat(union(block(1, -37, -32), mirrored(box(3, -38, 2, 5))), IRON[Tone.base])),
    exposed(4, solid(union(within(oval(0, -40, 8, 8), block(8, -48, -40)), oval(0, -40, 10, 2)), COPPER, domed)),
    solid(union(block(1, -56, -48), oval(0, -51, 2.4)), GOLD),
  ];
}
