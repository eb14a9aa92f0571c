import { bobTail, bushyTail, paw, taperingTail } from "../anatomy/body.ts";
import { BUCK_TEETH, leafEars, muzzle, nostrils, pointedEars, roundEars, snout } from "../anatomy/face.ts";
import { above, ahead, both, layered, PALE_CHEST, PALE_FRONT, patch, seams, tip } from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped, sitter } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

const NIBBLER: FamilyBuild = {
  diet: "seeds",
  gait: "hop",
  scale: 1.08,
  torso: [4.4, 5.2, 4.3],
  torsoPaint: PALE_FRONT,
  legLength: 0.8,
  legRadius: 2.7,
  headAt: [2, 7.2, 0],
  headSize: 4.7,
};

const BUTTON_NOSE = muzzle({ reach: 1.22, radius: 0.42, nose: "pink" });
const GNAWING_MOUTH = [...muzzle({ reach: 1.3, radius: 0.48 }), BUCK_TEETH];

export const rabbit: Model = quadruped({
  colors: { coat: "#d3a87c", belly: "#fffaf0" },
  diet: "leaves",
  gait: "hop",
  torso: [6, 4.8, 4.6],
  torsoPaint: PALE_CHEST,
  legLength: 1,
  legRadius: 1.7,
  foot: paw(1.6),
  headAt: [5.5, 5.2, 0],
  headSize: 4.9,
  face: [...BUTTON_NOSE, leafEars({ size: 1.12 }, 13)],
  body: [{ at: [-2.4, -1.4, 3.2], radii: [3.4, 3.3, 2], paired: true }],
  tail: bobTail(2.4, "belly"),
});

export const squirrel: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#d46f34", marking: "#ea9350" },
  torso: [3.8, 4.6, 3.7],
  headAt: [2.2, 6.4, 0],
  headSize: 4.4,
  face: [...muzzle({ reach: 1.25, radius: 0.42 }), pointedEars({ size: 0.8, width: 0.32, spread: 0.1 })],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-9, 0, 0],
      curl: [-1, 18, 0],
      to: [-10, 10.5, 0],
      radius: [2.2, 2.9],
      paint: "marking",
      sway: 1,
    },
  ],
});

export const chinchilla: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#adb1c6", marking: "#7c7f99", belly: "#fbf8f6" },
  torso: [5.2, 4.8, 5],
  foot: paw(1.5, "pink"),
  headAt: [2.5, 5.6, 0],
  face: [...BUTTON_NOSE, roundEars({ size: 0.62 })],
  tail: [{ from: [0, 0, 0], bend: [-6, -1, 0], to: [-6, 5, 0], radius: [1.4, 2.3], paint: "marking", sway: 1.5 }],
});

export const marmot: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#bd9660", marking: "#6e543e", belly: "#f0d49c" },
  diet: "leaves",
  gait: "waddle",
  torso: [5.4, 6.6, 5.4],
  foot: paw(1.8, "marking"),
  headAt: [1.5, 8, 0],
  skull: [1, 0.9, 1.08],
  headPaint: layered("coat", [patch([0.6, -0.55, 0.55], 30), "belly"]),
  face: [...GNAWING_MOUTH, { ...roundEars({ size: 0.2, lining: "marking" }), at: [-0.15, 0.52, 0.95] }],
  tail: bushyTail(4.6, 18, "marking"),
});

export const beaver: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#a56c42", marking: "#5c4846", belly: "#e6c294" },
  diet: "leaves",
  gait: "waddle",
  torso: [5.6, 5.6, 5.3],
  foot: paw(2, "marking"),
  headAt: [2.6, 7.4, 0],
  headSize: 4.9,
  face: [...GNAWING_MOUTH, roundEars({ size: 0.25, lining: "marking" })],
  tail: [
    {
      at: [-6, 1.5, 0],
      radii: [6.4, 1.1, 4],
      roll: 30,
      pitch: -22,
      flap: 8,
      paint: layered("marking", [seams(2.6, 0.25), "dark"]),
    },
  ],
});

export const capybara: Model = quadruped({
  colors: { coat: "#b98250", marking: "#7d563c" },
  diet: "leaves",
  scale: 1.15,
  torso: [8.6, 5.8, 5.4],
  legLength: 3,
  legRadius: 2.1,
  foot: paw(1.6, "marking"),
  headAt: [8, 5, 0],
  headSize: 4.7,
  headTurn: 6,
  eyes: { at: [0.55, 0.36, 0.78], small: true },
  face: [
    {
      from: [0.2, 0, 0],
      to: [1.15, -0.15, 0],
      radius: [0.86, 0.72],
      paint: layered("coat", [both(tip(0.9), ahead(0.4)), "marking"]),
      group: "head",
    },
    nostrils([1.75, 0.15, 0.28]),
    { ...roundEars({ size: 0.26, paint: "marking", lining: "dark" }), at: [-0.4, 0.9, 0.6] },
  ],
});

export const kangaroo: Model = sitter({
  colors: { coat: "#d18d55", marking: "#8a5636" },
  diet: "leaves",
  gait: "hop",
  scale: 1.15,
  torso: [4.9, 7, 4.6],
  torsoPitch: -16,
  torsoPaint: PALE_FRONT,
  legLength: 3.2,
  legRadius: 3,
  foot: { radii: [4.4, 1.2, 1.6], paint: "marking" },
  headAt: [4, 10.5, 0],
  bodyTurn: 0,
  headSize: 4.3,
  headTurn: 12,
  face: [...snout({ reach: 1.6, radius: 0.54 }), leafEars({ size: 0.8 }, 24)],
  body: [
    { at: [2.7, -2.8, 0], radii: [2.7, 2.9, 3.1], paint: layered("belly", [above(0.72), "marking"]) },
    { at: [-1, -3.8, 3.4], radii: [3.9, 3.6, 2.2], paired: true },
  ],
  tail: taperingTail(14, 3.2, 3.5),
});
