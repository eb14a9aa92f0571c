import { tailFeathers } from "../anatomy/body.ts";
import { beak, SIDE_EYES } from "../anatomy/face.ts";
import { ahead, behind, below, both, layered, patch, spots, stripes, tip } from "../anatomy/patterns.ts";
import { type BirdBuild, bird, type FamilyBuild } from "../anatomy/plans.ts";
import type { Foot, Material, Model, Part, SkinPoint } from "../rig/model.ts";
import { nested, pointIn, WORLD } from "../rig/space.ts";
import { flier } from "./flight.ts";

const FOWL: FamilyBuild<BirdBuild> = {
  diet: "seeds",
  torso: [6, 4.3, 4.1],
  torsoPitch: 14,
  legLength: 3.6,
  legRadius: 0.7,
  headAt: [5.2, 7, 0],
  headSize: 3.8,
  eyes: SIDE_EYES,
};

export const toucan: Model = flier(
  {
    ...FOWL,
    colors: { coat: "#444058", marking: "#5b5878", belly: "#fff3b8", accent: "#ff9a26", horn: "#6fb4ec" },
    diet: "fruit",
    torsoPitch: 42,
    torsoPaint: layered("coat", [patch([1, -0.5, 0], 48), "belly"]),
    legLength: 3,
    legPaint: "horn",
    headAt: [3, 7, 0],
    headSize: 4.3,
    headPaint: layered("coat", [patch(SIDE_EYES.at, 20), "horn"], [both(ahead(0), below(0.45)), "belly"]),
    headTurn: 0,
    face: [
      {
        from: [1.1, 0, 0],
        bend: [2.5, 0.3, 0],
        to: [3, -0.5, 0],
        radius: [0.62, 0.2],
        paint: layered("accent", [tip(0.78), "dark"]),
      },
    ],
    tail: tailFeathers(4.6, -15, "coat"),
  },
  { length: 11, coverts: "coat", quills: "marking", tail: "coat" },
);

function eyespot({ direction }: SkinPoint): Material {
  const fromEye = Math.hypot(1.9 * (direction[1] - 0.58), 0.8 * direction[2]);
  if (fromEye < 0.26) return "coat";
  return fromEye < 0.5 ? "accent" : "marking";
}

const LONGEST_CHICK_TRAIN = 12;

/** The peacock's train, as feathers that fan out from the root of the tail. */
function train(count: number, length: number, forward: number): Part[] {
  return Array.from({ length: count }, (_, index): Part => {
    const roll = 170 * (index / (count - 1) - 0.5);
    const at = pointIn(nested(WORLD, [forward, 1, 0], { roll }), [0, 0.55 * length, 0]);
    return {
      at,
      radii: [0.7, 0.5 * length, 2.9],
      roll,
      flap: 2,
      paint: eyespot,
      group: `train:${forward}`,
      adultOnly: length > LONGEST_CHICK_TRAIN,
    };
  });
}

const FOLDED_TRAIN = layered("marking", [spots(4, 0.8), "coat"], [spots(4, 1.5), "accent"]);

export const peacock: Model = bird({
  ...FOWL,
  colors: { coat: "#2f74d8", marking: "#2fa876", belly: "#ffffff", accent: "#f6ce4c" },
  scale: 1.15,
  bodyTurn: 12,
  legLength: 4.4,
  headAt: [5.4, 10, 0],
  headSize: 3.5,
  headPaint: layered("coat", [patch(SIDE_EYES.at, 24), "belly"]),
  neckRadius: 2.3,
  neckBow: 2,
  face: [
    beak({ reach: 1.65, radius: 0.32 }),
    ...[-0.7, -0.1, 0.5].map(
      (x): Part => ({
        from: [0, 0.9, 0],
        to: [x, 1.75, 0],
        radius: [0.05, 0.18],
        paint: layered("marking", [tip(0.7), "coat"]),
      }),
    ),
  ],
  tail: [...tailFeathers(3.6, 20, "marking"), ...train(9, 18, -1), ...train(6, 11, 0.5)],
  portrait: { span: 6.4, center: [-0.7, -0.1] },
  poses: { sleep: { tail: [{ at: [-6, -0.5, 0], radii: [8, 2, 4], paint: FOLDED_TRAIN }] } },
});

