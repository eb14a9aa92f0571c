import { type Ramp, rampOf } from "../../../ramp.ts";
import { block, pair } from "../../buildings/masonry.ts";
import {
  BARK,
  GOLD,
  IRON,
  LEAF,
  LIME,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STONE,
  STRAW,
  TEAL,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { bevelled, boarded, coursed, dimmed, domed, even, leafy, Tone } from "../../drawing/shading.ts";
import {
  blob,
  box,
  dots,
  mirrored,
  oval,
  polygon,
  stencil,
  stroke,
  union,
  within,
  without,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { alongFront, MARBLE, shrub, striped } from "./forms.ts";

// art/people/seats.ts says where visitors sit on each of these.

const RACING_GREEN: Ramp = rampOf("#2f7f6c");

export function logSeat(): Part[] {
  return [
    groundShadow(16),
    solid(box(-14, -11, 26, 12, 4), BARK),
    flat(union(box(-11, -4, 7, 1), box(-1, -5, 6, 1), box(-5, -2, 9, 1)), BARK[Tone.shadow]),
    exposed(3, patch(box(-12, -11, 23, 4, 1), PALE_WOOD)),
    merged(oval(11, -5, 4, 6), PALE_WOOD, even(Tone.base)),
    flat(without(oval(11, -5, 2.4, 4), oval(11, -5, 1.2, 2.4)), WOOD[Tone.shade]),
    patch(blob(-11, -2, 3, 2, 3), YOUNG_LEAF),
    solid(box(-7, -1, 2, 3), PLASTER),
    solid(stencil(-9, -3, ".####. ######"), RED),
    flat(dots([-7, -3, -5, -2]), WHITE),
  ];
}

export function woodenBench(): Part[] {
  const back = union(block(12, -19, -11), oval(0, -19, 11, 4));
  return [
    groundShadow(16),
    solid(mirrored(box(10, -20, 3, 21)), WOOD),
    exposed(2, merged(back, PALE_WOOD, boarded("upright", 4))),
    flat(stencil(-3, -19, "##.## ##### .###. ..#.."), BARK[Tone.shadow]),
    exposed(3, solid(box(-14, -9, 28, 6, 1), PALE_WOOD, boarded("level", 3))),
    exposed(1, solid(mirrored(union(box(12, -13, 3, 2), box(13, -11, 2, 4))), WOOD)),
  ];
}

export function picnicTable(): Part[] {
  const cloth = block(9, -23, -11);
  const checks = (x: number, y: number): number => Math.floor(x / 3) + Math.floor((y + 2) / 3);
  return [
    shadow(box(-14, -12, 31, 15, 4)),
    solid(mirrored(stroke([7, -14, 12, 0], 2.6)), BARK),
    exposed(6, solid(block(14, -23, -13, 1), WOOD, boarded("level", 3))),
    exposed(6, striped(cloth, RED, even(Tone.base), checks)),
    solid(without(oval(-3, -26, 4, 5), oval(-3, -26, 3, 4)), STRAW),
    exposed(1, solid(box(-8, -25, 10, 6, 1), STRAW, coursed(3, 2))),
    solid(stencil(6, -28, ".#. .#. ### ### ### ### ### ###"), LIME),
    exposed(2, solid(block(15, -7, -3, 1), WOOD)),
  ];
}

export function stoneBench(): Part[] {
  const scroll = [solid(union(box(-2, -5, 4, 5), block(3, -1, 1)), STONE), flat(dots([-1, -3], 2), STONE[Tone.shadow])];
  const back = union(block(12, -16, -9), oval(0, -16, 7, 5), mirrored(oval(11, -16, 3)));
  return [
    groundShadow(16),
    ...pair(9, 0, scroll),
    exposed(2, solid(back, MARBLE, dimmed(bevelled))),
    flat(union(stencil(-3, -18, "..##.. #.##.# ###### .####."), mirrored(dots([10, -17], 2))), MARBLE[Tone.light]),
    solid(block(14, -10, -4, 1), MARBLE, even(Tone.shade)),
    exposed(3, patch(block(14, -10, -6), MARBLE, even(Tone.light))),
    merged(stencil(-15, -8, ".##.. ###.. .###. ..##. .##.. ####. .#### ###.."), LEAF, leafy),
  ];
}

export function ironBench(): Part[] {
  const frame = union(block(13, -19, -9), oval(0, -19, 12, 6));
  const gaps = mirrored(union(box(1, -15, 2, 5), box(5, -21, 2, 11), box(9, -19, 2, 9)));
  return [
    groundShadow(16),
    solid(mirrored(stroke([11, -6, 10, -3, 13, 0], 2.2)), RACING_GREEN),
    exposed(1, solid(without(frame, gaps), RACING_GREEN, even(Tone.light))),
    merged(oval(0, -20, 2.6), GOLD, domed),
    exposed(3, solid(block(13, -9, -4, 1), RACING_GREEN, boarded("level", 2))),
    solid(mirrored(stroke([13, -6, 14, -10, 13, -13], 2)), RACING_GREEN),
    merged(mirrored(dots([12, -15], 2)), GOLD),
  ];
}

export function parasol(): Part[] {
  const stool = [solid(mirrored(stroke([1, -5, 3, 0], 1.4)), IRON), exposed(2, solid(oval(0, -7, 4.4, 2.4), TEAL))];
  const scallops = alongFront(6, 16, 3).map(([x, y]) => oval(x, y - 37, 3.4, 3));
  const canopy = union(within(oval(0, -36, 18, 13), block(18, -50, -36)), ...scallops);
  return [
    groundShadow(16),
    solid(union(block(1, -52, -2), block(3, -3, -1)), PLASTER),
    exposed(2, solid(oval(0, -14, 8, 3), SNOW)),
    solid(box(3, -19, 2, 4), PINK),
    ...pair(10, 0, stool),
    exposed(
      7,
      striped(canopy, ORANGE, domed, (x, y) => (1.25 * x) / Math.sqrt(2.8 * (y + 51)) + 0.5),
    ),
  ];
}

export function gardenSwing(): Part[] {
  const hem = [-24, -16, -8, 0, 8, 16, 24].map((x) => oval(x, -44, 4, 3));
  const roof = union(mirrored(polygon([0, -55, 23, -55, 28, -44, 0, -44])), ...hem);
  return [
    shadow(oval(2, -2, 29, 5)),
    solid(mirrored(stroke([23, -46, 20, -5], 2.4)), BARK),
    solid(mirrored(stroke([23, -46, 28, 1], 3)), WOOD),
    solid(mirrored(box(15, -44, 1, 30)), STRAW),
    solid(block(15, -26, -14, 2), PLASTER, boarded("upright", 3)),
    exposed(2, solid(box(-13, -23, 9, 8, 2), PINK, domed)),
    exposed(2, solid(box(4, -23, 9, 8, 2), GOLD, domed)),
    solid(block(17, -12, -8, 1), PLASTER),
    exposed(2, solid(block(16, -15, -11, 2), TEAL)),
    exposed(
      7,
      striped(roof, TEAL, bevelled, (x, y) => x / (8 + 0.13 * (y + 44)) + 0.5),
    ),
    ...moved(-26, 1, shrub(5, PINK)),
    ...moved(26, 2, shrub(4, GOLD)),
  ];
}
