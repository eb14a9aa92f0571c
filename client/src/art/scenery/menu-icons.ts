import { rampOf } from "../ramp.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  LIME,
  ORANGE,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
} from "./drawing/palette.ts";
import { flat, merged, type Part, patch, solid } from "./drawing/parts.ts";
import { cylindrical, even, Tone } from "./drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within, without } from "./drawing/shapes.ts";

const MAPLE_LEAF = `
  ......#......
  .....###.....
  ....#####....
  .#..#####..#.
  ####.###.####
  #############
  .###########.
  ..#########..
  ....#####....
  ...#######...
  ..###.#.###..`;

function loudspeaker(): Part[] {
  return [solid(union(box(-7, -2, 4, 4), polygon([-4.4, -2, -1, -6, 0, -6, 0, 6, -1, 6, -4.4, 2])), STEEL)];
}

/** Icons for goals, settings and the calendar. Shapes keep between −7 and 7, which leaves a pixel for the outline. */
export const MENU_DESIGNS = {
  bell: () => [
    solid(oval(0, 5, 2), ORANGE),
    solid(union(oval(0, -1.5, 4.2, 4.5), box(-1, -7, 2, 2), polygon([-4, -1, 4, -1, 5, 2, 7, 4, -7, 4, -5, 2])), GOLD),
  ],
  trophy: () => [
    solid(mirrored(stencil(4, -6, "### ..# ..# .## ##.")), GOLD, even(Tone.shade)),
    solid(
      union(within(oval(0, -4, 4.4, 5.6), box(-4, -7, 8, 9)), box(-4, -7, 8, 3), box(-1, 0, 2, 4)),
      GOLD,
      cylindrical,
    ),
    flat(box(-3, -6, 1, 4), WHITE),
    solid(box(-4, 4, 8, 3), BARK),
    flat(box(-2, 5, 4, 1), GLOW),
  ],
  gavel: () => [
    solid(box(-7, 5, 8, 2), BARK),
    solid(polygon([-1, -1.4, 0.6, -3, 7.4, 4.6, 5.6, 6.4]), PALE_WOOD),
    solid(polygon([-7, -1, -1, -7, 3, -3, -3, 3]), ORANGE),
  ],
  friends: () => [
    solid(union(oval(3.5, -3.5, 2.8), box(0, 0, 7, 6, 2)), TEAL),
    solid(union(oval(-3, -2.5, 3), box(-7, 1, 8, 6, 2)), ORANGE),
  ],
  medal: () => [
    solid(mirrored(polygon([0, 1, 4, 1, 6, 7, 3, 6, 1, 7.4])), BLUE),
    solid(oval(0, -2, 5.4), VIOLET),
    flat(stencil(-3, -5, "..##.. ..##.. ###### .####. .####. .#..#."), GLOW),
  ],
  scroll: () => [
    solid(box(-5, -6, 10, 12), PLASTER, even(Tone.light)),
    flat(union(box(-3, -3, 6, 1), box(-3, -1, 6, 1), box(-3, 1, 3, 1)), BARK[Tone.base]),
    solid(union(box(-7, -7, 13, 3, 1), box(-6, 4, 13, 3, 1)), PALE_WOOD),
    solid(oval(3.5, 3.5, 2.8), RED),
  ],
  flag: () => [
    solid(polygon([-4, -6, -1, -7, 3, -5, 7.4, -6, 4.6, -2, 7.4, 1.6, 3, 2, -1, 0, -4, 1]), RED),
    solid(box(-6, -7, 2, 14), PALE_WOOD),
  ],
  album: () => [
    solid(box(-7, -5, 14, 12, 1), TEAL),
    solid(mirrored(polygon([0, -4.6, 2, -6, 6, -6, 6, 4, 2, 4, 0, 5.4])), PLASTER, even(Tone.light)),
    flat(box(-1, -5, 1, 10), PLASTER[Tone.shadow]),
    patch(box(-5, -4, 3, 3), RED),
    patch(box(-5, 0, 3, 3), BLUE),
    patch(box(1, -4, 4, 3), GOLD),
    patch(box(1, 0, 4, 3), LIME),
  ],
  speaker: () => [
    ...loudspeaker(),
    solid(union(box(2, -2, 1, 4), stencil(4, -5, "#.. ##. .## .## .## .## .## .## ##. #..")), GLASS),
  ],
  muted: () => [...loudspeaker(), solid(stencil(2, -3, "#...# ##.## .###. .###. ##.## #...#"), RED, even(Tone.light))],
  pencil: () => {
    const body = polygon([-7, 7, -6, 1.6, 2.6, -7, 4, -7, 7, -4, 7, -2.6, -1.6, 6]);
    return [
      solid(body, GOLD),
      flat(within(polygon([-8, -1, 1, 8, -8, 8]), body), PLASTER[Tone.base]),
      flat(within(polygon([-1, -8, 8, -8, 8, 1]), body), SNOW[Tone.shade]),
      patch(within(polygon([1, -8, 8, -8, 8, -1]), body), PINK),
      flat(stroke([-2.5, 2.5, 2.5, -2.5], 1), ORANGE[Tone.base]),
      flat(dots([-7, 5], 2), INK),
    ];
  },
  undo: () => {
    const bend = without(box(-4, -4, 11, 11, 5), union(box(-4, -1, 8, 5, 2), box(-5, -1, 4, 8)));
    return [solid(union(bend, box(-3, -4, 4, 3), polygon([-7.4, -2.5, -2, -7.6, -2, 2.6])), BLUE)];
  },
  search: () => [
    solid(stroke([2, 2, 5.4, 5.4], 3), BARK),
    solid(oval(-1.6, -1.6, 5.4), STEEL),
    patch(oval(-1.6, -1.6, 3.8), GLASS),
    flat(stencil(-4, -4, "## #."), WHITE),
  ],
  check: () => [solid(stroke([-5, 0.5, -2, 4, 5, -4], 4), rampOf("#55c04e"))],
  sliders: () =>
    [
      { y: -5, x: 1, knob: RED },
      { y: 0, x: -5, knob: GOLD },
      { y: 5, x: 0, knob: TEAL },
    ].flatMap(({ x, y, knob }) => [solid(box(-7, y - 1, 14, 2), STEEL), solid(box(x, y - 2, 4, 4), knob)]),
  gift: () => [
    solid(box(-6, 0, 12, 7), RED),
    solid(mirrored(stencil(0, -7, "..###. .##.#. #####.")), GOLD),
    solid(box(-7, -3, 14, 3), RED),
    patch(union(box(-1, -4, 2, 4), box(-1, 1, 2, 6)), GOLD),
  ],
  blossom: () => [
    merged(mirrored(oval(3, 4, 3)), PINK),
    merged(mirrored(oval(4, -1.4, 3)), PINK),
    merged(oval(0, -4, 3), PINK),
    flat(oval(0, 0.4, 3.4), PINK[Tone.light]),
    flat(oval(0, 0, 2), GOLD[Tone.base]),
    flat(dots([-1, -1]), WHITE),
  ],
  maple: () => [
    solid(box(-1, 3, 1, 4), BARK),
    solid(stencil(-7, -7, MAPLE_LEAF), rampOf("#ec6a34")),
    flat(stencil(-4, -4, "...#... ...#... #..#..# .#.#.#. ..###.. ...#... ...#..."), GOLD[Tone.base]),
  ],
} satisfies Record<string, () => Part[]>;
