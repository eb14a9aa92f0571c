import { above, ahead, band, below, both, layered, patch, stripes } from "../anatomy/patterns.ts";
import type { Model, Paint, Part, SkinPoint, Tube } from "../rig/model.ts";
import { dot, FULL_TURN, ORIGIN, stretch, type Vector } from "../rig/space.ts";

const FORKED_TONGUE: Tube = {
  from: [1.15, -0.35, 0],
  bend: [1.6, -0.35, 0],
  to: [1.85, -0.5, 0.12],
  radius: [0.07, 0.05],
  paint: "pink",
  paired: true,
  group: "tongue",
  awakeOnly: true,
};

const GIRTH = 2;

const SNAKE: Omit<Model, "colors" | "headAt"> = {
  diet: "meat",
  gait: "slither",
  scale: 1.1,
  torso: [GIRTH, GIRTH, GIRTH],
  torsoHeight: GIRTH,
  headSize: 3.9,
  skull: [1.25, 0.8, 1],
  headPaint: layered("coat", [below(-0.4), "belly"]),
  eyes: { at: [0.78, 0.22, 0.7] },
  face: [FORKED_TONGUE],
  legs: [],
};

const SCALY_THROAT = layered("coat", [both(ahead(0.5), stripes(2, 0.8)), "belly"]);

/** Laid out in bends that run back along the body `pace` times in each loop. */
function bends(length: number, width: number, pace: number, paint: Paint): Part[] {
  const wind = (along: number, phase: number): Vector => {
    const reach = width * Math.min(1, 0.2 + 5 * along);
    return [0, 0, reach * Math.sin((1.75 * along - pace * phase) * FULL_TURN)];
  };
  const [from, to]: [Vector, Vector] = [
    [0.4 * length, 0, 0],
    [-0.6 * length, 0, 0],
  ];
  return [{ from, to, radius: [GIRTH, 0.6], taperFrom: 0.6, wind, paint }];
}

/** Spirals outward from the neck, and down by `drop`. */
function coil(drop: number, radius: number, paint: Paint): Part[] {
  const wind = (along: number): Vector => {
    const outward = Math.sqrt(along);
    const angle = 2.3 * outward * FULL_TURN;
    return [radius * outward * Math.cos(angle), -drop * Math.min(1, 1.7 * along), radius * outward * Math.sin(angle)];
  };
  return [{ from: ORIGIN, to: ORIGIN, radius: [GIRTH, 0.7], taperFrom: 0.75, wind, paint }];
}

/** On the move, with its head `height` above the ground. */
function slithering(height: number, paint: Paint): Partial<Model> & Pick<Model, "headAt"> {
  return {
    tilt: 24,
    bodyTurn: -12,
    headTurn: 24,
    torso: [0, 0, 0],
    torsoHeight: GIRTH,
    headAt: [10.5, height, 0],
    neck: { from: [8.8, 0, 0], radius: [GIRTH, 1.8], bow: 1.5, paint: SCALY_THROAT },
    body: bends(22, 4, 1, paint),
  };
}

function coiledAsleep(paint: Paint): Partial<Model> {
  return {
    tilt: 4,
    bodyTurn: -4,
    tucksHead: true,
    torso: [2, 5.8, 2],
    torsoHeight: 3.5,
    headAt: [8, 7, 0],
    neck: undefined,
    body: coil(1.5, 9, paint),
  };
}

const BANDS = layered("coat", [stripes(6, 0.3), "marking"]);
/** The spectacles on the back of the hood. */
const SPECTACLES = patch([-1, 0.1, 0.55], 17);

