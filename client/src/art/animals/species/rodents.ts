import { bobTail, bulge, paw, taperingTail } from "../anatomy/body.ts";
import { BUCK_TEETH, cheekTufts, leafEars, muzzle, nostrils, pointedEars, roundEars, snout } from "../anatomy/face.ts";
import {
  above,
  ahead,
  behind,
  both,
  layered,
  PALE_CHEST,
  PALE_FRONT,
  patch,
  SOCKS,
  seams,
  spots,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, quadruped, sitter } from "../anatomy/plans.ts";
import type { Model, Part } from "../rig/model.ts";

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

export const rabbit: Model = quadruped({
  colors: { coat: "#d3a87c", belly: "#fffaf0" },
  diet: "leaves",
  gait: "hop",
  scale: 1.08,
  torso: [6, 4.8, 4.6],
  torsoPaint: PALE_CHEST,
  legLength: 1,
  legRadius: 1.7,
  foot: paw(1.6),
  headAt: [5.5, 5.2, 0],
  headSize: 4.9,
  face: [...muzzle({ reach: 1.22, radius: 0.42, nose: "pink" }), leafEars({ size: 1.12 }, 13)],
  body: [{ at: [-2.4, -1.4, 3.2], radii: [3.4, 3.3, 2], paired: true }],
  tail: bobTail(2.4, "belly"),
});

const ACORN: Part[] = [
  { at: [5.2, 0, 0], radii: [1.7, 2.1, 1.7], paint: "accent", group: "acorn" },
  { at: [5.2, 1.3, 0], radii: [2, 1.1, 2], paint: "horn", group: "acorn" },
];

export const squirrel: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#c9602e", marking: "#f09a52", horn: "#6f4630" },
  bodyTurn: 0,
  torso: [3.8, 4.6, 3.7],
  headAt: [2.2, 7, 0],
  headSize: 4.6,
  headTurn: 24,
  face: [...muzzle({ reach: 1.25, radius: 0.42 }), pointedEars({ size: 0.9, width: 0.32, spread: 0.1 })],
  prop: ACORN,
  tail: [
    {
      from: [0, 0, 0],
      bend: [-11, 0, 0],
      curl: [-1, 20, 0],
      to: [-11.5, 12, 0],
      radius: [2.2, 3],
      paint: "marking",
      sway: 1,
    },
  ],
});

export const chinchilla: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#b0adc6", marking: "#747092", belly: "#fbf8f6" },
  scale: 1.12,
  bodyTurn: 4,
  torso: [6, 5.4, 5.8],
  torsoPaint: layered("coat", [patch([1, -0.1, 0], 56), "belly"]),
  legLength: 0,
  legRadius: 2,
  foot: paw(1.4, "pink"),
  headAt: [2.4, 6, 0],
  headSize: 5.2,
  headTurn: 24,
  skull: [1, 0.88, 1.12],
  face: [
    ...muzzle({ reach: 1.2, radius: 0.34, nose: "pink" }),
    cheekTufts("coat"),
    { ...roundEars({ size: 0.6, paint: "marking" }), at: [-0.2, 1.25, 0.9], radii: [0.28, 0.76, 0.6], roll: 26 },
  ],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-8, -1, 0],
      to: [-6.5, 7, 0],
      radius: [1.5, 2.2],
      paint: "marking",
      sway: 1,
      group: "tail",
    },
    { at: [-7.6, 8, 0], radii: [3, 2.3, 2.3], pitch: -25, paint: "marking", group: "tail" },
  ],
});

const GRIZZLED = layered("coat", [ahead(0.5), "accent"], [both(behind(0.1), spots(2.6, 0.9)), "marking"]);

