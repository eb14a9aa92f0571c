import { around } from "../anatomy/body.ts";
import { bulgingEyes, horns } from "../anatomy/face.ts";
import { above, ahead, behind, below, both, layered, PALE_BELLY, smile, spots, tip } from "../anatomy/patterns.ts";
import type { LegPair, Model, Part } from "../rig/model.ts";
import { FULL_TURN, nested, pointIn, type Vector, WORLD } from "../rig/space.ts";

const PINNIPED: Omit<Model, "colors" | "face"> = {
  diet: "fish",
  gait: "flop",
  scale: 1.15,
  torso: [9.5, 5, 5.2],
  torsoHeight: 4.8,
  headAt: [7.5, 6, 0],
  headSize: 5,
  neck: { from: [4.5, 0.3, 0], radius: [4.8, 4] },
  body: [
    {
      at: [5, -3.4, 6],
      radii: [2.2, 1, 3.8],
      yaw: 20,
      roll: 12,
      hinge: [5, -2, 3.5],
      flap: 5,
      sweep: 14,
      paint: "marking",
      paired: true,
    },
  ],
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
  holdsFood: true,
};

export const walrus: Model = {
  ...PINNIPED,
  colors: { coat: "#b57f66", marking: "#84574a", belly: "#edcdae", horn: "#fffaea" },
  scale: 1.5,
  holdsFood: true,
  torso: [10, 6, 6.2],
  torsoHeight: 5.8,
  headAt: [8, 7, 0],
  headSize: 4.8,
  neck: { from: [4, 0.5, 0], radius: [6, 4.4] },
  eyes: { at: [0.76, 0.32, 0.54], small: true },
  poses: { sleep: { tucksHead: true, headAt: [13, 6, 0] } },
  face: [
    ...jowls(0.46),
    horns({ from: [1, -0.65, 0.34], bend: [1.25, -1.3, 0.4], to: [1.1, -1.95, 0.42], radius: [0.18, 0.08] }),
  ],
};

/** The bend, curl and end of a tentacle, each as a distance from the middle and a height. */
type Reach = readonly [Spot, Spot, Spot];
type Spot = readonly [distance: number, height: number];

function tentacles([bend, curl, end]: Reach, pulse = 0): Part[] {
  return around(8, (angle) => {
    const out = ([distance, y]: Spot): Vector => [
      distance * Math.cos(angle + 0.4),
      y,
      distance * Math.sin(angle + 0.4),
    ];
    const push = (along: number, phase: number): Vector => {
      const spread = pulse * along * Math.cos((phase - 0.2 * along) * FULL_TURN);
      return out([spread, 0.7 * spread]);
    };
    return {
      from: out([2.5, 1]),
      bend: out(bend),
      curl: out(curl),
      to: out(end),
      radius: [2.3, 0.8],
      paint: layered("coat", [below(-0.35), "belly"]),
      ...(pulse > 0 ? { wind: push } : { sway: 2 }),
    };
  });
}

export const octopus: Model = {
  colors: { coat: "#ea6f72", marking: "#c44a64", belly: "#ffd3c4" },
  diet: "fish",
  gait: "swim",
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
  body: tentacles([
    [7, -5],
    [13, -3.5],
    [11, 2],
  ]),
  portrait: { span: 3.6, center: [0, -0.45] },
  poses: {
    walk: {
      torsoHeight: 7,
      headAt: [1.5, 7, 0],
      body: tentacles(
        [
          [6, -2],
          [5, -7],
          [7.5, -6.5],
        ],
        4,
      ),
    },
    sleep: {
      skull: [1.1, 0.8, 1.1],
      eyes: { at: [0.95, 0.1, 0.52] },
      headAt: [0, 4, 0],
      body: tentacles([
        [7, -3],
        [11, -2.5],
        [12, -2.5],
      ]),
    },
  },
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
    sleep: { headAt: [2.6, 0, 0], body: pincers([2, -1, 5], [2.5, -0.5, 8.5], 2.1, 45), legs: [] },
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
  from: [0.3, 0.8, 0.25],
  bend: [0.8, 2.5, 0.5],
  to: [-1.2, 2.2, 1],
  radius: [0.06, 0.04],
  paint: "accent",
  sway: 0.3,
  paired: true,
  awakeOnly: true,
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
  headAt: [4.2, 3.8, 0],
  headSize: 4.4,
  headTurn: 24,
  skull: [1.1, 0.9, 0.95],
  headPaint: layered("coat", [both(ahead(0.8), smile(-0.36)), "dark"], [below(-0.45), "belly"]),
  eyes: { iris: "white" },
  face: [FEELERS],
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
  poses: { sleep: { tucksHead: true, headAt: [7, 6, 0], body: crushers(6.5), legs: [] } },
};
