import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import { rampOf } from "../../../ramp.ts";
import { block, pair } from "../../buildings/masonry.ts";
import {
  BARK,
  DARK_LEAF,
  GOLD,
  LEAF,
  LIME,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  WHITE,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { boarded, coursed, cylindrical, dimmed, domed, faceted, Tone } from "../../drawing/shading.ts";
import {
  blob,
  box,
  capOf,
  dots,
  egg,
  mirrored,
  oval,
  polygon,
  stencil,
  stroke,
  union,
  within,
  without,
} from "../../drawing/shapes.ts";
import { glint } from "./forms.ts";

const SNOWFLAKE_ARMS = [0, 1, 2].map((arm) => (arm * Math.PI) / 3);

/** What stands for each biome on its trophy. Each rises from the origin, some 18 pixels high. */
export const BIOME_EMBLEMS: Readonly<Record<BiomeKey, () => Part[]>> = {
  outback: () => {
    const boomerang = union(stroke([-5, -12, 0, -1], 6.4, 4), stroke([-5, -12, 8, -16], 6.4, 3.6));
    const bands = union(stroke([1, -19, 3, -9], 1.4), stroke([-8, -5, 2, -9], 1.4), dots([-6, -13, 5, -16], 2));
    return [solid(boomerang, rampOf("#c4582f")), flat(within(bands, boomerang), PLASTER[Tone.light])];
  },
  desert: () => [
    solid(
      union(block(3, -18, 0, 2.6), stroke([-7, -13, -7, -8, 0, -6], 3.4), stroke([7, -15, 7, -10, 0, -8], 3.4)),
      LEAF,
    ),
    flat(box(0, -15, 1, 14), LEAF[Tone.shadow]),
    merged(box(-1, -20, 3, 2), PINK),
  ],
  savanna: () => [
    solid(oval(6, -17, 4), ORANGE, domed),
    solid(union(stroke([0, 0, 0, -5, -4, -13], 2.6, 1.6), stroke([0, -4, 6, -9], 1.6)), BARK),
    solid(blob(6, -9.4, 4.6, 1.6, 4), YOUNG_LEAF),
    solid(union(oval(-3, -14, 8, 2), oval(-3, -16, 5, 2)), YOUNG_LEAF),
  ],
  steppe: () => {
    const ear = solid(stencil(-2, -11, "..#.. .###. #.#.# .###. ##### .###. ##### .###. ..#.. ..#.. ..#.."), STRAW);
    return [solid(block(1, -9, 0), STRAW), ...pair(6, -2, [ear]), ...moved(0, -8, [ear])];
  },
  meadow: () => [
    solid(union(block(1, -6, 0), mirrored(stroke([0, 0, 6, -3], 3, 2))), LEAF),
    ...[0, 1, 2, 3, 4, 5].map((petal) =>
      merged(oval(5 * Math.sin(petal * 1.047), -12 + 5 * Math.cos(petal * 1.047), 2.8), SNOW),
    ),
    merged(oval(0, -12, 3), GOLD, domed),
  ],
  forest: () => [
    solid(block(3, -9, 0), PLASTER, cylindrical),
    solid(within(oval(0, -8, 9.4, 10), block(10, -18, -7)), RED, domed),
    flat(union(dots([-6, -12, 4, -11, -1, -10], 2), oval(0, -15, 2, 1.4)), WHITE),
  ],
  jungle: () => {
    const cuts = mirrored(union(stroke([4, -7, 10, -8], 1.4), stroke([3.4, -11, 9, -15], 1.4)));
    return [
      solid(without(union(egg(0, -10, 8.6, 9), block(1, -20, 0)), cuts), DARK_LEAF, domed),
      flat(block(1, -17, 0), LIME[Tone.base]),
      merged(blob(6, -4, 3, 3, 3), RED),
      flat(dots([5, -5], 2), GOLD[Tone.base]),
    ];
  },
  marsh: () => {
    const cattail = (height: number): Part[] => [
      solid(box(0, -height - 2, 1, height + 2), YOUNG_LEAF),
      solid(box(-1, -height, 3, 7, 1), BARK),
    ];
    return [
      solid(mirrored(stroke([2, 0, 7, -5, 10, -10], 3, 1)), LEAF),
      ...moved(-5, 0, cattail(14)),
      ...moved(4, 0, cattail(15)),
      ...cattail(19),
    ];
  },
  lagoon: () => [
    solid(mirrored(polygon([0, -20, 3, -13, 10, -13, 10, -11, 5, -7, 7, 0, 0, -3])), rampOf("#ff8a6b")),
    flat(mirrored(dots([0, -14, 0, -10, 3, -11, 6, -12, 2, -6])), WHITE),
  ],
  coast: () => [
    solid(
      union(
        without(oval(0, -18, 3), oval(0, -18, 1.2)),
        block(1, -16, -2),
        block(5, -13, -11),
        mirrored(union(stroke([0, -3, 5, -4.4, 7.6, -8], 2.6), polygon([5, -8, 9, -11, 10, -6]))),
      ),
      STEEL,
    ),
  ],
  ice_floe: () => {
    const arms = SNOWFLAKE_ARMS.flatMap((angle) => {
      const [x, y] = [Math.sin(angle), Math.cos(angle)];
      return [
        stroke([9 * x, 9 * y - 11, -9 * x, -9 * y - 11], 2),
        ...[-6.4, 6.4].map((along) => oval(along * x, along * y - 11, 2.2)),
      ];
    });
    return [solid(union(...arms), rampOf("#c4ecff")), flat(oval(0, -11, 2), WHITE)];
  },
  taiga: () =>
    [0, 1, 2].flatMap((tier) => {
      const [hem, halfWidth] = [-2 - 5 * tier, 9 - 2 * tier];
      const boughs = mirrored(polygon([0, hem - 9, halfWidth, hem, 0, hem]));
      return [solid(boughs, DARK_LEAF), patch(capOf(boughs, 2), SNOW)];
    }),
  mountain: () => {
    const peak = polygon([-9, 0, -2, -20, 9, 0]);
    return [
      solid(polygon([0, 0, 6, -14, 10, -3, 8, 0]), STONE, dimmed(faceted)),
      solid(peak, STONE, faceted),
      patch(within(polygon([-9, -21, 9, -21, 9, -9, 1, -12, -2, -9, -4, -12, -9, -9]), peak), SNOW),
    ];
  },
  moor: () => [
    solid(mirrored(polygon([0, 0, 1, -4, 4, -3, 6, -8, 7, -5, 10, -7, 7, 0])), LEAF),
    solid(
      mirrored(polygon([0, -20, 2, -18, 4, -20, 5, -17, 7.4, -17, 3, -10, 0, -10])),
      rampOf("#d565d8"),
      boarded("upright", 2),
    ),
    solid(union(oval(0, -8, 4.2, 3.8), block(1, -6, 0)), LEAF, coursed(2, 2)),
  ],
  salt_lake: () => [
    solid(polygon([-6, 0, -10, -8, -9, -13, -4, -10, 0, 0]), SNOW, faceted),
    solid(polygon([6, 0, 10, -10, 8, -15, 4, -12, 0, 0]), SNOW, faceted),
    solid(mirrored(polygon([0, -21, 4, -15, 3, 0, 0, 0])), PINK, faceted),
    glint(-1, -14),
  ],
};
