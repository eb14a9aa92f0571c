import { bobTail, bulge, paw } from "../anatomy/body.ts";
import { muzzle, pointedEars, roundEars } from "../anatomy/face.ts";
import { ahead, behind, below, both, layered, patch, stripes } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

const BEAR: FamilyBuild = {
  diet: "fish",
  scale: 1.35,
  torso: [10.5, 7, 6.8],
  legLength: 4,
  legRadius: 3.6,
  foot: paw(2.8, "coat"),
  headAt: [11, 4.5, 0],
  headSize: 6,
  skull: [1, 0.95, 1.1],
  tail: bobTail(2),
};

export const brown_bear: Model = quadruped({
  ...BEAR,
  colors: { coat: "#a36d45", marking: "#68412e", belly: "#e5c294" },
  foot: paw(2.8, "marking"),
  headAt: [11.5, 5.5, 0],
  face: [...muzzle({ reach: 1.4, radius: 0.48 }), roundEars({ size: 0.4, paint: "marking", lining: "belly" })],
  body: [bulge([3, 3, 0], [5.5, 5.2, 5.2])],
});

export const polar_bear: Model = quadruped({
  ...BEAR,
  colors: { coat: "#f7f4e8", marking: "#b9bfd2", belly: "#ffffff" },
  torso: [11.5, 7, 6.6],
  headAt: [13.5, 4, 0],
  headSize: 5.4,
  neckRadius: 5,
  headTurn: 12,
  face: [...muzzle({ reach: 1.55, radius: 0.52 }), roundEars({ size: 0.27, lining: "marking" })],
});

export const panda: Model = quadruped({
  ...BEAR,
  colors: { coat: "#faf7f0", marking: "#413d50", belly: "#ffffff" },
  diet: "leaves",
  torso: [10, 7, 6.8],
  torsoPaint: layered("coat", [both(ahead(0.25), behind(0.85)), "marking"]),
  legPaint: "marking",
  foot: paw(2.8, "marking"),
  headAt: [10, 5, 0],
  headSize: 6.5,
  headPaint: layered("coat", [patch([0.8, 0.12, 0.52], 18), "marking"], [patch([0.76, -0.06, 0.62], 16), "marking"]),
  eyes: { small: true },
  face: [...muzzle({ reach: 1.25, radius: 0.4 }), roundEars({ size: 0.38, paint: "marking", lining: "marking" })],
});

export const red_panda: Model = quadruped({
  colors: { coat: "#d65f2c", marking: "#5e3230", belly: "#fff6e8", accent: "#f7c58a" },
  diet: "leaves",
  scale: 1.05,
  torso: [6.6, 4.2, 4.1],
  torsoPaint: layered("coat", [below(-0.35), "marking"]),
  legLength: 2.8,
  legRadius: 2.1,
  legPaint: "marking",
  headAt: [6.5, 4.5, 0],
  headSize: 5.6,
  headTurn: 24,
  skull: [0.95, 0.88, 1.14],
  headPaint: layered("coat", [patch([0.45, -0.35, 0.85], 22), "belly"], [patch([0.72, 0.62, 0.34], 11), "belly"]),
  face: [
    ...muzzle({ reach: 1.22, radius: 0.38 }),
    pointedEars({ size: 0.62, spread: 0.42, width: 0.42, paint: "belly", lining: "marking" }),
  ],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-7, -2, 0],
      to: [-8.5, 5, 0],
      radius: [2, 2.7],
      paint: layered("coat", [stripes(4, 0.42), "accent"]),
      sway: 2,
    },
  ],
});
