import { bulge, bushyTail, paw, scatter, taperingTail } from "../anatomy/body.ts";
import { leafEars, muzzle, roundEars, snout } from "../anatomy/face.ts";
import {
  above,
  ahead,
  band,
  behind,
  below,
  both,
  EYE,
  layered,
  PALE_BELLY,
  PALE_CHEEKS,
  PALE_CHEST,
  PALE_FRONT,
  patch,
  stripes,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped, sitter } from "../anatomy/plans.ts";
import type { Model, Part, SkinPoint } from "../rig/model.ts";
import { add, times, type Vector } from "../rig/space.ts";

const LOW_SLUNG: FamilyBuild = {
  diet: "meat",
  scale: 1.1,
  torso: [7.5, 3.6, 3.5],
  torsoPaint: PALE_CHEST,
  legLength: 1.8,
  legRadius: 1.7,
  foot: paw(1.4, "coat"),
  headAt: [8, 5, 0],
  headSize: 4.4,
  headPaint: PALE_CHEEKS,
};

const FISH: Part[] = [
  { at: [5.6, 0.8, 0], radii: [1.2, 1.7, 4], paint: "food", group: "fish" },
  { at: [5.6, 0.8, 4.6], radii: [0.7, 2, 1.1], paint: "food", group: "fish" },
  { at: [6.5, 1.2, -2], radii: [0.4, 0.4, 0.4], paint: "dark", group: "fish" },
];

export const otter: Model = sitter({
  colors: { coat: "#96694c", marking: "#54392f", belly: "#f3e4cc", food: "#6fc0ee" },
  diet: "fish",
  gait: "waddle",
  scale: 1.1,
  torso: [3.9, 6.8, 3.8],
  torsoPitch: -12,
  torsoPaint: PALE_FRONT,
  legLength: 0.4,
  legRadius: 2.6,
  foot: paw(1.9, "marking"),
  headAt: [2.4, 9, 0],
  neckRadius: 3.2,
  neckPaint: PALE_FRONT,
  headTurn: 22,
  headSize: 4.8,
  skull: [1, 0.84, 1.1],
  headPaint: layered("coat", [both(ahead(-0.3), below(-0.05)), "belly"]),
  face: [
    ...muzzle({ reach: 1.3, radius: 0.46 }),
    { ...roundEars({ size: 0.22, paint: "marking", lining: "marking" }), at: [-0.15, 0.5, 1] },
  ],
  prop: FISH,
  tail: taperingTail(13, 2.8, 2),
});

const BIB = layered("coat", [patch([0.8, -0.6, 0], 56), "belly"]);

export const stoat: Model = quadruped({
  ...LOW_SLUNG,
  colors: { coat: "#b06f3c", marking: "#40343e", belly: "#fffaf0" },
  gait: "hop",
  scale: 1.04,
  holdsFood: true,
  bodyTurn: -16,
  torso: [8.4, 2.3, 2.2],
  torsoPaint: layered("coat", [below(-0.25), "belly"]),
  legLength: 1.1,
  legRadius: 1.2,
  foot: paw(1),
  headAt: [10.2, 5, 0],
  headSize: 3,
  skull: [1.12, 0.84, 0.95],
  headTurn: 24,
  neckRadius: 2.3,
  neckPaint: BIB,
  face: [
    ...snout({ reach: 1.6, radius: 0.46 }),
    { ...roundEars({ size: 0.3, lining: "belly" }), at: [-0.45, 0.7, 0.7] },
  ],
  body: [bulge([-3.6, 0.9, 0], [4.2, 2.6, 2.3])],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-3, -1.5, 0],
      to: [-6.4, 1.6, 0],
      radius: [0.9, 1.2],
      paint: layered("coat", [tip(0.6), "marking"]),
      sway: 2,
    },
  ],
});