export const marmot: Model = sitter({
  ...NIBBLER,
  colors: { coat: "#b9a888", marking: "#7d6f60", belly: "#fbf3e2", accent: "#eeb45e" },
  diet: "leaves",
  gait: "waddle",
  scale: 1.2,
  bodyTurn: 4,
  looksBack: true,
  torso: [4.4, 7.6, 4.4],
  torsoPaint: GRIZZLED,
  legPaint: SOCKS,
  foot: paw(1.8, "marking"),
  headAt: [1.2, 8.8, 0],
  headSize: 4.1,
  headTurn: 14,
  skull: [1.08, 0.86, 1],
  headPaint: layered("coat", [above(0.62), "marking"]),
  face: [
    ...muzzle({ reach: 1.5, radius: 0.48 }),
    { ...BUCK_TEETH, at: [1.3, -0.8, 0.08], radii: [0.07, 0.16, 0.09] },
    { at: [0.2, -0.5, 0.5], radii: [0.6, 0.46, 0.58], paired: true, group: "head" },
    { ...roundEars({ size: 0.24, paint: "marking", lining: "belly" }), at: [-0.35, 0.62, 0.82] },
  ],
  body: [bulge([0, -3, 0], [5.8, 4.8, 5.6], GRIZZLED)],
  tail: [
    {
      from: [0, -1, 0],
      bend: [-5, -2.5, 0],
      to: [-8, 1.5, 0],
      radius: [1.3, 1.6],
      paint: layered("coat", [tip(0.7), "dark"]),
      sway: 2,
    },
  ],
});

export const beaver: Model = quadruped({
  ...NIBBLER,
  colors: { coat: "#a5673f", marking: "#6e5c5a", belly: "#dfb488" },
  diet: "leaves",
  gait: "waddle",
  torso: [6.6, 5.4, 5.2],
  torsoPaint: "coat",
  legRadius: 2,
  foot: paw(1.7, "marking"),
  headAt: [6.6, 5.2, 0],
  headSize: 5.3,
  headTurn: 24,
  face: [
    ...muzzle({ reach: 1.32, radius: 0.48 }),
    { ...BUCK_TEETH, at: [1.24, -0.78, 0.13], radii: [0.08, 0.25, 0.15] },
    roundEars({ size: 0.26, paint: "marking", lining: "marking" }),
  ],
  // The paddle stands on its edge: lying flat, it would be a mere line to the camera.
  tail: [
    {
      at: [-5.8, -0.4, 0],
      radii: [6.4, 3.8, 1.1],
      pitch: -14,
      flap: 8,
      paint: layered("marking", [seams(2.8, 0.25), "dark"]),
    },
  ],
});

const BALANCED_ORANGE: Part[] = [
  { at: [0.3, 1.3, 0], radii: [0.48, 0.44, 0.48], paint: "accent", group: "orange" },
  { at: [0.15, 1.8, 0], radii: [0.3, 0.12, 0.16], pitch: -25, paint: "food", group: "orange" },
];

export const capybara: Model = quadruped({
  colors: { coat: "#ad7d52", marking: "#6f4e3a", accent: "#ff9a1f" },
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
    { ...roundEars({ size: 0.26, paint: "marking", lining: "dark" }), at: [-0.5, 0.85, 0.65] },
    ...BALANCED_ORANGE,
  ],
});

const JOEY: Part[] = [
  { at: [7.4, -2, 0], radii: [2.3, 2.1, 2.2], paint: "accent" },
  { at: [9.5, -2.4, 0.4], radii: [0.7, 0.6, 0.6], paint: "dark" },
  { at: [8.4, -1.4, 1.6], radii: [0.5, 0.55, 0.5], paint: "dark", paired: true },
  { at: [7.6, 0.8, 1.3], radii: [0.7, 1.7, 0.8], roll: 22, paint: "accent", paired: true },
];

const HAUNCHES: Part = { at: [-1, -3.8, 3.4], radii: [3.9, 3.6, 2.2], paired: true };

export const kangaroo: Model = sitter({
  colors: { coat: "#c87f4a", marking: "#8a5636", accent: "#f0c08a" },
  diet: "leaves",
  gait: "hop",
  scale: 1.25,
  torso: [4.9, 7, 4.6],
  torsoPitch: -16,
  torsoPaint: PALE_FRONT,
  legLength: 3.2,
  legRadius: 3,
  foot: { radii: [4.4, 1.2, 1.6], paint: "marking" },
  headAt: [3.6, 11.5, 0],
  neckRadius: 2.8,
  neckPaint: PALE_FRONT,
  bodyTurn: 0,
  headSize: 4.3,
  headTurn: 12,
  face: [...snout({ reach: 1.6, radius: 0.54 }), leafEars({ size: 0.8 }, 24)],
  body: [
    { at: [4, -4.4, 0], radii: [4.2, 3, 3.5], paint: "belly" },
    HAUNCHES,
    ...JOEY.map((part) => ({ ...part, group: "joey", adultOnly: true })),
  ],
  poses: { sleep: { body: [HAUNCHES] } },
  tail: taperingTail(14, 3.2, 3.5),
});