export const pheasant: Model = bird({
  ...FOWL,
  colors: { coat: "#cc6c30", marking: "#80502f", belly: "#ffffff", accent: "#2a8a72", pink: "#ec4444" },
  torsoPaint: layered("coat", [spots(2.6, 0.75), "marking"]),
  legPaint: "horn",
  headPaint: layered("accent", [patch([0.62, 0.05, 0.78], 30), "pink"]),
  neckRadius: 2.8,
  neckPaint: layered("coat", [tip(0.62), "accent"], [tip(0.36), "belly"]),
  headAt: [5.6, 8, 0],
  face: [beak({ reach: 1.6, radius: 0.32, paint: "horn" })],
  tail: [
    {
      from: [0, 0, 0],
      bend: [-6, 3.5, 0],
      to: [-14, 5, 0],
      radius: [1.9, 0.5],
      paint: layered("coat", [stripes(3, 0.4), "marking"]),
      sway: 1.5,
    },
  ],
});

const WEBBED: Foot = { radii: [2.6, 0.9, 1.9], paint: "accent" };

const SEABIRD: FamilyBuild<BirdBuild> = { ...FOWL, diet: "fish", gait: "waddle", legRadius: 0.9, foot: WEBBED };

export const gull: Model = flier(
  {
    ...SEABIRD,
    colors: { coat: "#fbfbfb", marking: "#a3afc4", accent: "#f9c73c", pink: "#e8483c" },
    torso: [6.6, 4.3, 4.2],
    torsoPitch: 6,
    headAt: [5, 6, 0],
    headSize: 4.1,
    face: [beak({ reach: 2, radius: 0.34, hook: 0.2, paint: layered("accent", [both(tip(0.62), below(0)), "pink"]) })],
    tail: tailFeathers(4.6, 14, layered("marking", [behind(-0.1), "dark"])),
  },
  { length: 14, coverts: "marking", quills: "dark", tail: "coat" },
);

export const pelican: Model = bird({
  ...SEABIRD,
  colors: { coat: "#fcf5ee", marking: "#59546a", accent: "#f8a444", horn: "#fbd76a" },
  scale: 1.15,
  torso: [7.8, 5.4, 5.2],
  wingPaint: layered("coat", [behind(-0.45), "marking"]),
  legLength: 2.8,
  headAt: [5, 11.5, 0],
  headSize: 3.9,
  headTurn: 0,
  neckRadius: 2.7,
  neckBow: 4,
  face: [
    { from: [0.8, -0.1, 0], to: [3.3, -0.45, 0], radius: [0.36, 0.2], paint: "accent" },
    { at: [1.7, -0.75, 0], radii: [1.35, 0.66, 0.44], pitch: 2, paint: "horn" },
    { from: [-0.5, 0.6, 0], to: [-1.4, 0.8, 0], radius: [0.36, 0.08], group: "head" },
  ],
  tail: tailFeathers(3.4, 15, "coat"),
});

const UPRIGHT: FamilyBuild<BirdBuild> = {
  ...SEABIRD,
  torso: [7.4, 5.6, 5.8],
  torsoPitch: 82,
  torsoPaint: layered("coat", [below(-0.3), "belly"]),
  wingPaint: "coat",
  legLength: 2.4,
  headAt: [1, 8.6, 0],
  headSize: 4.9,
  eyes: undefined,
  holdsFood: true,
  tail: tailFeathers(2.8, -10, "coat"),
};

export const penguin: Model = bird({
  ...UPRIGHT,
  colors: { coat: "#414c70", belly: "#ffffff", accent: "#ffa52f", horn: "#ffd85c" },
  scale: 1.1,
  bodyTurn: 14,
  wing: [0.68, 0.38, 0.2],
  wingSpread: 24,
  torso: [7.4, 5.9, 6.1],
  torsoPaint: layered("coat", [both(below(-0.4), ahead(0.5)), "horn"], [below(-0.4), "belly"]),
  headPaint: layered("coat", [patch([0.85, 0, 0.48], 29), "belly"], [patch([0.85, -0.5, 0.2], 32), "belly"]),
  headTurn: 18,
  face: [beak({ reach: 1.55, radius: 0.27 })],
});

export const puffin: Model = bird({
  ...UPRIGHT,
  colors: { coat: "#433f54", belly: "#ffffff", accent: "#fa6a2e", horn: "#ffd85c" },
  torso: [6.2, 4.8, 4.8],
  torsoPitch: 52,
  scale: 1.08,
  headTurn: 0,
  legLength: 2.8,
  headAt: [2.6, 7.2, 0],
  headSize: 4.6,
  headPaint: layered("coat", [patch([0.6, -0.02, 0.75], 42), "belly"]),
  eyes: SIDE_EYES,
  face: [
    { at: [1.1, -0.15, 0], radii: [0.9, 0.6, 0.26], pitch: -10, paint: layered("accent", [behind(0.18), "horn"]) },
  ],
});
