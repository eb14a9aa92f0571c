import { bobTail, bulge, bushyTail, hoof, tuftedTail } from "../anatomy/body.ts";
import { horns, leafEars, longFace, muzzle, SIDE_EYES, snout } from "../anatomy/face.ts";
import {
  above,
  band,
  behind,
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
import type { Ellipsoid, Model, Part } from "../rig/model.ts";
import type { Vector } from "../rig/space.ts";

const ANTELOPE: FamilyBuild = {
  diet: "leaves",
  scale: 1.15,
  tucksHead: true,
  torso: [8, 4.6, 4.2],
  torsoPaint: PALE_BELLY,
  legLength: 7,
  legRadius: 1.5,
  foot: hoof(1.5),
  headAt: [9, 8.5, 0],
  headSize: 4.7,
  headTurn: 12,
  eyes: SIDE_EYES,
  neckRadius: 2.9,
  tail: bushyTail(2.4, 35, "belly"),
};

const RIDGED = layered("horn", [stripes(3.4, 0.26), "coat"]);

function tine(from: Vector, to: Vector, radius: number): Part {
  return horns({ from, to, radius: [radius, 0.6 * radius], group: "antlers" });
}

export const deer: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#c47a3f", marking: "#7a4a2e", horn: "#efdcb4" },
  torsoPaint: layered(
    "coat",
    [below(-0.55), "belly"],
    [behind(-0.88), "belly"],
    [both(above(0.05), spots(3.2, 1)), "belly"],
  ),
  legLength: 7.6,
  neckPaint: PALE_FRONT,
  face: [
    ...snout({ reach: 1.55, radius: 0.5 }),
    leafEars({ size: 0.76, width: 0.4 }, 50),
    horns({
      from: [0, 0.8, 0.35],
      bend: [-0.2, 1.7, 1.7],
      to: [-0.1, 2.9, 1.4],
      radius: [0.19, 0.13],
      group: "antlers",
    }),
    tine([-0.05, 1.45, 0.95], [0.1, 2.15, 0.45], 0.17),
    tine([-0.1, 1.95, 1.3], [-0.3, 2.45, 2.15], 0.17),
  ],
});

const PALM: Ellipsoid = { at: [-0.25, 1.4, 1.6], radii: [0.4, 0.46, 0.98], roll: -24, paint: "horn", group: "antlers" };

export const moose: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#8a5d42", marking: "#553a30", belly: "#c4a482", horn: "#ecd8ac" },
  scale: 1.4,
  torso: [9.2, 5.2, 4.9],
  torsoPaint: "coat",
  legLength: 8.2,
  legRadius: 1.9,
  foot: hoof(1.9),
  legPaint: layered("coat", [tip(0.5), "belly"]),
  headAt: [11, 7, 0],
  headSize: 4.4,
  neckRadius: 3.8,
  neckPaint: "marking",
  face: [
    ...longFace({ reach: 2.25, radius: 0.76 }),
    leafEars({ size: 0.55, lining: "belly" }, 80),
    { from: [0.4, -0.8, 0], to: [0.4, -1.8, 0], radius: [0.36, 0.14], paint: "marking" },
    {
      from: [-0.2, 0.7, 0.4],
      to: [-0.25, 1.25, 0.95],
      radius: [0.2, 0.24],
      paint: "horn",
      group: "antlers",
      paired: true,
    },
    { ...PALM, at: [-0.25, 1.35, 1.15], radii: [0.26, 0.3, 0.48], paired: true },
    { ...PALM, paired: true, adultOnly: true },
    ...[1, 1.7, 2.35].map((z) => tine([-0.25, 0.9 + 0.36 * z, z], [-0.25, 1.8 + 0.36 * z, 1.08 * z], 0.22)),
  ],
  body: [bulge([3.8, 2.5, 0], [4.8, 5, 4.4], "marking")],
  tail: bobTail(1.5),
});

export const oryx: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#d3bfb2", marking: "#433a48", belly: "#fffaf2", horn: "#5d5260" },
  torso: [8.6, 5, 4.5],
  torsoPaint: layered(
    "coat",
    [below(-0.45), "belly"],
    [below(-0.1), "marking"],
    [both(above(0), band(0, 0.18)), "marking"],
  ),
  legPaint: layered("coat", [tip(0.6), "belly"], [tip(0.3), "marking"]),
  headPaint: layered(
    "belly",
    [behind(-0.15), "coat"],
    [both(above(0), band(0, 0.3)), "marking"],
    [patch([0.4, -0.5, 0.75], 24), "marking"],
  ),
  face: [
    { from: [0.5, -0.1, 0], to: [1.1, -0.36, 0], radius: [0.56, 0.5], paint: "marking", group: "head" },
    ...muzzle({ reach: 1.8, radius: 0.46 }),
    leafEars({ size: 0.58, paint: "belly", lining: "marking" }, 62),
    horns({ from: [0, 0.8, 0.36], to: [-1.3, 3.8, 1], radius: [0.19, 0.07] }),
  ],
  tail: tuftedTail(7, 1.6),
});

export const saiga: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#e6c68e", marking: "#b3834f", belly: "#fffaf0", horn: "#8a5a3c" },
  legLength: 5.8,
  headAt: [8.6, 7.5, 0],
  headSize: 4.8,
  headTurn: 2,
  eyes: { at: [0.5, 0.3, 0.82] },
  neckPaint: "belly",
  face: [
    { at: [0.6, -0.66, 0], radii: [0.55, 0.3, 0.5], paint: "belly", group: "head" },
    // The nose is a short trunk, which humps up from the brow and hangs over the mouth.
    { from: [0.75, 0.12, 0], bend: [1.6, 0.25, 0], to: [1.62, -0.6, 0], radius: [0.52, 0.44], group: "head" },
    { at: [1.84, -0.88, 0.22], radii: [0.17, 0.15, 0.14], paint: "dark", paired: true },
    { ...leafEars({ size: 0.46, paint: "belly" }, 95), at: [-0.55, 0.15, 1.15] },
    horns({
      from: [0.1, 0.85, 0.42],
      bend: [-0.4, 1.7, 1.05],
      to: [-0.05, 2.6, 0.85],
      radius: [0.21, 0.09],
      paint: layered("horn", [stripes(2.4, 0.36), "marking"]),
    }),
  ],
  body: [bulge([6, 0.5, 0], [3.4, 4.2, 3.8], "belly")],
});

export const ibex: Model = quadruped({
  ...ANTELOPE,
  colors: { coat: "#a8957f", marking: "#5c4c48", horn: "#e0c795" },
  torso: [8, 5, 4.6],
  torsoPaint: layered(
    "coat",
    [below(-0.5), "belly"],
    [behind(-0.88), "belly"],
    [both(above(0), band(0, 0.2)), "marking"],
  ),
  legLength: 5.6,
  legRadius: 1.9,
  foot: hoof(1.9),
  legPaint: SOCKS,
  headAt: [9, 7.5, 0],
  headTurn: 4,
  face: [
    ...longFace({ reach: 1.65, radius: 0.5 }),
    leafEars({ size: 0.5, lining: "belly" }, 82),
    { from: [1, -0.85, 0], to: [0.95, -1.8, 0], radius: [0.3, 0.1], paint: "marking" },
    horns({
      from: [0.2, 0.8, 0.36],
      bend: [0.1, 3, 0.6],
      curl: [-2.6, 3, 0.8],
      to: [-2.7, 0.9, 0.9],
      radius: [0.36, 0.13],
      paint: RIDGED,
    }),
  ],
  tail: bushyTail(2.2, 40, "marking"),
});
