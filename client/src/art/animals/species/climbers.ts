import { bulge, paw } from "../anatomy/body.ts";
import { nostrils, roundEars } from "../anatomy/face.ts";
import { above, ahead, behind, both, EYE, layered, PALE_FRONT, patch, smile, tip } from "../anatomy/patterns.ts";
import { type FamilyBuild, sitter } from "../anatomy/plans.ts";
import type { Model } from "../rig/model.ts";

export const gorilla: Model = {
  colors: { coat: "#585569", marking: "#9a9bb0", belly: "#c2b0b0" },
  diet: "fruit",
  scale: 1.58,
  bodyTurn: 6,
  torso: [8.5, 6.4, 6.4],
  torsoPitch: 28,
  torsoHeight: 11,
  torsoPaint: layered("coat", [both(above(0.35), behind(0.15)), "marking"]),
  headAt: [7.5, 7.5, 0],
  headSize: 5,
  headPaint: layered("coat", [patch([0.9, 0.08, 0.34], 30), "belly"]),
  eyes: { at: [0.88, 0.12, 0.42], small: true },
  face: [
    { at: [-0.2, 0.55, 0], radii: [0.72, 0.8, 0.7], group: "head" },
    { at: [0.68, 0.5, 0], radii: [0.34, 0.17, 0.72], group: "head" },
    { at: [0.78, -0.48, 0], radii: [0.52, 0.46, 0.64], paint: layered("belly", [smile(-0.35), "coat"]), group: "head" },
    nostrils([1.18, -0.22, 0.16]),
    { at: [0, 0, 1.05], radii: [0.14, 0.24, 0.2], paint: "belly", paired: true },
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
  scale: 1.08,
  torso: [5, 5.6, 5.2],
  torsoPaint: PALE_FRONT,
  legLength: 0.8,
  legRadius: 3,
  headAt: [1.5, 8, 0],
  headSize: 5.6,
  skull: [0.95, 0.9, 1.1],
};

export const koala: Model = sitter({
  ...TREE_SITTER,
  colors: { coat: "#a3a8b8", marking: "#6c7085", belly: "#f6f2ee" },
  foot: paw(1.9, "marking"),
  eyes: { small: true },
  face: [
    { at: [0.95, -0.14, 0], radii: [0.24, 0.36, 0.25], paint: "dark", group: "head" },
    { at: [0.62, -0.6, 0], radii: [0.3, 0.24, 0.4], paint: "belly", group: "head" },
    { ...roundEars({ size: 0.6, lining: "belly" }), at: [-0.1, 0.55, 1.15] },
  ],
});

const SLOTH_CLAWS = layered("coat", [tip(0.86), "horn"]);

export const sloth: Model = {
  ...sitter({
    ...TREE_SITTER,
    colors: { coat: "#a98761", marking: "#684832", belly: "#f5e5c4" },
    torsoPaint: "coat",
    foot: paw(1.8, "horn"),
    headSize: 5.3,
    headPaint: layered(
      "coat",
      [patch(EYE, 14), "marking"],
      [patch([0.66, -0.06, 0.74], 12), "marking"],
      [both(ahead(0.84), smile(-0.42)), "marking"],
      [patch([1, -0.05, 0.24], 46), "belly"],
    ),
    eyes: { small: true },
    face: [
      { at: [0.94, -0.1, 0], radii: [0.12, 0.12, 0.2], paint: "dark", group: "head" },
      { from: [0, 0.7, 0], to: [0.2, 1.15, 0], radius: [0.3, 0.06], group: "head" },
    ],
  }),
  // Its arms are too long to be held up like the other sitters'.
  body: [
    {
      from: [0.5, 3, 4.2],
      bend: [4, 2, 8.5],
      to: [8.5, -5, 5],
      radius: [2.1, 1.3],
      paint: SLOTH_CLAWS,
      sway: 1.2,
      paired: true,
    },
  ],
};
