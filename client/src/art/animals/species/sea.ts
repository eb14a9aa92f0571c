import { around } from "../anatomy/body.ts";
import { horns } from "../anatomy/face.ts";
import { above, below, both, layered, spots } from "../anatomy/patterns.ts";
import type { Model, Part } from "../rig/model.ts";
import { FULL_TURN, type Vector } from "../rig/space.ts";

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
  poses: { sleep: { tucksHead: true, headAt: [13, 16, 0] } },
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
