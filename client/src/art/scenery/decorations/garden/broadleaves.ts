import { hash } from "@builazoo/shared/rules/hash";
import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { BARK, BLUE, GOLD, INK, PALE_WOOD, PINK, RED, SNOW, WHITE } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { cylindrical, dimmed, domed, fibrous, leafy, type Shading, Tone } from "../../drawing/shading.ts";
import {
  box,
  capOf,
  dots,
  mirrored,
  oval,
  polygon,
  type Shape,
  stencil,
  stroke,
  union,
  within,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import {
  at,
  bed,
  type Clump,
  during,
  floret,
  foliage,
  MOSS,
  SAND,
  seasonal,
  speckles,
  spread,
  THAWED,
} from "./planting.ts";

/** Round, with furrows that run up it. */
export const furrowed: Shading = (shape, x, y) =>
  (hash(x, Math.floor(y / 5 + hash(x, 1))) < 0.24 ? dimmed(cylindrical) : cylindrical)(shape, x, y);

/** A trunk and its limbs, with snow along their tops in winter. */
function boughs(season: Season, bark: Ramp, limbs: readonly Shape[], shading: Shading = furrowed): Part[] {
  const wood = union(...limbs);
  const snow = patch(within(capOf(wood, 2), box(-40, -90, 80, 76)), SNOW);
  return [solid(wood, bark, shading), ...during(season, ["winter"], [snow])];
}

function crown(season: Season, leaves: Ramp, behind: readonly Clump[], inFront: readonly Clump[]): Part[] {
  return season === "winter" ? [] : [...foliage(leaves, behind, dimmed(leafy)), ...foliage(leaves, inFront)];
}

function fallen(leaves: Ramp): Part {
  return patch(union(...spread([1, 1, 16, 5], 9).map(([x, y]) => box(x, y, 2, 1))), leaves);
}

const BIRCH = seasonal("#b5dc5c", "#8cc84a", "#f8cf42", "#dfeaf8");

export function birch(season: Season): Part[] {
  const stems = [
    stroke([-4, -1, -8, -18, -13, -36, -14, -52], 5, 2),
    stroke([5, -1, 9, -16, 13, -32, 15, -48], 5, 2),
    stroke([0, 0, 1, -24, 0, -46, 1, -68], 6, 2),
  ];
  const twigs = [
    stroke([0, -42, -7, -54, -8, -62], 2),
    stroke([1, -48, 8, -57, 9, -63], 2),
    stroke([-11, -32, -19, -42], 2),
    stroke([12, -28, 20, -37], 2),
  ];
  const scars = [-2, -6, 0, -13, -1, -21, 1, -28, -2, -35, -8, -12, -9, -21, -13, -29, 6, -8, 9, -15, 10, -24];
  const bark = rampOf("#f6f0e6");
  return [
    groundShadow(18),
    ...bed(13),
    ...[...twigs, ...stems].flatMap((stem) => boughs(season, bark, [stem], cylindrical)),
    flat(
      within(union(dots(scars), dots(scars.map((value, index) => value + ((index + 1) % 2)))), union(...stems)),
      INK,
    ),
    ...crown(
      season,
      BIRCH[season],
      [[0, -54, 13, 11]],
      [
        [1, -68, 7, 6],
        [-8, -60, 7, 6],
        [9, -58, 7, 6],
        [-15, -50, 7, 6],
        [16, -47, 6, 6],
        [1, -51, 7, 6],
        [-17, -39, 5, 5],
        [17, -36, 5, 4],
        [-6, -42, 5, 4],
        [7, -41, 4, 4],
      ],
    ),
    ...moved(1, -25, [
      solid(box(-3, -4, 7, 8), BLUE),
      flat(dots([-1, -1], 2), INK),
      exposed(2, solid(polygon([-5, -3, 0.5, -9, 6, -3]), RED)),
    ]),
    ...during(season, ["autumn"], [fallen(BIRCH.autumn)]),
  ];
}

const OAK = seasonal("#6cbc4a", "#479e42", "#dc8a32", "#dfeaf8");

export function oak(season: Season): Part[] {
  const limbs = [
    mirrored(polygon([0, -34, 8, -34, 6, -22, 7, -7, 12, 0, 6, 0, 3, 2, 0, 1])),
    stroke([-3, -28, -14, -37, -22, -40, -26, -50], 8, 2),
    stroke([3, -28, 14, -36, 22, -42, 25, -52], 8, 2),
    stroke([0, -30, -2, -48, 3, -58, 1, -69], 8, 2),
    stroke([-12, -36, -13, -50, -17, -61], 4, 2),
    stroke([12, -36, 12, -50, 17, -62], 4, 2),
    stroke([-2, -48, -8, -58, -7, -66], 3, 2),
  ];
  const acorn = [patch(stencil(-1, 0, "### ### .#."), GOLD), patch(stencil(-1, -2, ".#. ###"), BARK)];
  return [
    groundShadow(27),
    ...bed(15),
    ...boughs(season, BARK, limbs),
    ...moved(0, -17, owl()),
    ...crown(
      season,
      OAK[season],
      [[0, -47, 26, 15]],
      [
        [-8, -66, 11, 8],
        [9, -65, 11, 8],
        [-19, -56, 10, 8],
        [20, -54, 9, 8],
        [0, -56, 12, 9],
        [-22, -43, 8, 7],
        [22, -41, 8, 7],
        [-10, -44, 10, 8],
        [9, -43, 10, 8],
      ],
    ),
    ...during(
      season,
      ["summer", "autumn"],
      at(
        [
          [-20, -41],
          [-7, -43],
          [12, -41],
          [3, -56],
          [-17, -56],
          [20, -53],
        ],
        () => acorn,
      ),
    ),
    ...during(season, ["autumn"], [fallen(OAK.autumn)]),
  ];
}

function owl(): Part[] {
  return [
    flat(oval(0, 0, 5, 6.4), BARK[Tone.outline]),
    patch(
      stencil(-4, -4, ".#....#. .######. ######## ######## ######## ######## .######. .######. ..####.."),
      PALE_WOOD,
      domed,
    ),
    flat(mirrored(box(1, -2, 3, 3, 1)), WHITE),
    flat(mirrored(box(1, -1, 1, 2)), INK),
    flat(box(-1, 1, 2, 1), GOLD[Tone.shadow]),
  ];
}

const MAPLE = seasonal("#ec6a58", "#cf3f4c", "#f2682c", "#b8404c");

/** A Japanese maple, which is grown for its red leaves and so keeps them. */
export function maple(season: Season): Part[] {
  const limbs = [
    stroke([1, -1, -3, -10, 3, -20, 0, -32, 2, -46], 8, 3),
    stroke([2, -18, 12, -23, 18, -30], 4, 2),
    stroke([0, -16, -10, -20, -16, -27], 4, 2),
    stroke([0, -30, -10, -38], 3, 2),
  ];
  const tiers: Clump[] = [
    [1, -54, 10, 5],
    [-11, -45, 11, 5],
    [11, -44, 11, 5],
    [-1, -41, 9, 4],
    [18, -32, 9, 4],
    [-17, -30, 10, 4],
    [8, -33, 5, 3],
  ];
  return [
    groundShadow(22),
    ...bed(14, MOSS),
    ...boughs(season, rampOf("#6e4a48"), limbs),
    ...foliage(MAPLE[season], [[0, -43, 17, 8]], dimmed(leafy)),
    ...foliage(MAPLE[season], tiers),
    ...during(season, THAWED, [flat(speckles([-1, -45, 17, 8], 12), GOLD[Tone.base]), fallen(MAPLE[season])]),
  ];
}

const WILLOW = seasonal("#b0d860", "#86c45a", "#dcc84e", "#b4d0cc");

export function willow(season: Season): Part[] {
  const leaves = WILLOW[season];
  const hanging: Shading = (shape, x, y) => {
    const isGap = (x + 60) % 3 === 0 && hash(x, Math.floor(y / 7 + hash(x, 4))) < 0.75;
    return (isGap ? dimmed(fibrous) : fibrous)(shape, x, y);
  };
  /** A dome whose hem falls in strands of uneven length. */
  const cascade = (x: number, top: number, radius: number, length: number, shading = hanging): Part => {
    const strands = Array.from({ length: Math.floor(radius / 2) + 1 }, (_, index) => {
      const from = x - radius + 2 + (index * (2 * radius - 4)) / Math.floor(radius / 2);
      return stroke([from, top + 8, from + x / 14, top + length - 9 * hash(from, top)], 5, 1.6);
    });
    return exposed(4, merged(union(oval(x, top + 8, radius, 8), ...strands), leaves, shading));
  };
  return [
    groundShadow(26),
    cascade(0, -52, 22, 44, dimmed(hanging)),
    ...bed(13),
    solid(union(stroke([0, -1, 3, -14, -1, -28, 0, -46], 9, 6), stroke([2, -22, 10, -40], 4)), BARK, furrowed),
    cascade(-19, -52, 8, 46),
    cascade(19, -50, 8, 44),
    cascade(-11, -63, 10, 40),
    cascade(12, -61, 10, 38),
    cascade(0, -70, 11, 34),
  ];
}

const CHERRY = seasonal("#fcc2d8", "#f79cc0", "#f58f9c", "#f6e2f0");

/** In flower all year, since that is what it is bought for. */
export function cherryTree(season: Season): Part[] {
  const blossom = CHERRY[season];
  const limbs = [
    stroke([0, -1, 2, -12, -2, -24, 0, -46], 9, 4),
    stroke([0, -19, -12, -27, -21, -38], 5, 2),
    stroke([1, -21, 12, -28, 22, -40], 5, 2),
  ];
  const clouds: Clump[] = [
    [-7, -64, 9, 7],
    [8, -63, 10, 7],
    [-18, -55, 9, 7],
    [19, -53, 9, 7],
    [0, -54, 11, 7],
    [-24, -43, 7, 6],
    [24, -41, 7, 6],
    [-11, -44, 8, 6],
    [11, -43, 8, 6],
    [-19, -34, 4, 3],
  ];
  return [
    groundShadow(25),
    ...bed(14, MOSS, SAND),
    ...foliage(rampOf("#ea80ac"), [[0, -48, 24, 13]], dimmed(leafy)),
    ...boughs(season, rampOf("#6e4444"), limbs),
    ...foliage(blossom, clouds),
    ...at(spread([0, -52, 25, 14], 17), (index) =>
      floret(index % 3 === 0 ? rampOf("#ee6a9e") : rampOf("#fff4f6"), index % 3 === 0 ? SNOW : PINK),
    ),
    flat(box(15, -30, 1, 6), INK),
    solid(box(12, -25, 7, 8, 2.5), RED, domed),
    flat(union(box(14, -26, 3, 1), box(14, -17, 3, 1), box(15, -16, 1, 3)), GOLD[Tone.base]),
    flat(dots([-20, -24, -13, -15, 23, -18, -23, -9], 2), blossom[Tone.base]),
    fallen(blossom),
  ];
}
