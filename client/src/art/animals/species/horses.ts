import { bulge, bushyTail, hoof, paw, row, tuftedTail } from "../anatomy/body.ts";
import { forelock, leafEars, longFace, muzzle, SIDE_EYES } from "../anatomy/face.ts";
import {
  above,
  ahead,
  band,
  behind,
  below,
  both,
  layered,
  PALE_BELLY,
  patch,
  SOCKS,
  seams,
  spots,
  stripes,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

const HORSE: FamilyBuild = {
  diet: "leaves",
  scale: 1.15,
  tucksHead: true,
  torso: [9, 5.2, 4.8],
  legLength: 7,
  legRadius: 2.2,
  foot: hoof(2.2),
  headAt: [10.5, 9.5, 0],
  headSize: 4.6,
  skull: [1, 0.95, 0.95],
  headTurn: 6,
  eyes: SIDE_EYES,
  neckRadius: 3.7,
  mane: "marking",
};

const RINGS = layered("coat", [stripes(3.6, 0.42), "marking"]);

export const zebra: Model = quadruped({
  ...HORSE,
  colors: { coat: "#f8f5ee", marking: "#3f3a4b" },
  torsoPaint: layered("coat", [stripes(4, 0.42, 0.2), "marking"]),
  legPaint: RINGS,
  neckPaint: RINGS,
  headPaint: layered("coat", [both(behind(0.3), stripes(3, 0.4)), "marking"]),
  face: [
    ...longFace({ reach: 1.85, radius: 0.58, paint: "marking" }),
    leafEars({ size: 0.52 }, 20),
    forelock("marking"),
  ],
  tail: tuftedTail(7),
});

export const wild_horse: Model = quadruped({
  ...HORSE,
  colors: { coat: "#b8683a", marking: "#4d332e" },
  legLength: 8,
  legRadius: 2,
  torsoPaint: PALE_BELLY,
  legPaint: SOCKS,
  headPaint: layered("coat", [both(ahead(0.4), band(0, 0.22)), "belly"]),
  face: [
    ...longFace({ reach: 1.85, radius: 0.58 }),
    leafEars({ size: 0.46, lining: "marking" }, 18),
    forelock("marking"),
  ],
  tail: [{ from: [0, 1, 0], bend: [-5, 2, 0], to: [-4, -7, 0], radius: [1.2, 2], paint: "marking", sway: 2 }],
});

export const donkey: Model = quadruped({
  ...HORSE,
  colors: { coat: "#a09aa3", marking: "#585062", belly: "#f7f1e8" },
  torso: [8.2, 5.2, 4.9],
  torsoPaint: layered("coat", [below(-0.4), "belly"], [both(above(0), band(0, 0.18)), "marking"]),
  legLength: 5.2,
  headAt: [9.5, 7.5, 0],
  headSize: 4.9,
  headPaint: layered("coat", [patch(SIDE_EYES.at, 20), "belly"]),
  face: [...longFace({ reach: 1.8, radius: 0.64 }), leafEars({ size: 0.95, lining: "belly" }, 22), forelock("marking")],
  tail: tuftedTail(6),
});

const LONG_NECKED: FamilyBuild = { ...HORSE, mane: undefined, headTurn: 12 };

const PATCHWORK = layered("marking", [seams(4.4, 1), "coat"]);

export const giraffe: Model = quadruped({
  ...LONG_NECKED,
  colors: { coat: "#f8d67c", marking: "#c47230" },
  scale: 1.35,
  torso: [8.6, 5.3, 4.7],
  torsoPitch: 10,
  torsoPaint: PATCHWORK,
  legLength: 11,
  legRadius: 1.9,
  legPaint: layered("coat", [tip(0.62), "belly"], [spots(3, 1.2), "marking"]),
  foot: hoof(1.9, "marking"),
  headAt: [12, 19.5, 0],
  dozesAt: [10, 15, 0],
  headSize: 4.2,
  neckRadius: 3,
  neckPaint: layered("marking", [seams(3.4, 0.6), "coat"]),
  face: [
    ...longFace({ reach: 1.8, radius: 0.6, nose: "marking" }),
    leafEars({ size: 0.52 }, 68),
    {
      from: [-0.1, 0.8, 0.36],
      to: [-0.2, 1.6, 0.46],
      radius: [0.15, 0.23],
      paint: layered("coat", [tip(0.75), "marking"]),
      paired: true,
    },
  ],
  tail: tuftedTail(7),
});

const HUMP = layered("coat", [above(0.7), "marking"]);

export const camel: Model = quadruped({
  ...LONG_NECKED,
  colors: { coat: "#dcab68", marking: "#a8713f", belly: "#f5dcae" },
  scale: 1.35,
  torso: [10, 5.2, 5],
  legLength: 8.5,
  legRadius: 2,
  foot: paw(1.9, "marking"),
  headAt: [16, 12, 0],
  dozesAt: [15, 8, 0],
  headSize: 4.1,
  neckRadius: 3,
  neckBow: 5,
  face: [
    ...longFace({ reach: 1.85, radius: 0.64, nose: "marking" }),
    leafEars({ size: 0.32, lining: "marking" }, 55),
    forelock("marking"),
  ],
  body: row(2, bulge([3.4, 5, 0], [3.2, 6, 3.2], HUMP), [-5, 4.6, 0]),
  tail: tuftedTail(6),
});

const BLANKET = both(ahead(-0.55), behind(0.3));

export const llama: Model = quadruped({
  ...LONG_NECKED,
  colors: { coat: "#f7ecd9", marking: "#c49a6c", belly: "#ffffff", accent: "#e2475b", horn: "#ffd24a" },
  torso: [7.8, 5.2, 5],
  torsoPaint: layered(
    "coat",
    [both(BLANKET, above(0.2)), "accent"],
    [both(BLANKET, above(-0.1)), "horn"],
    [both(BLANKET, above(-0.35)), "accent"],
  ),
  legLength: 6,
  legPaint: SOCKS,
  headAt: [7.5, 13, 0],
  dozesAt: [7.5, 9.5, 0],
  headSize: 4.3,
  neckRadius: 3.5,
  face: [
    ...muzzle({ reach: 1.55, radius: 0.55, paint: "marking" }),
    leafEars({ size: 0.72, lining: "marking" }, 16),
    { at: [0.1, 0.75, 0], radii: [0.7, 0.45, 0.66], paint: "belly" },
  ],
  tail: bushyTail(3, 35, "coat"),
});
