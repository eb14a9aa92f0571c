import type { Ramp } from "../../ramp.ts";
import { BARK, GOLD, INK, IRON, LEAF, ORANGE, PINK, RED, SNOW, YOUNG_LEAF } from "../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../drawing/parts.ts";
import { domed, Tone } from "../drawing/shading.ts";
import { blob, box, dots, mirrored, oval, stencil, stroke, union } from "../drawing/shapes.ts";

// One for each season, to be found here and there on the lawn.

export function tulips(): Part[] {
  const tulip = (petals: Ramp): Part[] => [
    merged(stencil(-3, -8, "...#... ...#... ...#... #..#..# ##.#.## .#####. .#####. ..###.."), YOUNG_LEAF),
    solid(stencil(-2, -13, "#.#.# ##### ##### ##### .###."), petals),
  ];
  return [groundShadow(12), ...moved(0, -4, tulip(GOLD)), ...moved(-8, 0, tulip(RED)), ...moved(7, 1, tulip(PINK))];
}

export function sunflowers(): Part[] {
  const sunflower = (height: number): Part[] => [
    merged(union(box(-1, -height, 2, height), mirrored(stroke([0, -4, 5, -8], 3, 2))), LEAF),
    merged(blob(0, -height, 5, 5, 4), GOLD),
    patch(oval(0, -height, 2.6), BARK, domed),
  ];
  return [
    groundShadow(12),
    ...moved(0, -2, sunflower(25)),
    ...moved(-8, 0, sunflower(17)),
    ...moved(8, 1, sunflower(14)),
  ];
}

export function pumpkins(): Part[] {
  const pumpkin = (radius: number): Part[] => [
    solid(box(-1, -2 * radius - 2, 2, 4), LEAF),
    solid(oval(0, -radius, radius * 1.3, radius), ORANGE, domed),
    merged(oval(0, -radius, radius * 0.5, radius - 1), ORANGE, domed),
  ];
  return [groundShadow(14), ...moved(-4, 0, pumpkin(7)), ...moved(8, 3, pumpkin(4))];
}

export function snowman(): Part[] {
  return [
    groundShadow(11),
    solid(mirrored(stroke([6, -11, 13, -17], 1.4)), BARK),
    solid(oval(0, -6, 8.4, 7.6), SNOW, domed),
    solid(oval(0, -18, 6), SNOW, domed),
    solid(union(box(-6, -13, 12, 2), box(2, -12, 3, 6)), RED),
    solid(union(box(-6, -24, 12, 2), box(-4, -29, 8, 5)), IRON),
    flat(dots([-3, -20, 2, -20, -2, -8, -2, -4]), INK),
    flat(box(-1, -18, 4, 2), ORANGE[Tone.base]),
  ];
}
