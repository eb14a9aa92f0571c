import type { Bitmap, Rgb } from "../bitmap.ts";
import { type Ramp, rampOf } from "../ramp.ts";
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
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  WHITE,
} from "./drawing/palette.ts";
import { flat, merged, moved, type Part, type Sprite, shadow, solid, sprite } from "./drawing/parts.ts";
import { coursed, domed, leafy, Tone } from "./drawing/shading.ts";
import { blob, box, dots, mirrored, oval, polygon, type Shape, stencil, union } from "./drawing/shapes.ts";

type CitySize = 1 | 2 | 3;

const BRICK = rampOf("#cf7f62");
const SLATE = rampOf("#717fa3");

const CITIES: Readonly<Record<CitySize, Sprite>> = { 1: sprite(village), 2: sprite(town), 3: sprite(city) };

/** A village, town or city on the world map, anchored at its foot. Its square and its outskirts are part of the land. */
export function drawCity(size: CitySize): Bitmap {
  return CITIES[size]();
}

function village(): Part[] {
  return [
    shade(20),
    ...moved(1, -8, belfry(17)),
    ...moved(13, -10, tree()),
    ...moved(-11, -6, gabled(5, 6, PLASTER, STRAW)),
    ...moved(11, -3, gabled(5, 6, PLASTER, BRICK)),
    ...moved(-2, -1, gabled(4, 5, PLASTER, ORANGE)),
  ];
}

function town(): Part[] {
  return [
    shade(26),
    ...moved(-12, -9, block(12, 19, BRICK, GLOW)),
    ...moved(13, -9, gabled(6, 16, SNOW, SLATE)),
    ...moved(0, -8, belfry(26)),
    ...moved(-18, -4, gabled(5, 10, GOLD, BRICK)),
    ...moved(18, -4, gabled(5, 10, PINK, SLATE)),
    ...moved(-6, -2, gabled(5, 10, PLASTER, ORANGE)),
    ...moved(8, -1, tree()),
  ];
}

function city(): Part[] {
  return [
    shade(30),
    solid(box(-2, -57, 1, 8), STEEL),
    flat(dots([-2, -57]), RED[Tone.base]),
    solid(box(-5, -50, 7, 6), STEEL),
    ...moved(-1, -9, block(14, 36, STEEL, BLUE[Tone.base])),
    ...moved(-15, -8, block(11, 29, SLATE, GLOW)),
    ...moved(13, -8, block(11, 32, BLUE, GLASS[Tone.light])),
    ...moved(-21, -4, block(11, 16, PLASTER, BLUE[Tone.shade])),
    ...moved(21, -4, block(11, 20, TEAL, WHITE)),
    ...moved(-7, -2, block(14, 20, BRICK, GLOW)),
    ...moved(8, -2, block(11, 12, SNOW, BLUE[Tone.shade])),
    ...moved(-17, 0, tree()),
    ...moved(17, 0, tree()),
  ];
}

function shade(halfWidth: number): Part {
  return shadow(box(-halfWidth, -9, 2 * halfWidth + 3, 10, 5));
}

/** Rows of small windows, centred on a wall. */
function windows(width: number, top: number, rows: number): Shape {
  const columns = Math.floor((width - 2) / 3);
  const left = -Math.floor((3 * columns - 1) / 2);
  const pane = (index: number): Shape => box(left + 3 * (index % columns), top + 4 * Math.floor(index / columns), 2, 2);
  return union(...Array.from({ length: rows * columns }, (_, index) => pane(index)));
}

function block(width: number, height: number, wall: Ramp, panes: Rgb): Part[] {
  const left = -Math.floor(width / 2);
  return [
    solid(box(left, -height, width, height), wall),
    flat(box(left, -height, width, 2), wall[Tone.light]),
    flat(box(left, 2 - height, width, 1), wall[Tone.shadow]),
    flat(windows(width, 4 - height, Math.floor((height - 4) / 4)), panes),
  ];
}

function gabled(halfWidth: number, height: number, wall: Ramp, roof: Ramp): Part[] {
  const eaves = halfWidth + 1.5;
  return [
    solid(box(-halfWidth, -height, 2 * halfWidth, height), wall),
    solid(mirrored(polygon([0, -height - 6, 2, -height - 6, eaves, -height, 0, -height])), roof, coursed(4, 3)),
    flat(
      height > 8 ? windows(2 * halfWidth, 2 - height, Math.floor((height - 4) / 4)) : dots([1, -4], 2),
      BLUE[Tone.shade],
    ),
    flat(box(-2, -3, 2, 3), BARK[Tone.shade]),
  ];
}

function belfry(height: number): Part[] {
  return [
    solid(box(-4, -height, 8, height), STONE),
    solid(mirrored(polygon([0, -height - 11, 5.4, -height, 0, -height])), IRON),
    merged(oval(0, 5 - height, 3), PLASTER, domed),
    flat(stencil(-1, 3 - height, "#. #. ##"), INK),
  ];
}

function tree(): Part[] {
  return [solid(box(-1, -3, 1, 3), BARK), solid(blob(0, -6, 3.4, 3.4, 4), LEAF, leafy)];
}