export const badger: Model = quadruped({
  ...LOW_SLUNG,
  colors: { coat: "#9898a6", marking: "#433f50", belly: "#fcfaf6" },
  torso: [8, 4.8, 5.2],
  torsoPaint: layered("coat", [below(-0.35), "marking"]),
  legRadius: 2.1,
  legPaint: "marking",
  foot: paw(1.7, "marking"),
  headAt: [9, 2.6, 0],
  headSize: 5.2,
  headPaint: layered("belly", [both(band(0.28, 0.72), above(-0.3)), "marking"]),
  eyes: { small: true },
  face: [...snout({ reach: 1.7, radius: 0.46 }), roundEars({ size: 0.27, paint: "belly", lining: "marking" })],
  tail: bushyTail(2.8, 0, "coat"),
});

function backBars({ position }: SkinPoint): boolean {
  return Math.sin(2.4 * position[1]) > 0.3;
}

export const meerkat: Model = sitter({
  colors: { coat: "#d9b784", marking: "#7a5a44" },
  diet: "meat",
  scale: 1.15,
  torso: [3.2, 6.4, 3.2],
  torsoPaint: layered("coat", [ahead(0.58), "belly"], [both(behind(-0.2), backBars), "marking"]),
  legLength: 1.4,
  legRadius: 2.2,
  foot: paw(1.4, "marking"),
  headAt: [1, 8.6, 0],
  headSize: 4.4,
  headPaint: layered("coat", [patch(EYE, 24), "marking"], [below(-0.3), "belly"]),
  face: [
    ...snout({ reach: 1.65, radius: 0.42 }),
    { ...roundEars({ size: 0.27, paint: "marking", lining: "dark" }), at: [-0.15, 0.3, 1.05] },
  ],
  tail: taperingTail(10, 1.5, 3, layered("coat", [tip(0.72), "marking"])),
});

const HEDGEHOG_TORSO: Vector = [6.4, 5, 5.2];
const QUILL = layered("coat", [tip(0.78), "belly"]);

export const hedgehog: Model = quadruped({
  ...LOW_SLUNG,
  colors: { coat: "#795640", belly: "#f3dab0" },
  diet: "fruit",
  torso: HEDGEHOG_TORSO,
  torsoPaint: PALE_BELLY,
  legLength: 1,
  legRadius: 1.3,
  legPaint: "belly",
  foot: paw(1.2, "pink"),
  headAt: [7.4, 0.4, 0],
  headSize: 4.3,
  headPaint: layered("belly", [behind(-0.05), "coat"], [above(0.75), "coat"]),
  face: [...snout({ reach: 1.7, radius: 0.44 }), roundEars({ size: 0.26, paint: "belly" })],
  body: scatter(34, HEDGEHOG_TORSO, -0.3).map(
    (root): Part => ({
      from: times(root, 0.9),
      to: add(times(root, 1.5), [-1.8, 0, 0]),
      radius: [1.7, 0.25],
      paint: QUILL,
      group: "quills",
    }),
  ),
});

const PLATES = layered("coat", [stripes(2.8, 0.3), "marking"]);

export const armadillo: Model = quadruped({
  ...LOW_SLUNG,
  colors: { coat: "#a99a94", marking: "#66565a", belly: "#ecc4b0" },
  diet: "fruit",
  torso: [7.2, 6, 5.2],
  torsoPaint: layered(
    "coat",
    [below(-0.62), "belly"],
    [both(stripes(2.8, 0.34), both(ahead(-0.65), behind(0.65))), "marking"],
  ),
  legLength: 1.4,
  legPaint: "belly",
  foot: paw(1.3),
  headAt: [8.6, 0, 0],
  headSize: 3.8,
  headPaint: layered("belly", [above(0.45), "coat"]),
  headTurn: 10,
  face: [...snout({ reach: 1.95, radius: 0.5, nose: "pink" }), leafEars({ size: 0.66 }, 22)],
  tail: taperingTail(8, 1.8, 5.5, PLATES),
});
