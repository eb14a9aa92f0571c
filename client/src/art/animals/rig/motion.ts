import { type Animation, type Gait, type Model, ROUND_SKULL } from "./model.ts";
import { add, between, FULL_TURN, nested, pointIn, type Space, type Vector, WORLD } from "./space.ts";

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
  readonly headRoll?: number;
  readonly tailYaw?: number;
  /** Keeps the tail level when the torso lies down. */
  readonly tailPitch?: number;
  /** How far the feet are off the ground. */
  readonly leap?: number;
}

interface Step {
  readonly rise?: number;
  readonly leap?: number;
  readonly pitch?: number;
  readonly roll?: number;
  readonly yaw?: number;
  /** Degrees that the head nods. */
  readonly nod?: number;
}

/** Rises and leaps are whole pixels of the image, so that markings do not shimmer. */
const STEPS: Readonly<Record<Gait, (angle: number) => Step>> = {
  walk: (angle) => ({ rise: Math.round(Math.abs(Math.cos(angle)) - 0.2), nod: 4 * Math.sin(angle) }),
  hop: (angle) => ({ leap: Math.round(5 * Math.max(0, Math.sin(angle + 0.5))), pitch: 13 * Math.cos(angle) - 6 }),
  waddle: (angle) => ({
    rise: Math.round(Math.abs(Math.sin(angle))),
    roll: 11 * Math.sin(angle),
    yaw: 10 * Math.cos(angle),
    pitch: -6,
  }),
  crawl: (angle) => ({ yaw: 7 * Math.sin(angle), nod: 3 * Math.cos(angle) }),
  slither: (angle) => ({ nod: 4 * Math.sin(angle) }),
  flop: (angle) => ({ rise: Math.round(2.4 * Math.max(0, Math.sin(angle))), pitch: 11 * Math.cos(angle) }),
  swim: (angle) => ({ leap: Math.round(3 + 1.6 * Math.sin(angle)), pitch: 5 * Math.cos(angle) }),
  fly: (angle) => ({ leap: Math.round(7 + 1.4 * Math.sin(angle)), pitch: 3 * Math.cos(angle) }),
};

const GRAZING_LEAN = -9;
/** Any steeper, and the brow would hide the eyes from the camera. */
const GRAZING_PITCH = -10;
const CURLED_TAIL_YAW = 65;
const LOLLING_ROLL = 14;
/** A sloping torso levels out to sleep, and an upright one lies right down with its head on the ground. */
const SLOPING_FROM = 40;
const UPRIGHT_FROM = 55;
const SITTER_PITCH = 80;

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
  const { rise = 0, leap = 0, nod = 0, ...turn } = STEPS[model.gait ?? "walk"](phase * FULL_TURN);
  const torso = nested(WORLD, [0, model.torsoHeight + (rise + leap) * pixel, 0], turn);
  return { torso, headAt: pointIn(torso, model.headAt), headPitch: nod, leap: leap * pixel };
}

function nibbling(model: Model, { phase }: Moment): Stance {
  const bite = biteAt(phase);
  const torso = nested(WORLD, [0, model.torsoHeight, 0], { pitch: model.legs.length === 1 ? -12 * bite : 0 });
  return { torso, headAt: add(pointIn(torso, model.headAt), [1, -1.5 * bite, 0]), headPitch: 12 - 24 * bite };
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
  const slope = slopeOf(model);
  const pitch = slope > SLOPING_FROM ? 10 - slope : 0;
  const [halfLength, halfHeight] = extentOf(model, pitch);
  const torso = nested(WORLD, [0, Math.min(model.torsoHeight, 0.8 * halfHeight) + 0.6 * breath, 0], { pitch });
  const rest = { torso, tailYaw: -viewerSide * CURLED_TAIL_YAW, tailPitch: -0.8 * pitch };
  if (model.dozesAt) return { ...rest, headAt: add(torso.origin, model.dozesAt), headPitch: -14 };
  if (slope > UPRIGHT_FROM || !model.tucksHead) {
    const reach = slope > UPRIGHT_FROM ? halfLength + 0.4 * model.headSize : model.headAt[0] - 1;
    const headAt: Vector = [reach, 0.85 * model.headSize, viewerSide * 2];
    return { ...rest, headAt, headPitch: 4 + 2 * breath, headRoll: -viewerSide * LOLLING_ROLL };
  }
  const shoulder: Vector = [
    Math.max(0.8 * model.headAt[0], 0.7 * halfLength),
    Math.min(model.headAt[1] - 2, halfHeight - 1),
    0,
  ];
  return { ...rest, headAt: add(torso.origin, between(shoulder, model.headAt, 0.1)), headPitch: -12 };
}

/** Degrees from level to the line of the spine. A sitter's torso is built tall rather than pitched. */
function slopeOf({ torsoPitch = 0, holdsFood, legs }: Model): number {
  return holdsFood && legs.length === 1 && torsoPitch <= 0 ? SITTER_PITCH + torsoPitch : torsoPitch;
}

/** From the middle of the torso to its foremost and lowest points, once pitched by `pitch` more. */
function extentOf({ torso, torsoPitch = 0 }: Model, pitch: number): readonly [length: number, height: number] {
  const angle = ((torsoPitch + pitch) * FULL_TURN) / 360;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return [Math.hypot(torso[0] * cosine, torso[1] * sine), Math.hypot(torso[0] * sine, torso[1] * cosine)];
}

/** Two bites a loop: 1 with the head down, 0 with it up. */
function biteAt(phase: number): number {
  return phase % 0.5 < 0.25 ? 1 : 0;
}
