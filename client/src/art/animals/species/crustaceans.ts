import { bulgingEyes } from "../anatomy/face.ts";
import { ahead, behind, below, both, layered, PALE_BELLY, smile, tip } from "../anatomy/patterns.ts";
import type { LegPair, Model, Part } from "../rig/model.ts";
import { nested, pointIn, type Vector, WORLD } from "../rig/space.ts";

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

/** Shut eyes would be lost on a red shell. */
const SLEEPING_FACE = layered("coat", [ahead(0.6), "belly"]);

export const crab: Model = {
  diet: "fish",
  holdsFood: true,
  headSize: 4.2,
  headPaint: layered("coat", [both(ahead(0.85), smile(-0.2)), "dark"], [below(-0.45), "belly"]),
  eyes: { at: [0.72, 1.26, 0.68], small: true },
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
  portrait: { span: 6.1, center: [-0.05, 0.5], yaw: 30 },
  gait: "waddle",
  poses: {
    eat: { body: pincers([2, 0.5, 5], [6, 0.5, 7.5], 2.3, 35) },
    sleep: {
      torsoHeight: 4,
      headAt: [3.4, 0, 0],
      headTurn: 4,
      headPaint: SLEEPING_FACE,
      eyes: { at: [0.9, 0.2, 0.45] },
      face: [],
      body: pincers([2, -1, 5], [3, 1.5, 9], 2.1, 70),
    },
  },
};

/** Long, heavy claws that lie flat ahead of the body, one finger thicker than the other. */
function crushers(spread: number): Part[] {
  const claw = nested(WORLD, [8, 0, spread], { yaw: 8, pitch: 22, roll: -55 });
  const finger = (side: number, radius: number): Part => ({
    from: pointIn(claw, [1, 0, 1.1 * side]),
    bend: pointIn(claw, [4.5, 0, 3.2 * side]),
    to: pointIn(claw, [7, 0, 1.6 * side]),
    radius: [radius, 0.5],
    paint: layered("coat", [tip(0.72), "belly"]),
    sway: 0.4 * side,
    group: "claw",
  });
  const arm: Part = { from: [2, -1, 2], bend: [3, -1, spread], to: claw.origin, radius: [1, 1.1], paint: "marking" };
  const palm: Part = { at: claw.origin, radii: [2.8, 2.3, 2.3], group: "claw" };
  return [arm, palm, finger(1, 1.7), finger(-1, 1.2)].map((part) => ({ ...part, paired: true }));
}

const TAIL_PLATES: readonly Part[] = [0, 1, 2, 3].map((index) => ({
  at: [-0.8 - 2.3 * index, -0.8 - 0.3 * index, 0],
  radii: [2, 2.7 - 0.35 * index, 3.1 - 0.3 * index],
  paint: layered("coat", [behind(-0.35), "marking"]),
}));

const TAIL_FAN: readonly Part[] = [-42, 0, 42].map((yaw) => ({
  at: [-10.8 + Math.abs(yaw) / 50, -2, -yaw / 18],
  radii: [2.8, 0.7, 1.4],
  yaw,
  paint: layered("coat", [behind(-0.55), "belly"]),
}));

const FEELERS: Part = {
  from: [-0.1, 0.8, 0.25],
  bend: [0.1, 2.5, 0.6],
  to: [-1.4, 2.1, 1.2],
  radius: [0.06, 0.04],
  paint: "accent",
  sway: 0.3,
  paired: true,
};

export const lobster: Model = {
  colors: { coat: "#e6503f", marking: "#a93038", belly: "#ffc9a8", accent: "#f79a5a" },
  diet: "fish",
  gait: "crawl",
  holdsFood: true,
  scale: 0.92,
  tilt: 18,
  bodyTurn: -4,
  torso: [4.6, 3.2, 3.3],
  torsoHeight: 4,
  headAt: [4, 5.6, 0],
  headSize: 4.2,
  young: { scale: 0.74, headSize: 4.8 },
  headTurn: 24,
  skull: [1.1, 0.9, 0.95],
  headPaint: layered("coat", [both(ahead(0.8), smile(-0.36)), "dark"], [below(-0.45), "belly"]),
  eyes: { at: [0.86, 0.62, 0.66], small: true },
  face: [FEELERS, ...bulgingEyes([0.46, 0.58, 0.52], 0.48)],
  body: crushers(7.5),
  tail: [...TAIL_PLATES, ...TAIL_FAN],
  legs: [1, -1.2, -3.4].map((x) => ({
    hip: [x, -1, 2],
    radius: [0.6, 0.5],
    paint: "marking",
    splay: 3.4,
    knee: [0, 1.5, 1.5],
  })),
  portrait: { span: 5.6, center: [0.45, 0.2], yaw: 76 },
  poses: {
    sleep: {
      tilt: 12,
      dozesAt: [4.6, 4.6, 0],
      headPaint: SLEEPING_FACE,
      eyes: { at: [0.9, 0.25, 0.48] },
      face: [{ ...FEELERS, bend: [-0.8, 1.6, 0.5], to: [-2.6, 1, 0.9] }],
      body: crushers(9),
      legs: [],
    },
  },
};
