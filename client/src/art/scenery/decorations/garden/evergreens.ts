import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { BARK, DARK_LEAF, GOLD, LEAF, PALE_WOOD, PLASTER, RED, WOOD, YOUNG_LEAF } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, solid } from "../../drawing/parts.ts";
import { boarded, cylindrical, dimmed, domed, fibrous, Tone } from "../../drawing/shading.ts";
import { box, dots, egg, mirrored, oval, polygon, stencil, stroke, union, within } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { furrowed } from "./broadleaves.ts";
import { at, bed, during, inTurn, MARBLE, SAND, TERRACOTTA } from "./planting.ts";

/** Cones for most of the year, and baubles in winter. */
export function pine(season: Season): Part[] {
  const needles = rampOf("#3f9a94");
  const tier = (hem: number, reach: number): Part[] => {
    const bough = (x: number, drop: number): Part =>
      exposed(
        3,
        merged(
          polygon([
            0,
            hem - 19,
            x * 0.5 - 4,
            hem - 8,
            x - 5,
            hem + drop - 2,
            x,
            hem + drop + 2,
            x + 5,
            hem + drop - 2,
            x * 0.5 + 4,
            hem - 8,
          ]),
          needles,
          fibrous,
        ),
      );
    return [bough(-reach, -3), bough(reach, -3), bough(-reach / 2, 0), bough(reach / 2, 0), bough(0, 1)];
  };
  const ornament = (index: number): Part[] =>
    season === "winter"
      ? [solid(oval(0, 0, 2), inTurn([RED, GOLD], index), domed)]
      : [solid(egg(0, 0, 1.8, 2.8), WOOD, boarded("level", 2))];
  return [
    groundShadow(21),
    ...bed(13),
    solid(box(-3, -16, 7, 17, 1), BARK, furrowed),
    ...[17, 14, 11, 7, 3].flatMap((reach, level) => tier(-13 - 11 * level, reach)),
    ...at(
      [
        [-11, -16],
        [9, -17],
        [-2, -26],
        [11, -29],
        [-8, -38],
        [5, -41],
        [-2, -51],
      ],
      ornament,
    ),
    ...during(season, ["winter"], [solid(stencil(-3, -80, "...#... ..###.. ####### .#####. .##.##."), GOLD)]),
  ];
}

/** A rib that arches out from the origin, with leaflets hanging from it. */
function frond(reach: number, rise: number, droop: number, leaves: Ramp): Part[] {
  const rib = Array.from({ length: 8 }, (_, step) => {
    const along = step / 7;
    return [reach * along, -rise * along + droop * along * along] as const;
  });
  const leaflets = rib
    .slice(1)
    .map(([x, y], step) => stroke([x, y, x + Math.sign(reach), y + 6 - Math.abs(step - 3)], 3, 1));
  return [
    exposed(2, merged(union(stroke(rib.flat(), 4, 2), ...leaflets), leaves)),
    flat(stroke(rib.flat(), 1), leaves[Tone.light]),
  ];
}

export function palm(): Part[] {
  const head = (size: number): Part[] => [
    ...[-1, 1].flatMap((side) => [
      ...frond(side * 9 * size, 24 * size, 10 * size, DARK_LEAF),
      ...frond(side * 14 * size, 2 * size, 14 * size, DARK_LEAF),
      ...frond(side * 20 * size, 20 * size, 20 * size, rampOf("#5cbc4e")),
    ]),
    ...at(
      [
        [-3, 3],
        [3, 3],
        [0, 6],
      ],
      () => [solid(oval(0, 0, 2.4), BARK, domed)],
    ),
  ];
  return [
    groundShadow(19),
    ...bed(14, SAND, PALE_WOOD),
    solid(stroke([2, -2, 7, -18, 8, -38, 5, -56], 7, 4), PALE_WOOD, boarded("level", 4)),
    ...moved(5, -58, head(1)),
    solid(stroke([-3, -1, -8, -12, -10, -28], 6, 4), PALE_WOOD, boarded("level", 4)),
    ...moved(-10, -30, head(0.72)),
    merged(stencil(6, -2, "..#.. ##### .###. .#.#."), RED),
  ];
}

export function cypress(): Part[] {
  const leaves = rampOf("#3a8a54");
  const tufts = [
    [0, -66, 3],
    [-2, -57, 4],
    [3, -53, 4],
    [-4, -46, 5],
    [4, -41, 5],
    [-4, -34, 6],
    [5, -29, 5],
    [-4, -23, 5],
    [2, -20, 6],
  ] as const;
  return [
    groundShadow(12),
    solid(mirrored(polygon([0, -10, 8, -10, 6, 2, 0, 2])), TERRACOTTA, cylindrical),
    exposed(2, solid(box(-9, -11, 18, 3, 1), TERRACOTTA)),
    flat(dots([-4, -4, -1, -4, 2, -4], 2), PLASTER[Tone.base]),
    merged(egg(0, -40, 9, 29), leaves, dimmed(fibrous)),
    ...tufts.map(([x, y, radius]) => exposed(4, merged(egg(x, y, radius, 8.5), leaves, fibrous))),
  ];
}

export function bamboo(): Part[] {
  const canes = [
    [-9, -3, 48, -4],
    [8, -3, 54, 4],
    [-1, -3, 64, 0],
    [-5, 1, 32, -2],
    [4, 1, 38, 1],
  ] as const;
  const blade = (x: number, y: number, leaves: Ramp): Part =>
    exposed(
      1,
      merged(
        union(stroke([x * 0.45, y * 0.45 - 2, 0, 0], 4, 1.4), stroke([x * 0.45, y * 0.45 - 2, x, y], 4, 1)),
        leaves,
      ),
    );
  return [
    groundShadow(16),
    ...bed(14, MARBLE, BARK),
    ...canes.flatMap(([x, y, height, lean], index) => {
      const cane = stroke([x, y - 1, x + lean, y - height], 4, 3);
      const joints = union(...Array.from({ length: 7 }, (_, joint) => box(-20, y - 6 - index - 9 * joint, 40, 1)));
      const side = x < 0 ? -1 : 1;
      const leaves = index < 3 ? LEAF : YOUNG_LEAF;
      return [
        solid(cane, rampOf(index < 3 ? "#dcc04a" : "#f2d85c"), cylindrical),
        flat(within(cane, joints), DARK_LEAF[Tone.shade]),
        ...moved(x + lean, y - height + 1, [
          blade(-side * 9, -5, leaves),
          blade(side * 10, 7, leaves),
          blade(side * 12, -4, leaves),
        ]),
      ];
    }),
  ];
}
