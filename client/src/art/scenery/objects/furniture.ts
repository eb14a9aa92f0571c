import type { Thermostat } from "@builazoo/shared/rules/land/plot";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import type { Ramp } from "../../ramp.ts";
import { assembleLit, type LitPicture, luminous, pane } from "../drawing/light.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  IRON,
  LEAF,
  ORANGE,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, type Sprite, solid, sprite } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, fibrous, glazed, leafy, Tone } from "../drawing/shading.ts";
import { blob, box, egg, mirrored, oval, polygon, stencil, stroke, union } from "../drawing/shapes.ts";
import { exposed, outdoors, weathered } from "../drawing/snow.ts";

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

export const BENCH = outdoors(() => [
  groundShadow(16),
  solid(mirrored(box(9, -17, 2, 18)), IRON),
  exposed(2, solid(box(-13, -18, 26, 7, 1), WOOD, boarded("level", 4))),
  exposed(3, solid(box(-14, -8, 28, 5, 1), WOOD, boarded("level", 3))),
  solid(mirrored(box(13, -11, 2, 5)), IRON),
]);

const LAMP_REACH = 58;
const lamps = new Map<string, LitPicture>();

export function drawLamp(season: Season): LitPicture {
  return remembered(lamps, season, () => assembleLit(weathered(lamp(), season), LAMP_REACH));
}

function lamp(): Part[] {
  return [
    groundShadow(7),
    solid(mirrored(polygon([0, -30, 1, -30, 1, -7, 3, -4, 4, 1, 0, 1])), IRON, cylindrical),
    pane(solid(mirrored(polygon([0, -38, 5, -38, 3, -29, 0, -29])), PLASTER, even(Tone.base))),
    luminous(flat(box(-1, -36, 2, 5), WHITE)),
    exposed(2, solid(mirrored(polygon([0, -44, 1, -44, 2, -41, 7, -38, 0, -38])), IRON)),
  ];
}

export const HAY_BALES = outdoors(() => [
  groundShadow(20),
  ...moved(-8, 0, bale()),
  ...moved(9, 2, bale()),
  ...moved(0, -10, bale()),
]);

function bale(): Part[] {
  return [
    solid(box(-9, -13, 18, 13, 2), STRAW, fibrous),
    exposed(4, patch(box(-9, -13, 18, 4, 2), STRAW, even(Tone.light))),
    flat(mirrored(box(4, -9, 1, 9)), RED[Tone.shadow]),
  ];
}

export const WATER_TROUGH = outdoors(() => [
  groundShadow(19),
  solid(stroke([11, -12, 11, -25, 5, -25, 5, -22], 3), TEAL),
  solid(box(-16, -15, 32, 16, 2), STONE, coursed(8, 4)),
  exposed(2, patch(box(-16, -15, 32, 9, 2), STONE, even(Tone.light))),
  merged(box(-13, -12, 26, 4, 1), GLASS, glazed),
  flat(box(4, -19, 2, 8), GLASS[Tone.light]),
]);

export const BARRELS = outdoors(() => [
  groundShadow(14),
  ...moved(-5, -3, barrel(RED)),
  ...moved(6, 2, barrel(ORANGE)),
]);

function barrel(fodder: Ramp): Part[] {
  return [
    solid(box(-6, -13, 12, 14, 3), WOOD, cylindrical),
    flat(union(box(-6, -9, 12, 1), box(-6, -3, 12, 1)), IRON[Tone.base]),
    exposed(2, merged(blob(0, -13, 5, 3, 4), fodder, leafy)),
  ];
}
