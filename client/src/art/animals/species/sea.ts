import { around } from "../anatomy/body.ts";
import { bulgingEyes, horns } from "../anatomy/face.ts";
import { above, ahead, below, both, layered, PALE_BELLY, smile, spots, stripes, tip } from "../anatomy/patterns.ts";
import type { LegPair, Model, Part } from "../rig/model.ts";
import { nested, pointIn, type Vector, WORLD } from "../rig/space.ts";

const PINNIPED: Omit<Model, "colors" | "face"> = {
  diet: "fish",
  gait: "flop",
  scale: 1.15,
  torso: [9.5, 5, 5.2],
  torsoHeight: 4.8,
  headAt: [7.5, 6, 0],
  headSize: 5,
  neck: { from: [4.5, 0.3, 0], radius: [4.8, 4] },
  body: [{ at: [5, -3.4, 6], radii: [2.2, 1, 3.8], yaw: 20, roll: 12, flap: 10, paint: "marking", paired: true }],
  tailAt: [-7, -0.5, 0],
  tail: [
    { from: [1, 0, 0], bend: [-3, -1.5, 0], to: [-5, 0.5, 0], radius: [3.6, 1.6], group: "torso" },
    { at: [-6.8, 1.8, 1.9], radii: [3, 1, 1.7], yaw: -35, pitch: -30, flap: 14, paint: "marking", paired: true },
  ],
  legs: [],
};

function jowls(size: number): Part[] {
  const paint = layered("belly", [spots(1.5, 0.36), "marking"]);
  return [
    { at: [0.82, -0.38, 0.66 * size], radii: [size, 0.86 * size, size], paint, paired: true, group: "head" },
    { at: [0.78 + size, -0.12, 0], radii: [0.14, 0.12, 0.2], paint: "dark", group: "head" },
  ];
}

export const seal: Model = {
  ...PINNIPED,
  colors: { coat: "#b0bbcc", marking: "#78839c", belly: "#f1f3f6" },
  torsoPaint: layered("coat", [below(-0.5), "belly"], [spots(3.4, 1), "marking"]),
  face: jowls(0.33),
};

export const walrus: Model = {
  ...PINNIPED,
  colors: { coat: "#b57f66", marking: "#84574a", belly: "#edcdae", horn: "#fffaea" },
  scale: 1.5,
  holdsFood: true,
  tucksHead: true,
  torso: [10, 6, 6.2],
  torsoHeight: 5.8,
  headAt: [8, 7, 0],
  headSize: 4.8,
  neck: { from: [4, 0.5, 0], radius: [6, 4.4] },
  eyes: { at: [0.76, 0.32, 0.54], small: true },
  face: [
    ...jowls(0.46),
    horns({ from: [1, -0.65, 0.34], bend: [1.25, -1.3, 0.4], to: [1.1, -1.95, 0.42], radius: [0.18, 0.08] }),
  ],
};

function tentacle(angle: number): Part {
  const out = (distance: number, y: number): Vector => [
    distance * Math.cos(angle + 0.4),
    y,
    distance * Math.sin(angle + 0.4),
  ];
  return {
    from: out(2.5, 1),
    bend: out(7, -5),
    curl: out(13, -3.5),
    to: out(11, 2),
    radius: [2.3, 0.8],
    paint: layered("coat", [below(-0.35), "belly"]),
    sway: 2,
  };
}

export const octopus: Model = {
  colors: { coat: "#ea6f72", marking: "#c44a64", belly: "#ffd3c4" },
  diet: "fish",
  gait: "flop",
  bodyTurn: 15,
  holdsFood: true,
  tucksHead: true,
  torso: [4, 4, 4],
  torsoHeight: 4.5,
  headAt: [0, 7.5, 0],
  headSize: 6.6,
  skull: [1, 1.05, 1],
  headPaint: layered("coat", [both(above(0.3), spots(4, 1.2)), "marking"]),
  eyes: { at: [0.84, -0.2, 0.5] },
  face: [{ at: [0.86, -0.52, 0], radii: [0.12, 0.11, 0.14], paint: "marking", group: "head" }],
  body: around(8, tentacle),
  legs: [],
};

