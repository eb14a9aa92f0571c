import { bobTail, bulge, bushyTail, hoof, tuftedTail } from "../anatomy/body.ts";
import { horns, leafEars, longFace, nostrils, SIDE_EYES, snout } from "../anatomy/face.ts";
import {
  above,
  ahead,
  band,
  below,
  both,
  layered,
  PALE_BELLY,
  PALE_FRONT,
  patch,
  SOCKS,
  spots,
  stripes,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Model, Part } from "../rig/model.ts";
import type { Vector } from "../rig/space.ts";

const ANTELOPE: FamilyBuild = {
  diet: "leaves",
  scale: 1.15,
  tucksHead: true,
  torso: [8, 4.6, 4.2],
  torsoPaint: PALE_BELLY,
  legLength: 7,
  legRadius: 1.7,
  foot: hoof(1.8),
  headAt: [9, 8.5, 0],
  headSize: 4.4,
  headTurn: 12,
  eyes: SIDE_EYES,
  neckRadius: 2.9,
  tail: bushyTail(2.4, 35, "belly"),
};

const RIDGED = layered("horn", [stripes(2.6, 0.35), "marking"]);

function tine(from: Vector, to: Vector, radius: number): Part {
  return horns({ from, to, radius: [radius, 0.6 * radius], group: "antlers" });
}

export const deer: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#c47f45", marking: "#7a4a2e", horn: "#efdcb4" },
  torsoPaint: layered("coat", [below(-0.55), "belly"], [both(above(0.15), spots(3.2, 0.95)), "belly"]),
  neckPaint: PALE_FRONT,
  face: [
    ...snout({ reach: 1.55, radius: 0.52 }),
    leafEars({ size: 0.58 }, 62),
    horns({
      from: [-0.1, 0.8, 0.35],
      bend: [-0.4, 1.5, 1.4],
      to: [-0.3, 2.7, 1.15],
      radius: [0.17, 0.11],
      group: "antlers",
    }),
    tine([-0.2, 1.25, 0.75], [0.35, 1.85, 0.55], 0.14),
    tine([-0.3, 1.8, 1.1], [-0.5, 2.2, 1.8], 0.14),
  ],
});

export const moose: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#8b6044", marking: "#553a30", belly: "#ad8563", horn: "#ecd8ac" },
  scale: 1.4,
  torso: [9.2, 5.4, 4.9],
  torsoPaint: "coat",
  legRadius: 2,
  foot: hoof(2),
  legPaint: layered("coat", [tip(0.55), "belly"]),
  headAt: [11, 6.5, 0],
  neckRadius: 3.8,
  face: [
    ...longFace({ reach: 2.1, radius: 0.72 }),
    leafEars({ size: 0.45, lining: "belly" }, 80),
    { from: [0.3, -0.8, 0], to: [0.3, -1.6, 0], radius: [0.34, 0.14], paint: "marking", adultOnly: true },
    tine([-0.2, 0.7, 0.4], [-0.2, 1.1, 1.1], 0.22),
    {
      at: [-0.25, 1.3, 1.55],
      radii: [0.42, 0.36, 0.85],
      roll: -22,
      paint: "horn",
      group: "antlers",
      paired: true,
      adultOnly: true,
    },
    ...[1, 1.6, 2.15].map((z) => tine([-0.25, 0.9 + 0.3 * z, z], [-0.25, 1.65 + 0.3 * z, 1.08 * z], 0.2)),
  ],
  body: [bulge([3.8, 2.5, 0], [4.6, 4.6, 4], "marking")],
  tail: bobTail(1.5),
});

export const oryx: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#d9c3a8", marking: "#4a3f48", belly: "#fffaf2", horn: "#6d5f66" },
  torso: [8.6, 5, 4.5],
  torsoPaint: layered("coat", [below(-0.55), "belly"], [below(-0.28), "marking"]),
  legPaint: layered("coat", [tip(0.68), "belly"], [tip(0.45), "marking"]),
  headPaint: layered("belly", [both(ahead(0.2), band(0, 0.26)), "marking"], [patch([0.45, -0.4, 0.8], 20), "marking"]),
  face: [
    ...longFace({ reach: 1.7, radius: 0.52 }),
    leafEars({ size: 0.5, lining: "marking" }, 62),
    horns({ from: [0, 0.8, 0.32], to: [-1.1, 3.5, 0.7], radius: [0.2, 0.07], paint: RIDGED }),
  ],
  tail: tuftedTail(7),
});

export const saiga: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#dfbd88", marking: "#b48650", horn: "#f3cf8f" },
  legLength: 5.8,
  headAt: [9, 7, 0],
  headSize: 4.7,
  neckPaint: PALE_FRONT,
  face: [
    {
      from: [0.5, -0.05, 0],
      bend: [1.6, 0.1, 0],
      to: [1.6, -0.7, 0],
      radius: [0.58, 0.46],
      paint: layered("coat", [tip(0.75), "belly"]),
      group: "head",
    },
    nostrils([1.95, -0.85, 0.2]),
    leafEars({ size: 0.36 }, 70),
    horns({ from: [0.1, 0.8, 0.36], bend: [-0.4, 1.5, 0.75], to: [0, 2.2, 0.5], radius: [0.23, 0.08], paint: RIDGED }),
  ],
});

export const ibex: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#ab8d6c", marking: "#68503f", horn: "#cdb690" },
  torso: [8, 5, 4.6],
  legLength: 5.6,
  legRadius: 2,
  foot: hoof(2),
  legPaint: SOCKS,
  headAt: [9, 7.5, 0],
  face: [
    ...longFace({ reach: 1.6, radius: 0.52 }),
    leafEars({ size: 0.42 }, 78),
    { from: [0.9, -0.85, 0], to: [0.8, -1.6, 0], radius: [0.26, 0.08], paint: "marking", adultOnly: true },
    horns({
      from: [0.15, 0.8, 0.36],
      bend: [0, 2.9, 0.6],
      curl: [-2.3, 2.9, 0.9],
      to: [-2.4, 1, 1],
      radius: [0.34, 0.12],
      paint: RIDGED,
    }),
  ],
  tail: bushyTail(2.2, 40, "marking"),
});
