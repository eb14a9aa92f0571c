import type { Bitmap } from "../bitmap.ts";
import {
  BARK,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  ORANGE,
  PALE_WOOD,
  PLASTER,
  RED,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from "./drawing/palette.ts";
import { flat, merged, moved, type Part, patch, type Sprite, shadow, solid, sprite } from "./drawing/parts.ts";
import { boarded, dimmed, domed, even, glazed, Tone } from "./drawing/shading.ts";
import { box, dots, oval, polygon, union, within } from "./drawing/shapes.ts";
import { pawPrint } from "./objects/emblems.ts";

const EMPTY: Sprite = sprite(() => truck([]));
const LOADED: Sprite = sprite(() => truck(crate()));

/** The zoo's truck, facing right and anchored on the ground between its wheels. */
export function drawTruck(loaded: boolean): Bitmap {
  return loaded ? LOADED() : EMPTY();
}

function truck(cargo: readonly Part[]): Part[] {
  return [
    shadow(box(-31, -4, 65, 8, 4)),
    solid(box(-29, -10, 57, 5), IRON, even(Tone.shadow)),
    solid(box(-30, -27, 32, 4), WOOD, dimmed(boarded("level", 4))),
    solid(box(-30, -23, 32, 5), PALE_WOOD, dimmed(boarded("upright", 5))),
    ...cargo,
    ...bedSide(),
    ...cab(),
    ...moved(-18, -5, wheel()),
    ...moved(20, -5, wheel()),
    solid(box(29, -10, 4, 4, 1), STEEL),
    solid(box(-33, -10, 4, 3, 1), STEEL),
  ];
}

function bedSide(): Part[] {
  return [
    solid(box(-31, -18, 33, 10, 1), TEAL),
    solid(box(-31, -20, 33, 3), WOOD),
    flat(box(-30, -15, 31, 2), PLASTER[Tone.base]),
    patch(box(-31, -15, 2, 4), RED),
  ];
}

function cab(): Part[] {
  const body = union(polygon([3, -31, 19, -31, 23, -20, 23, -8, 3, -8]), box(14, -22, 17, 14, 4));
  return [
    solid(box(8, -39, 5, 4, 1.8), ORANGE, domed),
    solid(body, TEAL),
    patch(box(23, -22, 6, 3, 1), TEAL, even(Tone.light)),
    flat(box(15, -17, 13, 2), PLASTER[Tone.base]),
    solid(box(2, -35, 19, 5, 2), PLASTER),
    solid(polygon([6, -28, 17, -28, 20, -21, 6, -21]), GLASS, glazed),
    flat(box(15, -28, 1, 7), TEAL[Tone.outline]),
    ...moved(9, -14, [flat(pawPrint(), WHITE)]),
    solid(oval(30, -17, 2, 2.6), GOLD, even(Tone.light)),
    flat(dots([29, -18]), WHITE),
  ];
}

function wheel(): Part[] {
  return [
    solid(within(oval(0, 0, 8.5), box(-9, -9, 18, 8)), GOLD),
    solid(oval(0, 0, 5.8), IRON, dimmed(domed)),
    patch(oval(0, 0, 3.2), PLASTER, domed),
    flat(box(-1, -1, 2, 2), RED[Tone.base]),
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
