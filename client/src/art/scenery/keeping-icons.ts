import { rampOf } from "../ramp.ts";
import {
  BARK,
  BLUE,
  DARK_LEAF,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  LEAF,
  LIME,
  ORANGE,
  PALE_WOOD,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STRAW,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "./drawing/palette.ts";
import { flat, merged, type Part, patch, solid } from "./drawing/parts.ts";
import { boarded, domed, even, Tone } from "./drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within, without } from "./drawing/shapes.ts";

const PAVING = rampOf("#ecd5ae");
const SKIN = rampOf("#f5c69c");

/** The speech bubble that floats over an animal. */
export function bubble(): Part {
  return solid(union(box(-7, -7, 14, 12, 3), polygon([-4, 4, 1, 4, -4, 7.6])), SNOW, even(Tone.light));
}

function face(): Part[] {
  return [
    solid(box(-4, -5, 8, 8, 2.5), SKIN, even(Tone.base)),
    flat(mirrored(box(1, -1, 1, 2)), INK),
    flat(mirrored(dots([2, 1])), RED[Tone.light]),
  ];
}

/** Icons for building and running a zoo. Shapes keep between −7 and 7, which leaves a pixel for the outline. */
export const KEEPING_DESIGNS = {
  hammer: () => [
    solid(stroke([-5.5, 5.5, 2, -2], 3), WOOD),
    solid(polygon([-3.6, -3.6, 0, -7.2, 2, -6, 7.2, -0.6, 7.2, 0.6, 3.6, 3.6]), STEEL),
  ],
  gear: () => {
    const teeth = mirrored(union(box(0, -7, 1, 14), box(0, -1, 7, 2), dots([3, -5, 3, 3], 2)));
    return [solid(without(union(oval(0, 0, 4.8), teeth), oval(0, 0, 2)), STEEL)];
  },
  brush: () => [
    solid(stroke([5.6, -5.6, 0, 0], 2.6, 3.4), RED),
    solid(union(oval(-3, 3, 3.4), polygon([-7.4, 7, -6, 3, -3, 7])), LIME, domed),
    merged(stroke([-1.4, -1.4, 1.4, 1.4], 2.6), STEEL),
  ],
  path: () => {
    const lawn = box(-7, -7, 14, 14, 2.5);
    const trail = within(stroke([2, -8, 2.4, -4, -1.6, 1, -1, 8], 4.6, 8), lawn);
    return [
      solid(lawn, YOUNG_LEAF),
      patch(trail, PAVING),
      flat(dots([1, -5, 2, -5, -1, -1, 0, -1, -4, 2, -3, 2, 0, 3, -2, 5, -1, 5]), PAVING[Tone.shadow]),
      flat(dots([-5, -4, -4, -5, 4, 2, 5, 1]), LEAF[Tone.shadow]),
    ];
  },
  feeder: () => [
    solid(stencil(2, -7, "#.#.# .###."), LIME),
    solid(polygon([2, -5, 7, -5, 4, 2, 2, 2]), ORANGE),
    solid(oval(-3, -1.6, 3.8, 3.6), RED, domed),
    flat(dots([-5, -3, -4, -4]), WHITE),
    solid(stencil(-3, -7, ".## #.."), LEAF),
    solid(mirrored(union(polygon([0, 1, 7.4, 1, 6, 5, 0, 5]), box(3, 5, 2, 2))), PALE_WOOD),
    flat(box(-5, 3, 10, 1), WOOD[Tone.shade]),
  ],
  flame: () => [
    solid(union(oval(0, 2.4, 5.6, 4.6), polygon([-5.6, 2, -5, -4, -2.6, -1.6, 0, -7.6, 3, -4, 5.6, 1])), RED),
    patch(union(oval(0, 3.4, 3.8, 3.4), polygon([-3, 2, 0.4, -3.6, 3.6, 2])), ORANGE, even(Tone.base)),
    flat(union(oval(0, 4.4, 2, 2.2), dots([0, 1])), GLOW),
  ],
  snowflake: () => [
    solid(oval(0.5, 0.5, 6.5), BLUE, even(Tone.base)),
    flat(
      stencil(
        -5,
        -5,
        ".....#..... ...#.#.#... ....###.... .#...#...#. ..#..#..#.. ########### ..#..#..#.. .#...#...#. ....###.... ...#.#.#... .....#.....",
      ),
      WHITE,
    ),
  ],
  shovel: () => [
    solid(union(stroke([4.5, -4.5, -1, 1], 2.2), stroke([3, -6, 6, -3], 2.2)), WOOD),
    solid(polygon([-3, -2.6, 2.6, 3, -1.6, 7, -7, 7, -7, 1.6]), STEEL),
    flat(stroke([-1, 1, -3.6, 3.6], 1.2), STEEL[Tone.shadow]),
  ],
  broom: () => [
    solid(stroke([6, -6, 0, 0], 2.2), WOOD),
    solid(polygon([-1.4, -2, 2, 1.4, 1, 5, -1, 7.4, -4, 6, -7.4, 1, -5, -1]), STRAW),
    flat(union(stroke([-3, 1, -6, 3], 1), stroke([-1, 3, -3, 6], 1)), STRAW[Tone.shadow]),
    flat(stroke([-1.6, -1, 1, 1.6], 1.8), RED[Tone.base]),
  ],
  book: () => [
    solid(box(-6, -7, 12, 14, 1.6), VIOLET),
    flat(box(-4, -7, 1, 10), VIOLET[Tone.shadow]),
    flat(box(-4, 4, 10, 2), PLASTER[Tone.light]),
    flat(stencil(-1, -4, "..#.. ##### .###. .#.#."), GOLD[Tone.base]),
    flat(box(1, 4, 2, 3), RED[Tone.base]),
  ],
  bag: () => [
    solid(box(-6, -3, 12, 10), TEAL),
    flat(box(4, -3, 2, 10), TEAL[Tone.shadow]),
    solid(stencil(-4, -7, ".####. #....# #....# #....# #....#"), GOLD, even(Tone.base)),
    flat(stencil(-4, 1, "##..## ###### ###### .####. ..##.."), WHITE),
  ],
  truck: () => [
    solid(box(-7, -4, 7, 5), WOOD, boarded("level", 3)),
    solid(union(box(-7, 1, 14, 3), polygon([0, -5, 4.6, -5, 7, 0, 7, 2, 0, 2])), TEAL),
    flat(stencil(1, -4, "###. ###. ####"), GLASS[Tone.light]),
    flat(dots([6, 1]), GLOW),
    solid(mirrored(oval(4, 4.5, 2)), IRON),
    flat(mirrored(box(3, 4, 2, 1)), WHITE),
  ],
  person: () => [
    solid(within(box(-6, 3, 12, 8, 3), box(-6, 3, 12, 4)), RED),
    ...face(),
    merged(stencil(-5, -7, "..######.. .########. ########## ###..##.## #........#"), BARK),
  ],
  keeper: () => [
    solid(within(box(-6, 3, 12, 8, 3), box(-6, 3, 12, 4)), rampOf("#dcc084")),
    flat(stencil(-2, 4, "#### .##."), DARK_LEAF[Tone.base]),
    ...face(),
    solid(union(box(-7, -4, 14, 2), box(-4, -7, 8, 4, 1.5)), DARK_LEAF),
    flat(dots([-1, -6], 2), GOLD[Tone.base]),
  ],
  sick: () => [
    bubble(),
    patch(oval(0, -1, 5.2, 5), rampOf("#8fca4c"), domed),
    flat(mirrored(box(1, -3, 2, 1)), INK),
    flat(stencil(-2, 1, ".##. #..#"), INK),
  ],
  lonely: () => [
    bubble(),
    patch(
      stencil(-5, -5, ".###..###. ####..#### #####.#### ####.##### .####.###. ..##.###.. ...##.#... ....#....."),
      BLUE,
    ),
  ],
} satisfies Record<string, () => Part[]>;