/** An arm from `shoulder`, and a claw at `at` that points `pitch` degrees upward. */
function pincers(shoulder: Vector, at: Vector, size: number, pitch: number): Part[] {
  const claw = nested(WORLD, at, { pitch }, size);
  const finger = (side: number): Part => ({
    from: pointIn(claw, [0.2, 0, 0.45 * side]),
    bend: pointIn(claw, [1.3, 0, 1.15 * side]),
    to: pointIn(claw, [1.9, 0, 0.55 * side]),
    radius: [0.58 * size, 0.16 * size],
    paint: layered("coat", [tip(0.7), "belly"]),
    group: "claw",
  });
  const arm: Part = {
    from: shoulder,
    bend: [shoulder[0], shoulder[1], at[2]],
    to: at,
    radius: [1.1, 1.1],
    paint: "marking",
  };
  const palm: Part = { at, radii: [size, 0.8 * size, size], pitch, group: "claw" };
  return [arm, palm, finger(1), finger(-1)].map((part) => ({ ...part, paired: true }));
}

function jointedLegs(places: readonly number[], width: number): LegPair[] {
  return places.map((x, index) => ({
    hip: [x, -0.5, width],
    radius: [0.9, 0.6],
    paint: "marking",
    splay: 1.5 + 2.2 * index,
    knee: [0, 2 + index, 2.5],
  }));
}

const EYE_STALKS: readonly Part[] = [
  { from: [0.3, 0.3, 0.42], to: [0.4, 1.05, 0.52], radius: [0.18, 0.16], paired: true },
  ...bulgingEyes([0.34, 1.24, 0.54], 0.48),
];

const CRUSTACEAN = {
  diet: "fish",
  holdsFood: true,
  headSize: 4.2,
  headPaint: layered("coat", [both(ahead(0.85), smile(-0.2)), "dark"], [below(-0.45), "belly"]),
  eyes: { at: [0.72, 1.26, 0.68], small: true },
} as const;

export const crab: Model = {
  ...CRUSTACEAN,
  colors: { coat: "#f0603e", marking: "#c4422f", belly: "#ffdcb8" },
  torso: [4.8, 3.5, 6.4],
  torsoHeight: 5,
  torsoPaint: PALE_BELLY,
  headAt: [1.6, 0.4, 0],
  skull: [0.95, 0.8, 1.3],
  headTurn: -4,
  // It walks sideways.
  bodyTurn: 48,
  scale: 1.12,
  face: EYE_STALKS,
  body: pincers([2, 0.5, 5], [3.5, 4.5, 9], 2.3, 80),
  legs: jointedLegs([2.5, -0.5, -3.5], 5),
};

export const lobster: Model = {
  ...CRUSTACEAN,
  colors: { coat: "#e6503f", marking: "#b5383c", belly: "#ffc9a8" },
  torso: [5.4, 3.2, 3.3],
  torsoHeight: 4.6,
  headAt: [4.5, 1.5, 0],
  headSize: 4.2,
  scale: 1,
  bodyTurn: 14,
  skull: [1.1, 0.85, 0.9],
  face: [
    ...EYE_STALKS,
    {
      from: [-0.3, 0.6, 0.2],
      bend: [-0.4, 2.8, 0.4],
      to: [-2.2, 2.4, 0.9],
      radius: [0.08, 0.05],
      paint: "marking",
      sway: 0.3,
      paired: true,
    },
  ],
  body: pincers([3, -1, 2.5], [8.5, -0.5, 8], 2.7, 48),
  tail: [
    {
      from: [0, -0.5, 0],
      bend: [-4.5, 0.5, 0],
      to: [-7, -3, 0],
      radius: [3, 1.9],
      paint: layered("coat", [stripes(2.6, 0.3), "marking"]),
      group: "torso",
    },
    { at: [-9, -3.8, 1.5], radii: [2.6, 0.8, 1.7], yaw: -30, flap: 10, paired: true },
  ],
  legs: jointedLegs([1.5, -1, -3.5], 2),
};
