import type { FenceStyle } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import type { Bitmap } from "../../bitmap.ts";
import { type Ramp, rampOf } from "../../ramp.ts";
import { BLUE, GLASS, GOLD, IRON, LEAF, PINK, PLASTER, RED, STEEL, WHITE } from "../drawing/palette.ts";
import { flat, merged, type Part, patch, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, dimmed, domed, leafy, Tone } from "../drawing/shading.ts";
import { blob, box, dots, oval, stencil, stroke, union, within, without } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { assembleFence, drawFence, type FenceDesign, type FenceSection, SPAN } from "../objects/fence.ts";
import { at, clipped, floret, foliage, HEDGE, inTurn, MARBLE, MOSS } from "./garden/planting.ts";

const PAINT: Ramp = rampOf("#f6f8ff");
const SKY: Ramp = rampOf("#84c4f0");
const BRICK: Ramp = rampOf("#c86c54");
const COPING: Ramp = rampOf("#c8c0b8");
const FIELDSTONE: Ramp = rampOf("#dcc49c");

function picket(season: Season): FenceDesign {
  const pale = (x: number, y: number): Part => merged(stencil(x - 2, y, `.##. ${"#### ".repeat(13)}`), PAINT);
  const flowers = (x: number, y: number): Part[] => [
    ...foliage(season === "winter" ? HEDGE.winter : LEAF, [[x, y, 4, 2]]),
    ...(season === "winter"
      ? []
      : at(
          [
            [x - 2, y - 2],
            [x + 2, y - 1],
          ],
          (index) => floret(inTurn([PINK, RED], index)),
        )),
  ];
  return {
    post: () => [
      solid(box(-3, -15, 6, 17), SKY, cylindrical),
      solid(box(-4, -16, 8, 2), PAINT),
      exposed(2, solid(oval(0, -19, 2.4), PAINT, domed)),
    ],
    span: () => [
      solid(union(box(4, -9, SPAN, 2), box(4, -3, SPAN, 2)), SKY),
      pale(9, -13),
      pale(16, -15),
      pale(23, -13),
      ...flowers(16, 1),
    ],
    run: () => [merged(box(-1, -8, 2, SPAN), SKY), ...[-10, -2, 6].map((y) => pale(0, y)), ...flowers(4, 17)],
  };
}

function hedgerow(season: Season): FenceDesign {
  const leaves = HEDGE[season];
  const berries = season === "spring" ? PLASTER : RED;
  return {
    post: () => [
      merged(box(-6, -15, 12, 18, 3), leaves, dimmed(clipped)),
      exposed(4, merged(blob(0, -15, 6, 5, 4), leaves, leafy)),
    ],
    span: () => [
      merged(box(4, -13, SPAN, 15), leaves, dimmed(clipped)),
      exposed(4, patch(box(4, -13, SPAN, 6), leaves, clipped)),
      flat(dots([10, -4, 15, -6, 20, -2, 22, -5]), berries[Tone.base]),
    ],
    run: () => [
      exposed(30, merged(box(-4, -8, 8, 30, 2), leaves, clipped)),
      flat(dots([-2, -2, 1, 3, -1, 8]), berries[Tone.base]),
    ],
  };
}

function stoneWall(): FenceDesign {
  return {
    post: () => [
      solid(box(-4, -15, 8, 17), FIELDSTONE, coursed(5, 4)),
      exposed(3, solid(box(-5, -19, 10, 5, 1), COPING)),
    ],
    span: () => [
      solid(box(4, -10, SPAN, 12), FIELDSTONE, coursed(7, 4)),
      exposed(3, solid(box(4, -13, SPAN, 4), COPING, boarded("upright", 6))),
      patch(union(blob(11, -9, 3, 2, 3), blob(22, 0, 3, 1.6, 3)), MOSS, leafy),
    ],
    run: () => [
      exposed(28, solid(box(-3, -10, 6, 28), COPING, boarded("level", 6))),
      patch(blob(1, 4, 2, 2, 3), MOSS, leafy),
    ],
  };
}

