import { bulge, paw } from "../anatomy/body.ts";
import { nostrils } from "../anatomy/face.ts";
import {
  above,
  ahead,
  band,
  behind,
  both,
  EYE,
  layered,
  PALE_FRONT,
  patch,
  SOCKS,
  smile,
  tip,
} from "../anatomy/patterns.ts";
import { type FamilyBuild, sitter } from "../anatomy/plans.ts";
import type { Model, Part } from "../rig/model.ts";
import { add } from "../rig/space.ts";

export const gorilla: Model = {
  colors: { coat: "#585569", marking: "#9a9bb0", belly: "#c2b0b0" },
  diet: "fruit",
  scale: 1.58,
  bodyTurn: 6,
  torso: [8.5, 6.4, 6.4],
  torsoPitch: 28,
  torsoHeight: 11,
  torsoPaint: layered("coat", [both(above(0.35), behind(0.15)), "marking"]),
  headAt: [8, 7.5, 0],
  headSize: 5.4,
  headTurn: 24,
  headPaint: layered("coat", [patch([0.9, 0.1, 0.36], 33), "belly"]),
  eyes: { at: [0.88, 0.16, 0.42], small: true },
  face: [
    { at: [-0.2, 0.55, 0], radii: [0.72, 0.8, 0.7], group: "head" },
    { at: [0.6, 0.6, 0], radii: [0.32, 0.15, 0.68], group: "head" },
    { at: [0.78, -0.48, 0], radii: [0.52, 0.46, 0.64], paint: layered("belly", [smile(-0.35), "coat"]), group: "head" },
    nostrils([1.18, -0.22, 0.16]),
    { at: [0, 0, 1.05], radii: [0.14, 0.24, 0.2], paint: "marking", paired: true },
  ],
  body: [bulge([3.5, 3.5, 0], [5, 5, 7.6]), bulge([4.4, -0.5, 0], [3.6, 4.4, 4.6], "marking")],
  legs: [
    { hip: [4, 3.5, 6.4], radius: [3.6, 2.8], knee: [-1, 0, 2], splay: 0.6, foot: paw(2.4) },
    { hip: [-5.5, -3, 4], radius: [3.5, 2.3], knee: [2, 0, 0], foot: paw(2.1) },
  ],
};

const TREE_SITTER: FamilyBuild = {
  diet: "leaves",
  gait: "waddle",
  looksBack: true,
  scale: 1.12,
  torso: [5, 5.6, 5.2],
  torsoPaint: PALE_FRONT,
  legLength: 0.8,
  legRadius: 3,
  headAt: [1.5, 8, 0],
  headSize: 5.6,
  skull: [0.95, 0.9, 1.1],
};

const EUCALYPTUS: Part[] = [
  { from: [5.5, -3, 0], to: [8, 3, -2], radius: [0.5, 0.4], paint: "marking", group: "sprig" },
  ...[-50, 10].map(
    (pitch): Part => ({
      at: [8.2 - pitch / 28, 4.4 + pitch / 28, -2],
      radii: [1.2, 2.4, 1.1],
      pitch,
      paint: "food",
      group: "sprig",
    }),
  ),
];

const KOALA_EAR = { at: [-0.15, 0.68, 1.15], paired: true, group: "ear" } as const;

export const koala: Model = sitter({
  ...TREE_SITTER,
  colors: { coat: "#a3aab6", marking: "#6c7085", belly: "#f6f2ee", pink: "#d9b8c0" },
  torsoPaint: layered("coat", [ahead(0.58), "belly"], [patch([-1, -0.45, 0], 34), "belly"]),
  foot: paw(1.9, "marking"),
  eyes: { at: [0.72, 0.12, 0.68], small: true },
  face: [
    { at: [0.97, -0.14, 0], radii: [0.24, 0.38, 0.26], paint: "dark", group: "head" },
    { at: [0.62, -0.6, 0], radii: [0.3, 0.24, 0.4], paint: "belly", group: "head" },
    { ...KOALA_EAR, radii: [0.34, 0.54, 0.54], paint: layered("marking", [ahead(0.72), "pink"], [ahead(0), "coat"]) },
    { ...KOALA_EAR, at: add(KOALA_EAR.at, [0, -0.03, 0.08]), radii: [0.18, 0.68, 0.66], paint: "belly" },
  ],
  prop: EUCALYPTUS,
});

/** They trail down to the ground, and end in three hooked claws. */
const SLOTH_ARMS: Part[] = [
  {
    from: [0.5, 3, 3.6],
    bend: [0.5, 0, 8],
    to: [4.5, -3.2, 8.4],
    radius: [1.8, 1.5],
    paint: SOCKS,
    paired: true,
    group: "arm",
  },
  ...[-1, 0, 1].map(
    (finger): Part => ({
      from: [5 + 0.6 * finger, -3.4, 8.4 - 0.8 * finger],
      bend: [7.2 + 1.2 * finger, -3.6, 8.6 - 1.6 * finger],
      to: [7 + 1.2 * finger, -6, 8.4 - 1.6 * finger],
      radius: [0.6, 0.25],
      paint: "horn",
      paired: true,
    }),
  ),
];

/** Lying on its front, it folds them forward to make a pillow. */
const SLOTH_PILLOW: Part = {
  from: [1, 1, 4],
  bend: [3, 6, 8.5],
  to: [2.6, 11.5, 6],
  radius: [1.8, 1.4],
  paint: layered("coat", [tip(0.9), "horn"], [tip(0.45), "marking"]),
  paired: true,
};

export const sloth: Model = {
  ...sitter({
    ...TREE_SITTER,
    colors: { coat: "#ab916c", marking: "#7a563c", belly: "#fbeed0", accent: "#ecd39a" },
    scale: 1.15,
    bodyTurn: 14,
    headTurn: 28,
    torso: [4.6, 5.8, 4.8],
    torsoPaint: layered("coat", [both(behind(-0.3), band(0, 0.16)), "marking"], [patch([-1, 0.3, 0], 44), "accent"]),
    legLength: 1.8,
    legPaint: SOCKS,
    foot: paw(2.2, layered("marking", [ahead(0.6), "horn"])),
    headAt: [1.8, 8.4, 0],
    headSize: 6,
    skull: [0.92, 0.86, 1],
    headPaint: layered(
      "coat",
      [patch(EYE, 15), "marking"],
      [patch([0.66, -0.06, 0.74], 13), "marking"],
      [patch([0.5, -0.22, 0.84], 11), "marking"],
      [both(ahead(0.8), smile(-0.42)), "marking"],
      [patch([1, -0.05, 0.26], 50), "belly"],
    ),
    eyes: { small: true },
    face: [{ at: [0.9, -0.1, 0], radii: [0.12, 0.12, 0.2], paint: "dark", group: "head" }],
  }),
  // Its arms are too long to be held up like the other sitters'.
  body: SLOTH_ARMS,
  poses: { sleep: { body: [SLOTH_PILLOW] } },
};
