import { type Bitmap, createBitmap, stamp } from "../bitmap.ts";
import { rampOf } from "../ramp.ts";
import {
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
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
  YOUNG_LEAF,
} from "./drawing/palette.ts";
import { assemble, flat, merged, type Part, patch, solid } from "./drawing/parts.ts";
import { domed, even, Tone } from "./drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within, without } from "./drawing/shapes.ts";
import { bubble, KEEPING_DESIGNS } from "./keeping-icons.ts";
import { LEISURE_DESIGNS } from "./leisure-icons.ts";
import { MENU_DESIGNS } from "./menu-icons.ts";
import { flask, spottedEgg } from "./objects/emblems.ts";

export type IconName =
  | "coin"
  | "heart"
  | "anger"
  | "fright"
  | "drumstick"
  | "thermometer"
  | "smile"
  | "star"
  | "sparkle"
  | "egg"
  | "paw"
  | "map"
  | "house"
  | "tag"
  | "flask"
  | "fence"
  | "move"
  | "leaf"
  | "sun"
  | "moon"
  | "alert"
  | "sleep"
  | "robot"
  | keyof typeof KEEPING_DESIGNS
  | keyof typeof LEISURE_DESIGNS
  | keyof typeof MENU_DESIGNS;

const ICON_SIZE = 16;

