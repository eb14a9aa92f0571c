import type { Bitmap } from "../bitmap.ts";
import type { Ramp } from "../ramp.ts";
import { pick } from "./drawing/chance.ts";
import {
  BLUE,
  GLASS,
  GOLD,
  IRON,
  LIME,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  STEEL,
  STONE,
  VIOLET,
  WHITE,
  WOOD,
} from "./drawing/palette.ts";
import { flat, merged, type Part, type Sprite, shadow, solid, sprite } from "./drawing/parts.ts";
import { boarded, coursed, domed, Tone } from "./drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, union } from "./drawing/shapes.ts";

type ZooKind = "own" | "player" | "bot";

const HOUSES: Readonly<Record<ZooKind, Sprite>> = {
  own: sprite(() => house(RED, flag())),
  player: sprite(() => house(BLUE, chimney())),
  bot: sprite(() => house(VIOLET, antenna())),
};

const VANS = [BLUE, ORANGE, PINK, RED, VIOLET].map((paint) => ({
  empty: sprite(() => van(paint, [])),
  loaded: sprite(() => van(paint, [solid(box(-8, -13, 8, 6), PALE_WOOD, boarded("upright", 3))])),
}));

/** An arrow that marks the player's own truck. Anchored at its point. */
export const drawArrow: Sprite = sprite(() => [solid(union(box(-2, -11, 4, 5), polygon([-6, -7, 6, -7, 0, 0])), GOLD)]);

/** Another zoo's truck, facing right and anchored between its wheels. `livery` is in [0, 1). */
export function drawVan(livery: number, isLoaded: boolean): Bitmap {
  return pick(VANS, livery)[isLoaded ? "loaded" : "empty"]();
}

/** A zoo on the world map. The detail on the roof tells the kinds apart for those who cannot rely on colour. */
export function drawZooHouse(kind: ZooKind): Bitmap {
  return HOUSES[kind]();
}

function house(roof: Ramp, rooftop: readonly Part[]): Part[] {
  return [
    shadow(oval(1, 0, 18, 4)),
    solid(box(-13, -13, 26, 13), PLASTER),
    shadow(box(-13, -12, 26, 3)),
    ...rooftop,
    solid(mirrored(polygon([0, -22, 11, -22, 16, -13, 16, -12, 0, -12])), roof, coursed(5, 3)),
    solid(mirrored(polygon([0, -18, 6, -11, 5, -11, 5, 0, 0, 0])), PLASTER),
    merged(mirrored(polygon([0, -20, 8, -11, 5, -11, 0, -16])), roof),
    solid(box(-2, -8, 4, 8, 1), WOOD, boarded("upright", 4)),
    merged(mirrored(box(8, -8, 3, 4)), GLASS),
  ];
}

function van(paint: Ramp, cargo: readonly Part[]): Part[] {
  return [
    shadow(oval(0, 0, 11, 2)),
    ...cargo,
    solid(union(box(-9, -7, 19, 5), polygon([1, -12, 6, -12, 8, -7, 1, -7])), paint),
    flat(polygon([3, -11, 6, -11, 7, -8, 3, -8]), GLASS[Tone.light]),
    flat(box(9, -6, 1, 2), GOLD[Tone.light]),
    solid(mirrored(oval(5.5, -1.5, 1.6)), IRON),
    flat(dots([-6, -2, 5, -2]), WHITE),
  ];
}

function flag(): Part[] {
  return [solid(box(-1, -31, 1, 10), STEEL), solid(polygon([1, -31, 10, -31, 8, -28, 10, -25, 1, -25]), GOLD)];
}

function chimney(): Part[] {
  return [solid(box(5, -26, 4, 6), STONE), flat(union(oval(9, -29, 2), oval(13, -30, 2.5, 2)), WHITE, 220)];
}

function antenna(): Part[] {
  return [solid(union(box(-1, -28, 2, 8), box(-4, -25, 8, 1)), STEEL), solid(oval(0, -29, 2.2), LIME, domed)];
}
