import type { Season } from "@builazoo/shared/rules/time";
import { rampOf } from "../../../ramp.ts";
import { luminous, pane } from "../../drawing/light.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  STONE,
  STRAW,
  TEAL,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, coursed, dimmed, domed, glazed, leafy, type Shading, Tone } from "../../drawing/shading.ts";
import { blob, box, dots, egg, mirrored, oval, polygon, stencil, stroke, union, within } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import type { Designs } from "../design.ts";
import { birch, cherryTree, furrowed, maple, oak, willow } from "./broadleaves.ts";
import { bamboo, cypress, palm, pine } from "./evergreens.ts";
import {
  at,
  bed,
  clipped,
  during,
  floret,
  foliage,
  inTurn,
  MARBLE,
  SAND,
  seasonal,
  spread,
  TERRACOTTA,
} from "./planting.ts";

const BAOBAB = seasonal("#8cc84a", "#6cb040", "#c4b440", "#8aa86a");

function baobab(season: Season): Part[] {
  const bark = rampOf("#bc8c6c");
  const wood = union(
    mirrored(polygon([0, -66, 11, -66, 13, -54, 18, -36, 19, -20, 18, -13, 24, -6, 15, -6, 11, -2, 4, -4, 0, -2])),
    mirrored(stroke([7, -60, 20, -69, 31, -76], 11, 3)),
    mirrored(stroke([5, -62, 11, -76, 17, -88], 8, 3)),
    mirrored(stroke([19, -68, 22, -80], 4, 2)),
    stroke([0, -62, -1, -94], 7, 3),
  );
  const hanging = (fruit: Part): Part[] => [flat(box(0, -8, 1, 7), bark[Tone.outline]), fruit];
  return [
    ...moved(0, -6, [groundShadow(34), ...bed(30, SAND, TERRACOTTA)]),
    solid(wood, bark, furrowed),
    flat(
      union(stroke([-9, -8, -11, -24, -8, -44], 1), stroke([3, -6, 4, -22], 1), stroke([9, -30, 6, -54], 1)),
      bark[Tone.shadow],
    ),
    merged(oval(-2, -40, 3, 4), bark, () => Tone.outline),
    ...at(
      [
        [-31, -65],
        [27, -64],
        [35, -67],
      ],
      () => hanging(solid(egg(0.5, 0, 2.6, 3.6), STRAW, domed)),
    ),
    ...foliage(BAOBAB[season], [
      [-1, -98, 13, 5],
      [-18, -92, 12, 5],
      [18, -91, 12, 5],
      [-24, -83, 8, 4],
      [24, -83, 8, 4],
      [-33, -78, 9, 4],
      [33, -77, 9, 4],
      [0, -88, 7, 3],
    ]),
    ...during(
      season,
      ["spring", "summer"],
      at(
        [
          [-20, -93],
          [3, -99],
          [20, -91],
          [-34, -78],
          [32, -77],
          [-7, -97],
        ],
        () => floret(PLASTER),
      ),
    ),
    ...foliage(BAOBAB[season], [
      [-20, -3, 5, 3],
      [19, -2, 4, 3],
    ]),
  ];
}

/** An elephant, clipped out of box. */
function topiary(): Part[] {
  const leaves = rampOf("#62bc50");
  const trimmed: Shading = (shape, x, y) => (shape.has(x + 2, y + 2) ? clipped(shape, x, y) : Tone.shade);
  return [
    groundShadow(18),
    solid(box(-15, -6, 30, 9, 1), MARBLE, coursed(8, 5)),
    exposed(2, solid(box(-16, -8, 32, 3, 1), MARBLE)),
    merged(union(box(-8, -18, 5, 10, 1), box(5, -18, 5, 10, 1)), leaves, dimmed(leafy)),
    merged(stroke([-13, -26, -17, -20], 2), leaves),
    exposed(4, merged(union(oval(-3, -23, 11, 9), box(-13, -20, 6, 12, 1), box(0, -20, 6, 12, 1)), leaves, trimmed)),
    exposed(3, merged(union(oval(7, -31, 7.5), stroke([11, -28, 17, -30, 19, -37, 17, -43], 6, 3.4)), leaves, trimmed)),
    exposed(2, merged(egg(0, -31, 5, 7.5), YOUNG_LEAF, trimmed)),
    flat(box(9, -34, 2, 3), INK),
    flat(dots([9, -34]), WHITE),
    merged(stroke([11, -25, 15, -23], 2, 1.4), PLASTER),
    ...at(
      [
        [-11, -8],
        [-4, -7],
        [4, -8],
        [11, -7],
      ],
      (index) => floret(inTurn([PINK, PLASTER], index)),
    ),
    ...moved(17, -47, [merged(blob(0, 0, 2.4, 2.4, 3), PINK), flat(dots([-1, -1], 2), GLOW)]),
  ];
}