/** Shapes keep between −7 and 7, which leaves a pixel for the outline. */
const DESIGNS: Readonly<Record<IconName, () => Part[]>> = {
  coin: () => [
    solid(oval(0, 0, 6.9), GOLD),
    flat(without(oval(0, 0, 5), oval(0.6, 0.6, 4.4)), ORANGE[Tone.base]),
    flat(box(0, -2, 2, 6), ORANGE[Tone.base]),
    flat(box(-1, -3, 2, 6), GLOW),
  ],
  heart: () => [
    solid(mirrored(union(oval(3.4, -2.4, 3.7), polygon([0, -2, 7, -1.5, 5.5, 1.5, 0, 7]))), RED, domed),
    flat(stencil(-5, -4, "## #."), WHITE),
  ],
  drumstick: () => [
    solid(union(stroke([0, 0, -4, 4], 2.6), oval(-5.3, 3.4, 1.7), oval(-3.4, 5.3, 1.7)), PLASTER),
    solid(stroke([2.4, -2.4, -0.6, 0.6], 9.2, 5), rampOf("#d9793c"), domed),
    flat(stencil(0, -5, ".## #.."), PLASTER[Tone.base]),
  ],
  thermometer: () => [
    solid(union(box(-3, -7, 6, 10, 2.5), oval(0, 3, 4.2, 4)), SNOW),
    patch(union(box(-1, -4, 2, 6), oval(0, 3, 3)), RED, domed),
    flat(dots([1, -5, 1, -3]), BLUE[Tone.base]),
    flat(dots([-2, 2]), WHITE),
  ],
  smile: () => [
    solid(oval(0, 0, 6.9), GOLD),
    flat(mirrored(box(1, -3, 2, 3)), INK),
    flat(stencil(-4, 1, "#......# .#....#. ..####.."), INK),
    flat(mirrored(box(4, 0, 2, 1)), RED[Tone.light]),
  ],
  star: () => [
    solid(mirrored(polygon([0, -8, 2.4, -3, 7.4, -3, 7.4, -1.6, 3.8, 1.6, 5.4, 7, 3.6, 7, 0, 4])), GOLD),
    flat(stencil(-2, -3, ".# #."), WHITE),
  ],
  sparkle: () => [
    solid(mirrored(polygon([0, -7, 1, -7, 2, -2, 7, -1, 7, 1, 2, 2, 1, 7, 0, 7])), rampOf("#8fe0f8")),
    flat(oval(0, 0, 2), WHITE),
    merged(dots([5, -7, -7, 5], 2), GOLD),
  ],
  egg: () => spottedEgg(7, TEAL),
  paw: () => [
    solid(union(oval(0, 3, 3.2), oval(0, 4.8, 5, 2.2)), WOOD),
    solid(mirrored(union(box(1, -7, 3, 5, 1.8), box(4, -2, 3, 4, 1.8))), WOOD),
  ],
  map: () => {
    const sheet = polygon([-7, -5, -2, -7, 2, -5, 7, -7, 7, 5, 2, 7, -2, 5, -7, 7]);
    return [
      solid(sheet, PLASTER),
      flat(within(oval(-5, 4, 5), sheet), YOUNG_LEAF[Tone.light]),
      flat(within(oval(7, 6, 5, 4), sheet), GLASS[Tone.base]),
      flat(within(box(-2, -7, 4, 14), sheet), INK, 40),
      flat(stencil(2, -4, "#..# .##. .##. #..#"), RED[Tone.base]),
      flat(dots([-5, 2, -3, 0, -1, 0, 0, -2]), INK),
    ];
  },
  house: () => [
    solid(box(-5, -1, 10, 8), PLASTER),
    solid(mirrored(polygon([0, -7.4, 7.4, -1, 7, 0, 0, 0])), RED),
    patch(box(-3, 2, 3, 5), WOOD, even(Tone.shadow)),
    patch(box(1, 2, 3, 3), BLUE),
  ],
  tag: () => [
    solid(polygon([-7, 0.5, 0.5, -7, 7, -7, 7, -0.5, -0.5, 7.2]), ORANGE),
    flat(dots([3, -5], 2), INK),
    flat(stencil(-3, -2, "..#... .#.... #...#. ...#.. ..#..."), WHITE),
  ],
  flask: () => flask(7),
  fence: () => [
    solid(union(box(-7, -2, 13, 2), box(-7, 3, 13, 2)), WOOD),
    ...[-7, -2, 3].map((x) => merged(union(box(x, -5, 3, 11), box(x + 1, -6, 1, 1)), PALE_WOOD)),
  ],
  move: () => {
    const heads = [
      stencil(0, -7, "#.. ##. ###"),
      stencil(0, 4, "### ##. #.."),
      stencil(4, -3, "#.. ##. ### ### ##. #.."),
    ];
    return [solid(mirrored(union(box(0, -5, 1, 10), box(0, -1, 5, 2), ...heads)), GLASS)];
  },
  leaf: () => [
    solid(union(within(oval(3, 3, 9.6), oval(-3, -5, 10.4)), stroke([-6, 6, -3, 3], 2)), YOUNG_LEAF),
    flat(stroke([-5, 5, 3, -3], 1.2), LEAF[Tone.shadow]),
  ],
  sun: () => [
    solid(mirrored(union(dots([4, -6, 4, 4], 2), box(0, -7, 1, 14), box(0, -1, 7, 2))), ORANGE),
    merged(oval(0, 0, 4.2), GOLD, domed),
  ],
  moon: () => [
    solid(without(oval(0, 0, 7), oval(4, -3, 5.6)), rampOf("#f7e39a")),
    merged(stencil(3, -5, ".#. ### .#."), SNOW),
  ],
  alert: () => [bubble(), flat(stencil(-2, -6, ".##. #### #### #### .##. .##. .... .##. .##."), RED[Tone.base])],
  anger: () => [bubble(), flat(mirrored(stencil(0, -6, ".#.. .##. ..## .... .... ..## .##. .#..")), RED[Tone.base])],
  fright: () => [bubble(), solid(stencil(-3, -6, "..##.. ..##.. .####. ###### ###### ###### .####."), GLASS)],
  sleep: () => [
    solid(stencil(-7, -1, "######## ######## ....###. ...###.. ..###... .###.... ######## ########"), GLASS),
    solid(stencil(2, -7, "##### ...#. ..#.. .#... #####"), GLASS),
  ],
  robot: () => [
    solid(union(box(-7, 0, 14, 3), box(-1, -7, 2, 5)), RED),
    solid(box(-5, -3, 10, 10, 1.8), STEEL),
    flat(box(-4, -1, 8, 4), INK),
    flat(dots([-3, 0, 1, 0], 2), GLASS[Tone.light]),
    flat(box(-2, 4, 4, 1), INK),
  ],
  ...KEEPING_DESIGNS,
  ...LEISURE_DESIGNS,
  ...MENU_DESIGNS,
};

export const ICON_NAMES = Object.keys(DESIGNS) as IconName[];

/** A 16 × 16 icon, anchored at its centre. */
export function drawIcon(name: IconName): Bitmap {
  const centre = ICON_SIZE / 2;
  const icon = createBitmap(ICON_SIZE, ICON_SIZE, centre, centre);
  stamp(icon, assemble(DESIGNS[name]()), centre, centre);
  return icon;
}
