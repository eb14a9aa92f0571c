import { paw, row, taperingTail } from "../anatomy/body.ts";
import { bulgingEyes } from "../anatomy/face.ts";
import { above, ahead, below, both, layered, PALE_BELLY, seams, smile, spots, stripes } from "../anatomy/patterns.ts";
import { type FamilyBuild, type QuadrupedBuild, quadruped } from "../anatomy/plans.ts";
import type { Ellipsoid, Model, Part } from "../rig/model.ts";
import { nested, pointIn, WORLD } from "../rig/space.ts";

const LIZARD: FamilyBuild<QuadrupedBuild> = {
  diet: "leaves",
  gait: "crawl",
  scale: 1.1,
  torso: [6.6, 3, 3.3],
  torsoPaint: PALE_BELLY,
  legLength: 1.8,
  legRadius: 1.5,
  splay: 1.8,
  foot: { radii: [1.9, 0.8, 1.5], paint: "coat" },
  headAt: [7.5, 3.8, 0],
  headSize: 4,
  skull: [1.1, 0.85, 0.95],
  headPaint: layered("coat", [below(-0.45), "belly"]),
  headTurn: 10,
  eyes: { at: [0.62, 0.26, 0.7] },
  neckRadius: 2.6,
};

const BLUNT_JAW: Part = {
  at: [0.7, -0.2, 0],
  radii: [0.85, 0.52, 0.66],
  paint: layered("coat", [below(-0.3), "belly"]),
  group: "head",
};
const BANDED = layered("coat", [stripes(4, 0.4), "marking"]);

export const iguana: Model = quadruped({
  ...LIZARD,
  colors: { coat: "#63c25c", marking: "#2f8560", belly: "#dcefa2", accent: "#f59a3c" },
  face: [
    BLUNT_JAW,
    { at: [0.25, -0.95, 0], radii: [0.55, 0.55, 0.16], paint: "accent" },
    ...row(3, { at: [0.1, 0.9, 0], radii: [0.16, 0.4, 0.12], pitch: 20, paint: "accent" }, [-0.9, 0.6, 0]),
  ],
  body: row(4, { at: [2.4, 3.4, 0], radii: [0.8, 1.8, 0.6], pitch: 20, paint: "accent" }, [-5, 2.4, 0]),
  tail: taperingTail(13, 2.2, 3.4, BANDED),
});

const FRILL_SKIN = layered("pink", [below(0.25), "accent"]);

/** A fan of skin on each side of the neck, stretched between ribs. It is open above and below, unlike a mane. */
const FRILL: Part[] = [48, 80, 112].flatMap((roll): Part[] => {
  const rib = nested(WORLD, [-0.7, 0.1, 0], { roll });
  const side = { paired: true, group: "frill" };
  return [
    { ...side, at: pointIn(rib, [0, 1.3, 0]), radii: [0.12, 1.15, 0.78], roll, paint: FRILL_SKIN },
    { ...side, from: rib.origin, to: pointIn(rib, [0, 2.6, 0]), radius: [0.14, 0.1], paint: "pink" },
  ];
});
const FOLDED_FRILL: Part = {
  at: [-1, 0.1, 0.6],
  radii: [1.1, 0.75, 0.45],
  paint: layered("pink", [stripes(2.6, 0.5), "accent"]),
  paired: true,
};
const LONG_JAW: Part = {
  from: [0.4, -0.1, 0],
  to: [1.85, -0.2, 0],
  radius: [0.7, 0.36],
  paint: layered("coat", [below(-0.25), "belly"]),
  group: "head",
};

export const frilled_lizard: Model = quadruped({
  ...LIZARD,
  colors: { coat: "#9aa07c", marking: "#62694f", belly: "#eee8c4", accent: "#f8c04a", pink: "#e0483a" },
  diet: "meat",
  holdsFood: true,
  torso: [5.8, 2.6, 2.8],
  torsoPitch: 12,
  torsoPaint: BANDED,
  headAt: [7, 7.5, 0],
  headSize: 3.5,
  headTurn: 12,
  neckRadius: 2.1,
  face: [LONG_JAW, ...FRILL],
  tail: taperingTail(14, 1.9, 3.2, BANDED),
  poses: { sleep: { face: [LONG_JAW, FOLDED_FRILL] } },
});