export const cobra: Model = {
  ...SNAKE,
  colors: { coat: "#d4a446", marking: "#7c5630", belly: "#fbedb8", pink: "#ea4f64" },
  holdsFood: true,
  bodyTurn: 14,
  tilt: 8,
  torsoHeight: 5.5,
  headAt: [2.5, 14, 0],
  headSize: 3.7,
  headTurn: 14,
  neck: { from: ORIGIN, radius: [2.1, 1.9], bow: 3, paint: SCALY_THROAT },
  face: [
    FORKED_TONGUE,
    {
      at: [-0.7, -0.65, 0],
      radii: [0.34, 1.7, 1.85],
      paint: layered("coat", [patch([1, -0.3, 0.6], 11), "belly"], [ahead(0.5), "marking"], [SPECTACLES, "marking"]),
      awakeOnly: true,
    },
  ],
  body: coil(3.5, 8.5, BANDS),
  portrait: { span: 4.6, center: [-0.2, -0.75] },
  poses: { walk: slithering(15, BANDS), sleep: coiledAsleep(BANDS) },
};

const ADDER_GIRTH: Tube["radius"] = [2.9, 0.8];
const ZIGZAG_PERIOD = 5.6;

/** A dark line that tacks from flank to flank. `sideAt` gives the direction across the body. */
function zigzag(sideAt: (along: number) => Vector): Paint {
  const isOnLine = ({ direction, position, along }: SkinPoint): boolean => {
    const tack = 4 * Math.abs(((position[0] / ZIGZAG_PERIOD) % 1) - 0.5) - 1;
    return direction[1] > 0 && Math.abs(dot(direction, sideAt(along)) - 0.48 * tack) < 0.42;
  };
  return layered("coat", [isOnLine, "marking"], [below(-0.45), "belly"]);
}

/** Stout and nearly straight, because tight bends would scramble the zigzag. */
function adderBody(pace: number): Part[] {
  const wind = (along: number, phase: number): Vector => [
    0,
    0,
    (0.6 + 3.4 * along) * Math.sin((1.15 * along - pace * phase) * FULL_TURN),
  ];
  const paint = zigzag(() => [0, 0, 1]);
  return [{ from: [8, 0, 0], to: [-14, 0, 0], radius: ADDER_GIRTH, taperFrom: 0.62, wind, paint }];
}

function outwardAt(along: number): Vector {
  const angle = -0.95 * along * FULL_TURN;
  return [Math.cos(angle), 0, Math.sin(angle)];
}

const ADDER_RING: Part = {
  from: ORIGIN,
  to: ORIGIN,
  radius: ADDER_GIRTH,
  taperFrom: 0.72,
  wind: (along) => stretch(outwardAt(along), [7.5, 0, 5.2]),
  paint: zigzag(outwardAt),
};

/** Narrows the wide jaws to a wedge. */
const ADDER_SNOUT: Part = {
  from: [-0.1, -0.05, 0.55],
  to: [1.45, -0.15, 0.06],
  radius: [0.6, 0.26],
  paint: layered("coat", [below(-0.3), "belly"]),
  paired: true,
  group: "head",
};
const ADDER_TONGUE: Part = { ...FORKED_TONGUE, from: [1.6, -0.25, 0], bend: [2, -0.25, 0], to: [2.3, -0.4, 0.12] };

export const adder: Model = {
  ...SNAKE,
  colors: { coat: "#d9c39a", marking: "#3c3038", belly: "#f8f0d4", pink: "#ea4f64", accent: "#e8542e" },
  scale: 0.95,
  holdsFood: true,
  tilt: 44,
  bodyTurn: -24,
  headTurn: 34,
  torso: [0, 0, 0],
  headAt: [8.5, 7, -4],
  headSize: 3.8,
  skull: [0.95, 0.7, 1.05],
  headPaint: layered("coat", [both(above(0.6), band(0.1, 0.5)), "marking"]),
  eyes: { at: [0.62, 0.28, 0.68], iris: "accent" },
  neck: { from: [8, 0, 0], radius: [2.6, 1.7], paint: SCALY_THROAT },
  face: [ADDER_SNOUT, ADDER_TONGUE],
  body: adderBody(0),
  portrait: { span: 5.4, center: [-0.4, -0.6], yaw: 46 },
  poses: {
    walk: { headAt: [11, 4, -1], body: adderBody(1) },
    sleep: { tilt: 24, torsoHeight: 0, headAt: [10, 0, 0], neck: undefined, body: [ADDER_RING] },
  },
};