const TREE_HOUSE = seasonal("#68b94c", "#419c45", "#e89a34", "#5c9478");

function treeHouse(season: Season): Part[] {
  const leaves = TREE_HOUSE[season];
  const trunk = union(
    mirrored(polygon([0, -50, 8, -50, 7, -16, 14, -5, 6, -6, 0, -3])),
    mirrored(stroke([3, -28, 20, -42], 6, 4)),
  );
  const rungs = Array.from({ length: 6 }, (_, rung) => box(-20, -36 + 6 * rung, 9, 1));
  return [
    ...moved(0, -6, [groundShadow(34)]),
    ...foliage(leaves, [[0, -76, 33, 22]], dimmed(leafy)),
    ...foliage(leaves, [
      [-10, -99, 13, 9],
      [12, -97, 13, 9],
      [-25, -86, 11, 9],
      [26, -84, 11, 9],
      [0, -89, 12, 8],
      [-30, -70, 8, 8],
      [31, -68, 8, 8],
    ]),
    solid(trunk, BARK, furrowed),
    shadow(within(box(-24, -42, 48, 9), trunk)),
    solid(box(-17, -70, 34, 28), PALE_WOOD, boarded("level", 4)),
    solid(mirrored(polygon([0, -84, 17, -69, 0, -69])), PALE_WOOD, boarded("upright", 4)),
    exposed(3, solid(mirrored(polygon([0, -90, 24, -69, 22, -64, 0, -82])), RED, coursed(4, 3))),
    pane(solid(oval(0, -73, 3), GLASS, glazed)),
    solid(box(-13, -62, 10, 20, 3), TEAL, boarded("upright", 3)),
    pane(solid(box(3, -64, 10, 9), GLASS, glazed)),
    flat(union(box(7, -64, 1, 9), box(3, -60, 10, 1)), WHITE),
    solid(union(box(-2, -51, 28, 2), ...[-2, 5, 11, 17, 24].map((x) => box(x, -51, 2, 9))), WOOD),
    exposed(1, solid(box(-27, -43, 54, 4), WOOD, boarded("upright", 6))),
    solid(union(box(-21, -41, 1, 40), box(-11, -41, 1, 40), ...rungs), STRAW),
    flat(union(box(16, -38, 1, 25), box(25, -38, 1, 25)), STRAW[Tone.shadow]),
    exposed(1, solid(box(14, -14, 14, 2), RED)),
    ...at(
      [
        [-6, -37],
        [0, -36],
        [6, -37],
        [12, -38],
      ],
      (index) => [merged(stencil(-2, -1, "##### .###. ..#.."), inTurn([GOLD, BLUE, PINK], index))],
    ),
    flat(box(-25, -66, 1, 7), INK),
    luminous(solid(box(-27, -59, 5, 6, 1.5), GOLD, domed)),
    ...foliage(leaves, [
      [27, -57, 6, 4],
      [7, -2, 6, 4],
    ]),
    solid(oval(-4, 0, 4, 2.4), STONE, domed),
    ...during(
      season,
      ["spring", "summer"],
      at(spread([0, -96, 20, 6], 6), () => floret(season === "spring" ? PLASTER : RED)),
    ),
    patch(dots([-5, -52], 1), GOLD),
  ];
}

export const TREES = {
  birch: { parts: birch },
  oak: { parts: oak },
  pine: { parts: pine },
  palm: { parts: palm },
  cypress: { parts: cypress },
  bamboo: { parts: bamboo },
  maple: { parts: maple },
  willow: { parts: willow },
  cherry_tree: { parts: cherryTree },
  baobab: { parts: baobab },
  topiary: { parts: topiary },
  tree_house: { parts: treeHouse, lightReach: 52 },
} satisfies Designs;