const LOWER_JAW: Ellipsoid = { at: [1.25, -0.52, 0], radii: [1.42, 0.28, 0.64], paint: "belly" };
const GAPING_JAW: Ellipsoid = {
  ...LOWER_JAW,
  at: [1.1, -0.95, 0],
  pitch: -28,
  paint: layered("belly", [above(0.6), "pink"]),
};
const UPPER_JAW: readonly Part[] = [
  { at: [1.4, -0.02, 0], radii: [1.45, 0.42, 0.72], group: "head" },
  { at: [0.12, 0.76, 0.52], radii: [0.55, 0.58, 0.48], paired: true, group: "head" },
  { at: [2.4, 0.26, 0.22], radii: [0.24, 0.22, 0.2], paired: true, group: "head" },
  ...row(3, { at: [1.1, -0.36, 0.66], radii: [0.13, 0.22, 0.1], paint: "white", paired: true }, [2.2, -0.32, 0.5]),
];
const SCUTE: Ellipsoid = { at: [6, 3.7, 1.7], radii: [1.3, 1.6, 0.9], paint: "marking", paired: true };

export const crocodile: Model = quadruped({
  ...LIZARD,
  colors: { coat: "#62a851", marking: "#37744a", belly: "#e8e6a4" },
  diet: "meat",
  scale: 1.17,
  torso: [10, 4.2, 5.4],
  legRadius: 2.2,
  foot: { radii: [2.5, 1, 1.9], paint: "coat" },
  headAt: [10.5, 2.5, 0],
  headSize: 4.6,
  skull: [1.05, 0.8, 1],
  headTurn: 0,
  neckRadius: undefined,
  eyes: { at: [0.42, 0.86, 0.85] },
  face: [...UPPER_JAW, LOWER_JAW],
  poses: { eat: { holdsFood: true, headAt: [10, 5, 0], face: [...UPPER_JAW, GAPING_JAW] } },
  body: row(5, SCUTE, [-7.5, 3.2, 1.5]),
  tail: [
    ...taperingTail(15, 3.6, 4.4, PALE_BELLY),
    ...row(3, { ...SCUTE, at: [-2, 1, 0], paired: false }, [-8.5, -1.6, -0.6]),
  ],
});

const FLIPPER: Ellipsoid = {
  at: [4.5, -2, 8],
  radii: [2.4, 0.9, 5.4],
  yaw: 25,
  roll: 8,
  hinge: [4.5, -1.5, 4],
  flap: 5,
  paired: true,
};

const SHELL_RIM: Part = { at: [0, -1, 0], radii: [9.5, 1.4, 8.1], paint: "belly" };
const HIND_FLIPPER: Part = { at: [-8, -2.4, 5], radii: [1.9, 0.8, 3.2], yaw: 50, flap: 12, paired: true };

export const sea_turtle: Model = {
  colors: { coat: "#8fcf96", marking: "#8a6238", belly: "#e9cd8a" },
  diet: "leaves",
  gait: "swim",
  scale: 1.15,
  torso: [8.6, 5, 7.2],
  torsoHeight: 4.6,
  torsoPaint: layered("marking", [below(-0.1), "belly"], [seams(5.2, 0.8), "belly"]),
  headAt: [11, 2.6, 0],
  headSize: 4.2,
  skull: [1.1, 0.92, 0.98],
  headPaint: layered("coat", [both(ahead(0.6), smile(-0.42)), "marking"]),
  neck: { from: [5, -1, 0], radius: [2.6, 2.3] },
  face: [],
  body: [SHELL_RIM, FLIPPER, HIND_FLIPPER],
  portrait: { span: 4.1, center: [-0.6, -0.1], yaw: 52 },
  poses: {
    walk: { body: [SHELL_RIM, { ...FLIPPER, flap: 16, sweep: 22 }, HIND_FLIPPER] },
    sleep: { headAt: [9, 0, 0], body: [SHELL_RIM] },
  },
  legs: [],
};

export const frog: Model = {
  colors: { coat: "#6cc944", marking: "#3c9240", belly: "#f3f3b8", accent: "#f6a43c" },
  diet: "meat",
  gait: "hop",
  scale: 1.15,
  bodyTurn: 14,
  torso: [5.4, 4, 4.6],
  torsoPitch: 25,
  torsoHeight: 4.8,
  torsoPaint: layered("coat", [below(-0.35), "belly"], [spots(3.4, 1.1), "marking"]),
  headAt: [3.4, 3.6, 0],
  headSize: 4.6,
  skull: [1, 0.7, 1.18],
  headPaint: layered("coat", [both(ahead(0.25), smile(-0.22)), "marking"], [below(-0.2), "belly"]),
  headTurn: 22,
  eyes: { at: [0.56, 0.76, 0.74] },
  face: bulgingEyes([0.18, 0.7, 0.58], 0.48),
  body: [{ at: [-2.4, -1.6, 4.6], radii: [3.6, 2.5, 1.9], pitch: 25, paired: true }],
  legs: [
    { hip: [3, -1, 3], radius: [1.3, 1], splay: 0.8, foot: paw(1.4, "accent") },
    { hip: [-2.5, -2, 4.6], radius: [1.4, 1.1], splay: 1.4, foot: { radii: [2.8, 0.8, 1.6], paint: "accent" } },
  ],
};
