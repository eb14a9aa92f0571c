import { type Gait, type Model, ROUND_SKULL } from "./model.ts";
import { add, between, FULL_TURN, nested, pointIn, type Space, type Vector, WORLD } from "./space.ts";

export type Animation = "idle" | "walk" | "eat" | "sleep";

export interface Moment {
  readonly animation: Animation;
  /** From 0 up to 1 over one loop. */
  readonly phase: number;
  /** The side of the animal that its head turns to, as a sign of z. */
  readonly viewerSide: 1 | -1;
  readonly facesAway: boolean;
}

/** Where an animation puts the main bones, measured from the ground under the animal. */
export interface Stance {
  readonly torso: Space;
  readonly headAt: Vector;
  readonly headPitch: number;
  readonly tailYaw?: number;
  /** How far the feet are off the ground. */
  readonly leap?: number;
}

interface Step {
  readonly rise?: number;
  readonly leap?: number;
  readonly pitch?: number;
  readonly roll?: number;
  readonly yaw?: number;
}

/** Rises and leaps are whole pixels of the image, so that markings do not shimmer. */
const STEPS: Readonly<Record<Gait, (angle: number) => Step>> = {
  walk: (angle) => ({ rise: Math.round(Math.abs(Math.cos(angle)) - 0.2) }),
  hop: (angle) => ({ leap: Math.round(4 * Math.max(0, Math.sin(angle))), pitch: 10 * Math.cos(angle) }),
  waddle: (angle) => ({ roll: 9 * Math.sin(angle) }),
  slither: (angle) => ({ yaw: 9 * Math.sin(angle), pitch: 2 * Math.cos(angle) }),
  flop: (angle) => ({ rise: Math.round(Math.max(0, Math.sin(angle))), pitch: 7 * Math.cos(angle) }),
};

const GRAZING_LEAN = -9;
const GRAZING_PITCH = -24;
const CURLED_TAIL_YAW = 65;

/** `pixel` is the height on the animal that makes one row of the image. */
export function stanceOf(model: Model, moment: Moment, pixel: number): Stance {
  switch (moment.animation) {
    case "idle":
      return standing(model, moment, pixel);
    case "walk":
      return walking(model, moment, pixel);
    case "eat":
      return model.holdsFood ? nibbling(model, moment) : grazing(model, moment);
    case "sleep":
      return sleeping(model, moment);
  }
}

/** The foremost point of the face, in head units: the tip of the snout, beak or trunk. */
export function mouthOf(model: Model): Vector {
  const lips: Vector = [(model.skull ?? ROUND_SKULL)[0], -0.5, 0];
  return model.face
    .filter((part) => !part.paired)
    .map((part): Vector => ("to" in part ? part.to : add(part.at, [part.radii[0], -part.radii[1], 0])))
    .reduce((foremost, tip) => (tip[0] > foremost[0] ? tip : foremost), lips);
}

function standing(model: Model, { phase }: Moment, pixel: number): Stance {
  const torso = nested(WORLD, [0, model.torsoHeight, 0]);
  return { torso, headAt: add(pointIn(torso, model.headAt), [0, phase < 0.5 ? 0 : -pixel, 0]), headPitch: 0 };
}

function walking(model: Model, { phase }: Moment, pixel: number): Stance {
  const { rise = 0, leap = 0, ...turn } = STEPS[model.gait ?? "walk"](phase * FULL_TURN);
  const torso = nested(WORLD, [0, model.torsoHeight + (rise + leap) * pixel, 0], turn);
  return { torso, headAt: pointIn(torso, model.headAt), headPitch: 0, leap: leap * pixel };
}

function nibbling(model: Model, { phase }: Moment): Stance {
  const torso = nested(WORLD, [0, model.torsoHeight, 0]);
  const bite = biteAt(phase);
  return { torso, headAt: add(pointIn(torso, model.headAt), [1, -bite, 0]), headPitch: -8 * bite };
}

function grazing(model: Model, { phase }: Moment): Stance {
  const torso = nested(WORLD, [0, model.torsoHeight, 0], { pitch: model.legs.length > 0 ? GRAZING_LEAN : 0 });
  const mouth = pointIn(nested(WORLD, [0, 0, 0], { pitch: GRAZING_PITCH }, model.headSize), mouthOf(model));
  const height = Math.max(model.headSize + 1, 2 - mouth[1]);
  const reach = model.headAt[0] + 1 + 0.25 * Math.max(0, model.headAt[1]);
  const bite = biteAt(phase);
  return { torso, headAt: [reach, height + 1 - bite, 0], headPitch: GRAZING_PITCH + 6 * (1 - bite) };
}

function sleeping(model: Model, { phase, viewerSide }: Moment): Stance {
  const breath = phase < 0.5 ? 0 : 1;
  const restingHeight = Math.min(model.torsoHeight, 0.8 * halfHeightOf(model));
  const torso = nested(WORLD, [0, restingHeight + 0.6 * breath, 0]);
  const tailYaw = -viewerSide * CURLED_TAIL_YAW;
  if (!model.tucksHead) {
    const headAt: Vector = [model.headAt[0] - 1, 0.85 * model.headSize, viewerSide * 2];
    return { torso, headAt, headPitch: 2 * breath, tailYaw };
  }
  const shoulder: Vector = [0.8 * model.headAt[0], Math.min(model.headAt[1] - 2, model.torso[1] + 1), 0];
  return { torso, headAt: pointIn(torso, between(shoulder, model.headAt, 0.2)), headPitch: -8 };
}

/** From the middle of the torso to its lowest point, whatever its pitch. */
function halfHeightOf({ torso, torsoPitch = 0 }: Model): number {
  const angle = (torsoPitch * FULL_TURN) / 360;
  return Math.hypot(torso[0] * Math.sin(angle), torso[1] * Math.cos(angle));
}

/** Two bites a loop: 1 with the head down, 0 with it up. */
function biteAt(phase: number): number {
  return phase % 0.5 < 0.25 ? 1 : 0;
}
