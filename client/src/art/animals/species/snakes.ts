import { above, ahead, band, behind, below, both, layered, stripes } from "../anatomy/patterns.ts";
import type { Model, Paint, Part, SkinPoint, Tube } from "../rig/model.ts";
import { add, ORIGIN, type Vector } from "../rig/space.ts";

const FORKED_TONGUE: Part = {
  from: [1.15, -0.35, 0],
  bend: [1.6, -0.35, 0],
  to: [1.85, -0.5, 0.12],
  radius: [0.07, 0.05],
  paint: "pink",
  paired: true,
  group: "tongue",
  awakeOnly: true,
};

const SNAKE: Omit<Model, "colors" | "headAt"> = {
  diet: "meat",
  gait: "slither",
  scale: 1.1,
  torso: [2.2, 2.1, 2.2],
  torsoHeight: 2.2,
  headSize: 3.9,
  skull: [1.25, 0.8, 1],
  headPaint: layered("coat", [below(-0.4), "belly"]),
  eyes: { at: [0.78, 0.22, 0.7] },
  face: [FORKED_TONGUE],
  legs: [],
};

const SCALY_THROAT = layered("coat", [both(ahead(0.5), stripes(2, 0.8)), "belly"]);

/** Half a turn of a coil, from `start` to `end` along the spine, bulging `depth` to one side. */
function loop(start: Vector, end: Vector, depth: number, radius: Tube["radius"], paint: Paint): Part {
  return { from: start, bend: add(start, [0, 0, depth]), curl: add(end, [0, 0, depth]), to: end, radius, paint };
}

const BANDS = layered("coat", [stripes(5, 0.32), "marking"]);

export const cobra: Model = {
  ...SNAKE,
  colors: { coat: "#d4a446", marking: "#7c5630", belly: "#fbedb8", pink: "#ea4f64" },
  tucksHead: true,
  holdsFood: true,
  bodyTurn: 14,
  torsoHeight: 5,
  headAt: [2.5, 14, 0],
  headTurn: 14,
  neck: { from: ORIGIN, radius: [2.3, 1.9], bow: 3, paint: SCALY_THROAT },
  face: [
    FORKED_TONGUE,
    {
      at: [-0.75, -0.7, 0],
      radii: [0.34, 1.45, 1.65],
      paint: layered("marking", [ahead(0.78), "belly"], [ahead(0.5), "coat"], [behind(-0.4), "coat"]),
    },
  ],
  body: [
    loop([4, 0, 0], [-5, 0, 0], 6, [2.2, 2.2], BANDS),
    loop([-5, 0, 0], [7, -2.8, 0], -8.5, [2.2, 2.3], BANDS),
    loop([7, -2.8, 0], [-8, -2.8, 0], 10.5, [2.3, 2.1], BANDS),
    { from: [-8, -2.8, 0], bend: [-9, -3, -6], to: [-13, 2, -3], radius: [2.1, 0.6], paint: BANDS, sway: 2 },
  ],
};

function zigzag({ direction, position }: SkinPoint): boolean {
  return direction[1] > 0.75 + 0.32 * Math.sin(1.7 * position[0]);
}

const ZIGZAG = layered("coat", [zigzag, "marking"]);

export const adder: Model = {
  ...SNAKE,
  colors: { coat: "#d2c08c", marking: "#54443e", belly: "#f4edd0", pink: "#ea4f64" },
  headAt: [6.5, 9, 0],
  headSize: 3.9,
  bodyTurn: 6,
  scale: 1.2,
  headPaint: layered(
    "coat",
    [below(-0.4), "belly"],
    [both(both(above(0.55), behind(0.35)), band(0.1, 0.38)), "marking"],
  ),
  torso: [1.8, 1.8, 1.8],
  torsoHeight: 1.9,
  neck: { from: [4, 0, 0], radius: [1.9, 1.8], bow: 3.5, paint: SCALY_THROAT },
  body: [
    loop([4, 0, 0], [-2.5, 0, 0], -10, [1.9, 1.9], ZIGZAG),
    loop([-2.5, 0, 0], [-9, 0, 0], 10, [1.9, 1.7], ZIGZAG),
    loop([-9, 0, 0], [-14, 0, 0], -7, [1.7, 1.2], ZIGZAG),
    { from: [-14, 0, 0], bend: [-14, 0, 5], to: [-15, 5, 4], radius: [1.2, 0.5], sway: 2 },
  ],
};