/** The railings have no outline, so that the animals show between them. */
function wroughtIron(): FenceDesign {
  const bars = [7, 11, 15, 19, 23].map((x, index) => [x, -15 - Math.min(index, 4 - index)] as const);
  const spear = [patch(stencil(-1, -3, ".#. ### .#."), IRON)];
  return {
    post: () => [
      solid(box(-3, -15, 6, 17), BRICK, coursed(4, 3)),
      solid(box(-4, -17, 8, 2), MARBLE),
      exposed(2, solid(oval(0, -20, 2.4), IRON, domed)),
    ],
    span: () => [
      flat(union(...bars.map(([x, top]) => box(x, top, 1, -top))), IRON[Tone.outline]),
      flat(union(...bars.map(([x, top]) => box(x + 1, top + 1, 1, -top - 1))), IRON[Tone.light]),
      exposed(1, patch(union(box(4, -12, SPAN, 2), box(4, -5, SPAN, 1)), IRON, dimmed(cylindrical))),
      ...at(bars, () => spear),
      solid(box(4, -1, SPAN, 2), BRICK, boarded("upright", 4)),
    ],
    run: () => [
      solid(box(-2, 2, 4, SPAN), BRICK, boarded("level", 4)),
      solid(box(-1, -11, 2, 27), IRON),
      ...at(
        [
          [0, -7],
          [0, -1],
          [0, 5],
          [0, 11],
        ],
        () => [solid(stencil(-2, -2, ".##. ####"), IRON)],
      ),
    ],
  };
}

function glass(): FenceDesign {
  const sheet = box(4, -16, SPAN, 16);
  return {
    post: () => [
      solid(box(-2, -18, 4, 20, 1), STEEL, cylindrical),
      exposed(2, patch(box(-2, -18, 4, 2), BLUE)),
      solid(box(-3, -1, 6, 3), STEEL),
    ],
    span: () => [
      flat(box(3, -16, SPAN + 2, 16), GLASS[Tone.base], 150),
      flat(within(union(stroke([8, -3, 16, -15], 3), stroke([14, -3, 22, -15], 1)), sheet), WHITE, 170),
      exposed(
        1,
        merged(box(4, -17, SPAN, 1), GLASS, () => Tone.light),
      ),
      merged(box(4, 0, SPAN, 1), STEEL),
    ],
    run: () => [flat(box(-3, -10, 6, 36), GLASS[Tone.base], 130), merged(box(-1, -12, 2, 26), GLASS, cylindrical)],
  };
}

function gilded(): FenceDesign {
  const ring = (x: number, y: number, radius: number) => without(oval(x, y, radius), oval(x, y, radius - 1.2));
  const scrolls = union(
    ring(16, -8, 4.6),
    box(7, -17, 1, 16),
    box(24, -17, 1, 16),
    box(4, -8, 8, 1),
    box(20, -8, 8, 1),
  );
  const fleur = [merged(stencil(-1, -2, ".#. ### .#."), GOLD)];
  return {
    post: () => [
      solid(box(-3, -16, 6, 17), MARBLE, cylindrical),
      solid(box(-4, -1, 8, 3), MARBLE),
      solid(box(-4, -18, 8, 2), GOLD),
      exposed(2, solid(union(oval(0, -22, 3), box(-1, -26, 2, 2)), GOLD, domed)),
    ],
    span: () => [
      merged(scrolls, GOLD),
      patch(oval(16, -8, 2.2), RED, domed),
      exposed(1, merged(within(stroke([3, -13, 10, -14, 16, -17, 22, -14, 29, -13], 2), box(4, -20, SPAN, 10)), GOLD)),
      ...at(
        [
          [7, -18],
          [24, -18],
        ],
        () => fleur,
      ),
      merged(oval(16, -20, 2), GOLD, domed),
      solid(box(4, -1, SPAN, 2), MARBLE),
    ],
    run: () => [
      solid(box(-2, 2, 4, SPAN), MARBLE),
      solid(box(-1, -11, 2, 26), GOLD),
      ...at(
        [
          [0, -6],
          [0, 1],
          [0, 8],
        ],
        () => [merged(oval(0, 0, 2.2), GOLD, domed)],
      ),
    ],
  };
}

const DESIGNS: Readonly<Record<Exclude<FenceStyle, "plain">, (season: Season) => FenceDesign>> = {
  picket,
  hedgerow,
  stone_wall: stoneWall,
  wrought_iron: wroughtIron,
  glass,
  gilded,
};

const drawn = new Map<string, Bitmap>();

export function drawStyledFence(style: FenceStyle, section: FenceSection, season: Season): Bitmap {
  if (style === "plain") return drawFence(section, season);
  const key = [style, section.joinsEast, section.joinsSouth, season].join();
  return remembered(drawn, key, () => assembleFence(DESIGNS[style](season), section, season));
}
