import type { Thermostat } from "@builazoo/shared/rules/plot";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  IRON,
  LEAF,
  ORANGE,
  RED,
  SNOW,
  STEEL,
  STRAW,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, groundShadow, merged, patch, type Sprite, solid, sprite } from "../drawing/parts.ts";
import { boarded, cylindrical, domed, even, fibrous, leafy, Tone } from "../drawing/shading.ts";
import { blob, box, egg, mirrored, oval, polygon, stencil, stroke } from "../drawing/shapes.ts";

const SNOWFLAKE = `
  ....#....
  .#..#..#.
  ..#.#.#..
  ...###...
  #########
  ...###...
  ..#.#.#..
  .#..#..#.
  ....#....`;

export const FEEDER: Sprite = sprite(() => [
  groundShadow(17),
  solid(mirrored(box(8, -4, 3, 6)), BARK),
  solid(box(-14, -15, 28, 7), BARK),
  merged(blob(-4, -14, 9, 5, 4), STRAW, fibrous),
  merged(blob(8, -14, 5, 4, 4), LEAF, leafy),
  solid(oval(2, -12, 3), RED, domed),
  merged(stroke([-9, -13, -4, -11], 2, 4), ORANGE),
  solid(mirrored(polygon([0, -10, 15, -10, 13, -2, 0, -2])), WOOD, boarded("level", 4)),
  patch(mirrored(box(8, -10, 2, 8)), IRON),
]);

export const THERMOSTATS: Readonly<Record<Thermostat["kind"], Sprite>> = {
  heater: sprite(() => [
    flat(oval(0, 1, 16, 7), ORANGE[Tone.light], 90),
    groundShadow(10),
    solid(box(2, -31, 4, 12), IRON, cylindrical),
    solid(box(0, -33, 8, 3, 1), IRON),
    solid(mirrored(box(4, -3, 3, 4)), IRON),
    solid(box(-9, -20, 18, 18, 3), RED, cylindrical),
    solid(box(-9, -23, 18, 5, 2), IRON),
    flat(box(-6, -15, 12, 11, 3), IRON[Tone.outline]),
    patch(stencil(-4, -14, "...#.... ...##... .#.###.. .#####.# ######## ######## ######## .######."), ORANGE),
    flat(egg(0, -8, 2, 3), GLOW),
  ]),
  cooler: sprite(() => [
    flat(oval(0, 1, 16, 7), GLASS[Tone.light], 120),
    groundShadow(11),
    solid(mirrored(box(5, -3, 3, 4)), IRON),
    solid(box(-10, -24, 21, 22, 2), STEEL),
    patch(box(-10, -24, 21, 5, 2), SNOW),
    patch(stencil(-9, -19, "##..#.........#..## .#...............#."), SNOW),
    merged(oval(0.5, -10.5, 6.5), BLUE, domed),
    flat(stencil(-4, -15, SNOWFLAKE), WHITE),
  ]),
};

export const BENCH: Sprite = sprite(() => [
  groundShadow(16),
  solid(mirrored(box(9, -17, 2, 18)), IRON),
  solid(box(-13, -18, 26, 7, 1), WOOD, boarded("level", 4)),
  solid(box(-14, -8, 28, 5, 1), WOOD, boarded("level", 3)),
  solid(mirrored(box(13, -11, 2, 5)), IRON),
]);

export const LAMP: Sprite = sprite(() => [
  groundShadow(7),
  solid(mirrored(polygon([0, -30, 1, -30, 1, -7, 3, -4, 4, 1, 0, 1])), IRON, cylindrical),
  flat(oval(0, -34, 9), GLOW, 56),
  solid(mirrored(polygon([0, -38, 5, -38, 3, -29, 0, -29])), GOLD, even(Tone.light)),
  flat(box(-1, -36, 2, 5), WHITE),
  solid(mirrored(polygon([0, -44, 1, -44, 2, -41, 7, -38, 0, -38])), IRON),
]);
